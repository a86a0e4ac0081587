package mission

import (
	"path"
	"strings"

	"github.com/distribution/reference"
	"k8s.io/apimachinery/pkg/api/resource"
	"mvdan.cc/sh/v3/syntax"
)

// Image is how a simulated node plays an image's containers. The built-in catalogue has the same form.
type Image struct {
	place
	Name     string   `yaml:"name" doc:"The image, with no tag." jsonschema:"required"`
	Like     string   `yaml:"like" doc:"An image of the catalogue, which gives each field that is left out. The default is the one of the same name."`
	Tags     []string `yaml:"tags" doc:"The tags that exist, with * ? and [0-9] as in a shell. The default is latest."`
	Variants []string `yaml:"variants" doc:"Words such as alpine, which are tags too, alone or after a tag and a hyphen."`
	User     string   `yaml:"user" doc:"The user that it runs as, by number or name. The default is root."`
	Shell    Shell    `yaml:"shell" doc:"The best shell that it has. The default is bash."`
	Script   string   `yaml:"script" doc:"What its own program does, as a shell script in which listen PORT [PATH]... opens a port. With none, it runs until it is stopped."`
	Programs []string `yaml:"programs" doc:"The names by which a container's command can start the script."`
	Clients  []string `yaml:"clients" doc:"Programs, such as pg_isready, that succeed once the container listens."`
	Config   []string `yaml:"config" doc:"Folders of its configuration. With files mounted there, it listens on the ports that they name, and answers any path."`
	Usage    []Usage  `yaml:"usage" doc:"What kubectl top shows for a container. The first entry that fits its pod counts."`
}

// Shell is what an image has to run a command with.
type Shell string

// An image with bash has sh too. One with no shell has no other tool either.
const (
	NoShell Shell = "none"
	Sh      Shell = "sh"
	Bash    Shell = "bash"
)

func (Shell) choices() []string { return []string{string(NoShell), string(Sh), string(Bash)} }

// Usage is what a running container takes. Each amount is a quantity, or "" for none.
type Usage struct {
	place
	Pods   string `yaml:"pods" doc:"The names of the pods that it is for, such as web-*. The default is all."`
	CPU    string `yaml:"cpu" doc:"What each container uses, up to its limit."`
	Memory string `yaml:"memory" doc:"What each container uses. With a lower limit it is OOMKilled."`
	Load   string `yaml:"load" doc:"More CPU, which the Ready containers of this entry in a namespace share evenly."`
}

func (b *builder) completeImages() {
	for i := range b.mission.Images {
		image := &b.mission.Images[i]
		b.need(SimulatedNodes)
		b.wantText(&image.place, "name", image.Name)
		for key, name := range map[string]string{"name": image.Name, "like": image.Like} {
			if named, err := reference.ParseNormalizedNamed(name); name != "" && (err != nil || !reference.IsNameOnly(named)) {
				b.add(image.at(key), "%q is not an image's name; write it in lower case, and put its tags under tags", name)
			}
		}
		for _, tag := range image.Tags {
			b.wantPattern(image.at("tags"), tag)
		}
		if _, err := syntax.NewParser().Parse(strings.NewReader(image.Script), ""); err != nil {
			b.add(image.at("script"), "the script has a fault at %v", err)
		}
		for _, usage := range image.Usage {
			b.wantPattern(usage.at("pods"), usage.Pods)
			for key, amount := range map[string]string{"cpu": usage.CPU, "memory": usage.Memory, "load": usage.Load} {
				if quantity, err := resource.ParseQuantity(amount); amount != "" && (err != nil || quantity.Sign() < 0) {
					b.add(usage.at(key), "%q is not an amount of %s; write one such as 250m or 64Mi", amount, key)
				}
			}
		}
	}
}

func (b *builder) wantPattern(at position, pattern string) {
	if _, err := path.Match(pattern, ""); err != nil {
		b.add(at, "%q is not a pattern; close its bracket", pattern)
	}
}
