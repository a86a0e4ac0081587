package addon

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// definitions are written by scripts/vendor-gateway-api.
//
//go:embed gateway-api/*.yaml
var definitions embed.FS

const gatewayGroup = "gateway.networking.k8s.io"

// gatewayKinds are the definitions, in JSON.
var gatewayKinds = sync.OnceValues(func() (all []json.RawMessage, _ error) {
	files, err := fs.Glob(definitions, "*/*.yaml")
	for _, file := range files {
		text, readErr := definitions.ReadFile(file)
		definition, yamlErr := yaml.YAMLToJSON(text)
		all, err = append(all, definition), errors.Join(err, readErr, yamlErr)
	}
	return all, err
})

func (s Site) gatewayAPI(ctx context.Context) error {
	all, err := gatewayKinds()
	if err != nil {
		return err
	}
	var each errgroup.Group
	for _, definition := range all {
		each.Go(func() error { return s.define(ctx, definition) })
	}
	if err := each.Wait(); err != nil {
		return err
	}
	// kubectl finds a kind by discovery, which lists it only once it is served.
	return await(ctx, 20*time.Millisecond, func() error {
		served, err := s.Typed.Discovery().ServerResourcesForGroupVersion(gatewayGroup + "/v1")
		if err != nil {
			return err
		}
		isSubresource := func(r metav1.APIResource) bool { return r.SingularName == "" }
		if len(slices.DeleteFunc(served.APIResources, isSubresource)) < len(all) {
			return errors.New("its kinds are not all served")
		}
		return nil
	})
}

// define creates the definition. Applying it would keep a second copy in an annotation.
func (s Site) define(ctx context.Context, text json.RawMessage) error {
	if s.Definer != nil {
		return s.Definer.Define(ctx, text)
	}
	var definition unstructured.Unstructured
	if err := definition.UnmarshalJSON(text); err != nil {
		return err
	}
	_, err := s.Dynamic.Resource(mission.Resources[mission.KindDefinition].GroupVersionResource).Create(ctx, &definition, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}
