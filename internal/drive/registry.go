package drive

import (
	"encoding/json"
	"net/http"
	"path"
	"runtime"
	"strconv"
	"sync/atomic"

	"github.com/opencontainers/go-digest"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
)

// Registry serves one image under every name, to those who fetch a token first, as Docker Hub does.
type Registry struct {
	// Pulls counts the requests that were answered with content.
	Pulls atomic.Int32
	Layer digest.Digest

	manifest []byte
	blobs    map[string][]byte
}

// NewRegistry returns a registry whose image has that tar file as its only layer.
func NewRegistry(layer []byte, command ...string) *Registry {
	r := &Registry{Layer: digest.FromBytes(layer), blobs: map[string][]byte{}}
	add := func(mediaType string, content []byte) ocispec.Descriptor {
		r.blobs[digest.FromBytes(content).String()] = content
		return ocispec.Descriptor{MediaType: mediaType, Digest: digest.FromBytes(content), Size: int64(len(content))}
	}
	// Neither has anything that cannot be encoded.
	config, _ := json.Marshal(ocispec.Image{
		OS: "linux", Architecture: runtime.GOARCH,
		Config: ocispec.ImageConfig{Cmd: command},
		RootFS: ocispec.RootFS{Type: "layers", DiffIDs: []digest.Digest{r.Layer}},
	})
	manifest := ocispec.Manifest{Config: add(ocispec.MediaTypeImageConfig, config), Layers: []ocispec.Descriptor{add(ocispec.MediaTypeImageLayer, layer)},
		SchemaVersion: 2}
	r.manifest, _ = json.Marshal(manifest)
	return r
}

func (r *Registry) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	content := r.blobs[path.Base(request.URL.Path)]
	if path.Base(path.Dir(request.URL.Path)) == "manifests" {
		content = r.manifest
		w.Header().Set("Content-Type", ocispec.MediaTypeImageManifest)
	}
	switch {
	case request.URL.Path == "/token":
		_, _ = w.Write([]byte(`{"token": "anonymous"}`))
	case request.Header.Get("Authorization") != "Bearer anonymous":
		w.Header().Set("WWW-Authenticate", `Bearer realm="http://`+request.Host+`/token"`)
		w.WriteHeader(http.StatusUnauthorized)
	case content == nil:
		http.NotFound(w, request)
	default:
		r.Pulls.Add(1)
		w.Header().Set("Docker-Content-Digest", digest.FromBytes(content).String())
		w.Header().Set("Content-Length", strconv.Itoa(len(content)))
		_, _ = w.Write(content)
	}
}
