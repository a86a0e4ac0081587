package addon

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"slices"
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

func (s Site) gatewayAPI(ctx context.Context) error {
	files, err := fs.Glob(definitions, "*/*.yaml")
	if err != nil {
		return err
	}
	var each errgroup.Group
	for _, file := range files {
		each.Go(func() error { return s.define(ctx, file) })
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
		if len(slices.DeleteFunc(served.APIResources, isSubresource)) < len(files) {
			return errors.New("its kinds are not all served")
		}
		return nil
	})
}

// define creates the definition. Applying it would keep a second copy in an annotation.
func (s Site) define(ctx context.Context, file string) error {
	text, err := definitions.ReadFile(file)
	if err != nil {
		return err
	}
	var definition unstructured.Unstructured
	if err := yaml.Unmarshal(text, &definition); err != nil {
		return err
	}
	_, err = s.Dynamic.Resource(mission.Resources[mission.KindDefinition].GroupVersionResource).Create(ctx, &definition, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}
