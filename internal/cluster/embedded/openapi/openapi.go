// Package openapi serves an API server's OpenAPI documents with upstream's builders, but builds each only when it
// is asked for and keeps none. Upstream builds and keeps them all, for a quarter of a cluster's memory, while
// kubectl needs two or three, and keeps those itself.
package openapi

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/emicklei/go-restful/v3"
	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	listers "k8s.io/apiextensions-apiserver/pkg/client/listers/apiextensions/v1"
	crdbuilder "k8s.io/apiextensions-apiserver/pkg/controller/openapi/builder"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apiserver/pkg/server/mux"
	"k8s.io/apiserver/pkg/server/routes"
	"k8s.io/klog/v2"
	"k8s.io/kube-openapi/pkg/builder"
	"k8s.io/kube-openapi/pkg/common"
	"k8s.io/kube-openapi/pkg/common/restfuladapter"
	"k8s.io/kube-openapi/pkg/handler"
	"k8s.io/kube-openapi/pkg/handler3"
	"k8s.io/kube-openapi/pkg/spec3"
	"k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/kubedrome/kubedrome/internal/kubeversion"
)

const v2Path, v3Path = "/openapi/v2", "/openapi/v3"

// Documents are those of one API server.
type Documents struct {
	V2 *common.Config
	V3 *common.OpenAPIV3Config
	// BuiltIn are the routes of all but custom resources.
	BuiltIn []*restful.WebService
	Custom  listers.CustomResourceDefinitionLister

	// building has one built at a time, since each takes tens of megabytes.
	building sync.Mutex
}

// Route serves them.
func (d *Documents) Route(into *mux.PathRecorderMux) {
	into.HandleFunc(v2Path, d.serveV2)
	into.HandleFunc(v3Path, d.serveIndex)
	into.HandlePrefix(v3Path+"/", http.HandlerFunc(d.serveV3))
}

// source is what the document of one group and version is made from.
type source struct {
	builtIn *restful.WebService
	custom  []*apiextensionsv1.CustomResourceDefinition
	version string
}

// sources are by path, such as apis/apps/v1.
func (d *Documents) sources() map[string]source {
	all := map[string]source{}
	for _, crd := range d.definitions() {
		for _, version := range crd.Spec.Versions {
			if path := "apis/" + crd.Spec.Group + "/" + version.Name; version.Served {
				all[path] = source{custom: append(all[path].custom, crd), version: version.Name}
			}
		}
	}
	for _, service := range d.BuiltIn {
		all[strings.TrimPrefix(service.RootPath(), "/")] = source{builtIn: service}
	}
	return all
}

func (d *Documents) definitions() []*apiextensionsv1.CustomResourceDefinition {
	all, _ := d.Custom.List(labels.Everything()) // A lister cannot fail.
	slices.SortFunc(all, func(a, b *apiextensionsv1.CustomResourceDefinition) int { return strings.Compare(a.Name, b.Name) })
	return slices.DeleteFunc(all, func(crd *apiextensionsv1.CustomResourceDefinition) bool {
		return !apihelpers.IsCRDConditionTrue(crd, apiextensionsv1.Established)
	})
}

// hash tells a document's versions apart without building it. It is the same in every cluster.
func hash(custom []*apiextensionsv1.CustomResourceDefinition) string {
	sum := sha256.New()
	sum.Write([]byte(kubeversion.Release))
	for _, crd := range custom {
		data, _ := crd.Spec.Marshal() // It was stored in this form.
		sum.Write(data)
	}
	return fmt.Sprintf("%X", sum.Sum(nil))
}

func (d *Documents) serveIndex(w http.ResponseWriter, _ *http.Request) {
	index := handler3.OpenAPIV3Discovery{Paths: map[string]handler3.OpenAPIV3DiscoveryGroupVersion{}}
	for path, from := range d.sources() {
		index.Paths[path] = handler3.OpenAPIV3DiscoveryGroupVersion{ServerRelativeURL: v3Path + "/" + path + "?hash=" + hash(from.custom)}
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(index) // The client has gone.
}

func (d *Documents) serveV3(w http.ResponseWriter, r *http.Request) {
	path := strings.TrimPrefix(r.URL.Path, v3Path+"/")
	from, ok := d.sources()[path]
	if !ok {
		http.NotFound(w, r)
		return
	}
	d.serve(w, r, hash(from.custom), func(into *mux.PathRecorderMux) error {
		if from.builtIn != nil {
			routes.OpenAPI{V3Config: d.V3}.InstallV3(restful.NewContainer().Add(from.builtIn), into)
			return nil
		}
		var parts []*spec3.OpenAPI
		for _, crd := range from.custom {
			if part, err := crdbuilder.BuildOpenAPIV3(crd, from.version, crdbuilder.Options{IncludeSelectableFields: true}); sound(crd, err) {
				parts = append(parts, part)
			}
		}
		whole, err := crdbuilder.MergeSpecsV3(parts...)
		if err != nil {
			return err
		}
		service := handler3.NewOpenAPIService()
		service.UpdateGroupVersion(path, whole)
		return service.RegisterOpenAPIV3VersionedService(v3Path, into)
	})
}

func (d *Documents) serveV2(w http.ResponseWriter, r *http.Request) {
	custom := d.definitions()
	d.serve(w, r, hash(custom), func(into *mux.PathRecorderMux) error {
		whole, err := builder.BuildOpenAPISpecFromRoutes(restfuladapter.AdaptWebServices(d.BuiltIn), d.V2)
		if err != nil {
			return err
		}
		var parts []*spec.Swagger
		for _, crd := range custom {
			for _, version := range crd.Spec.Versions {
				if !version.Served {
					continue
				} else if part, err := crdbuilder.BuildOpenAPIV2(crd, version.Name, crdbuilder.Options{V2: true, IncludeSelectableFields: true}); sound(crd, err) {
					parts = append(parts, part)
				}
			}
		}
		if whole, err = crdbuilder.MergeSpecs(whole, parts...); err != nil {
			return err
		}
		whole.Definitions = handler.PruneDefaults(whole.Definitions)
		handler.NewOpenAPIService(whole).RegisterOpenAPIVersionedService(v2Path, into)
		return nil
	})
}

// sound leaves one bad definition out, as upstream does, so that the rest can still be explained.
func sound(crd *apiextensionsv1.CustomResourceDefinition, err error) bool {
	if err != nil {
		klog.ErrorS(err, "Could not describe a custom resource", "definition", crd.Name)
	}
	return err == nil
}

// serve builds the document unless the client has it. Upstream's handler chooses the encoding.
func (d *Documents) serve(w http.ResponseWriter, r *http.Request, version string, build func(into *mux.PathRecorderMux) error) {
	tag := strconv.Quote(version)
	if r.Header.Get("If-None-Match") == tag {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	document := mux.NewPathRecorderMux("openapi")
	d.building.Lock()
	err := build(document)
	d.building.Unlock()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	if r.URL.Query().Get("hash") == version {
		w.Header().Set("Cache-Control", "public, immutable, max-age=31536000")
	}
	// Upstream's hash and tag are of the finished document.
	r = r.Clone(r.Context())
	r.URL.RawQuery = ""
	document.ServeHTTP(tagged{w, tag}, r)
}

type tagged struct {
	http.ResponseWriter
	tag string
}

func (t tagged) WriteHeader(status int) {
	t.Header().Set("Etag", t.tag)
	t.ResponseWriter.WriteHeader(status)
}
