// Package image is the registry that simulated nodes pull from: a mission's own images, and a catalogue of common ones.
package image

import (
	"cmp"
	_ "embed"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/distribution/reference"
	"go.yaml.in/yaml/v3"

	"github.com/kubedrome/kubedrome/internal/mission"
)

//go:embed catalogue.yaml
var catalogueFile string

var catalogue = sync.OnceValue(func() (images []mission.Image) {
	decoder := yaml.NewDecoder(strings.NewReader(catalogueFile))
	decoder.KnownFields(true)
	if err := decoder.Decode(&images); err != nil {
		panic(err) // The file is built in, and a test reads it.
	}
	return images
})

// Registry has the images in the order in which they count.
type Registry []mission.Image

// common is the catalogue as a registry. A list of missions asks for it once for each.
var common = sync.OnceValues(func() (Registry, error) { return resolve(catalogue()) })

// NewRegistry puts a mission's images before the catalogue's.
func NewRegistry(own []mission.Image) (Registry, error) {
	first, err := resolve(own)
	rest, restErr := common()
	return slices.Concat(first, rest), cmp.Or(err, restErr)
}

var catalogueNames = sync.OnceValue(func() (names []string) {
	for _, image := range catalogue() {
		names = append(names, fullName(image.Name))
	}
	return names
})

func resolve(images []mission.Image) (registry Registry, _ error) {
	for _, image := range images {
		model := fullName(cmp.Or(image.Like, image.Name))
		if i := slices.Index(catalogueNames(), model); i >= 0 {
			inherit(&image, catalogue()[i])
		} else if image.Like != "" {
			return nil, fmt.Errorf("the image %s is like %s, which is not in the catalogue", image.Name, image.Like)
		}
		image.Name, image.Shell = fullName(image.Name), cmp.Or(image.Shell, mission.Bash)
		image.Tags = or(image.Tags, []string{"latest"})
		registry = append(registry, image)
	}
	return registry, nil
}

func inherit(image *mission.Image, model mission.Image) {
	image.Tags, image.Variants = or(image.Tags, model.Tags), or(image.Variants, model.Variants)
	image.User, image.Shell, image.Script = cmp.Or(image.User, model.User), cmp.Or(image.Shell, model.Shell), cmp.Or(image.Script, model.Script)
	image.Programs, image.Clients, image.Config = or(image.Programs, model.Programs), or(image.Clients, model.Clients), or(image.Config, model.Config)
	image.Usage = slices.Concat(image.Usage, model.Usage)
}

func or(list, otherwise []string) []string {
	if len(list) == 0 {
		return otherwise
	}
	return list
}

func fullName(name string) string {
	if named, err := reference.ParseNormalizedNamed(name); err == nil {
		return named.Name()
	}
	return name
}

// Resolve returns an image's name in full, as a runtime reports it.
func Resolve(name string) string {
	if named, err := reference.ParseDockerRef(name); err == nil {
		return named.String()
	}
	return name
}

// Pull finds an image as a pod names it. The error is in containerd's words.
func (r Registry) Pull(name string) (mission.Image, error) {
	named, err := reference.ParseDockerRef(name)
	if err != nil {
		return mission.Image{}, err
	}
	known := false
	for _, image := range r {
		if image.Name != named.Name() {
			continue
		}
		known = true
		if tagged, ok := named.(reference.Tagged); ok && hasTag(image, tagged.Tag()) {
			if image.Shell == mission.Bash && strings.Contains(tagged.Tag(), "alpine") {
				image.Shell = mission.Sh
			}
			return image, nil
		}
	}
	failed := fmt.Sprintf("failed to pull and unpack image %q: failed to resolve reference %q", named, named)
	if !known && reference.Domain(named) == "docker.io" {
		return mission.Image{}, fmt.Errorf("%s: pull access denied, repository does not exist or may require authorization: "+
			"server message: insufficient_scope: authorization failed", failed)
	}
	return mission.Image{}, fmt.Errorf("rpc error: code = NotFound desc = %s: %s: not found", failed, named)
}

func hasTag(image mission.Image, tag string) bool {
	for _, variant := range image.Variants {
		if tag == variant {
			return true
		} else if plain, ok := strings.CutSuffix(tag, "-"+variant); ok && plain != "latest" {
			tag = plain
			break
		}
	}
	return slices.ContainsFunc(image.Tags, func(pattern string) bool { return matches(pattern, tag) })
}

func matches(pattern, text string) bool {
	ok, _ := path.Match(pattern, text) // A mission with a bad pattern does not load.
	return ok
}

// UsageIn returns what the image's container uses in the pod of that name.
func UsageIn(image mission.Image, pod string) mission.Usage {
	for _, usage := range image.Usage {
		if matches(cmp.Or(usage.Pods, "*"), pod) {
			return usage
		}
	}
	return mission.Usage{CPU: "1m", Memory: "1Mi"}
}
