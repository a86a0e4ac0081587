// Package mirror is a read-only cache of one image registry, which all clusters share.
package mirror

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/google/renameio/v2"
	"github.com/opencontainers/go-digest"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"golang.org/x/sync/singleflight"
	"oras.land/oras-go/v2/content/oci"
	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"
)

// DockerHub is the registry that limits pulls by address, so that a class shares one allowance.
const DockerHub = "docker.io"

const (
	// tagLife is how long a tag is trusted. An older one is still served while the registry does not answer.
	tagLife = 24 * time.Hour
	// A node gives up on a mirror that is silent for 30 seconds.
	manifestLimit, blobLimit = 10 * time.Second, 30 * time.Minute
)

var route = regexp.MustCompile(`^/v2/(.+)/(manifests|blobs)/([^/]+)$`)

// Mirror serves the pull half of the registry API. It pulls anonymously, so it serves only what is public.
type Mirror struct {
	dir       string
	limit     int64
	upstream  string
	plainHTTP bool
	client    *auth.Client
	storage   *oci.Storage
	fetches   singleflight.Group
}

// New returns a mirror of upstream, which is a host, or http:// and a host. It keeps up to limit bytes in dir.
func New(dir string, limit int64, upstream string) (m *Mirror, err error) {
	m = &Mirror{dir: dir, limit: limit, client: &auth.Client{Cache: auth.NewCache()}}
	m.upstream, m.plainHTTP = strings.CutPrefix(strings.TrimPrefix(strings.TrimSuffix(upstream, "/"), "https://"), "http://")
	if (registry.Reference{Registry: m.upstream}).ValidateRegistry() != nil {
		return nil, fmt.Errorf("%q is no registry; give HOST[:PORT], or http://HOST[:PORT]", upstream)
	}
	m.storage, err = oci.NewStorage(dir)
	return m, err
}

// ServeHTTP answers any failure with 404, on which a node asks the registry itself.
func (m *Mirror) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	match := route.FindStringSubmatch(r.URL.Path)
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.Error(w, "the mirror is read-only", http.StatusMethodNotAllowed)
		return
	case r.URL.Path == "/v2/":
		return
	case match == nil:
		http.NotFound(w, r)
		return
	}
	found, err := m.get(wanted{registry.Reference{Registry: m.upstream, Repository: match[1], Reference: match[3]}, match[2] == "blobs"})
	if err != nil {
		http.Error(w, err.Error(), http.StatusNotFound)
		return
	}
	_ = os.Chtimes(m.blobPath(found), time.Now(), time.Now()) // For evict.
	w.Header().Set("Content-Type", found.MediaType)
	w.Header().Set("Docker-Content-Digest", found.Digest.String())
	http.ServeFile(w, r, m.blobPath(found))
}

type wanted struct {
	registry.Reference
	blob bool
}

func (m *Mirror) blobPath(d ocispec.Descriptor) string {
	return filepath.Join(m.dir, ocispec.ImageBlobsDir, d.Digest.Algorithm().String(), d.Digest.Encoded())
}

// refPath holds the descriptor of what was last fetched under that name.
func (m *Mirror) refPath(w wanted) string {
	return filepath.Join(m.dir, "refs", digest.FromString(fmt.Sprint(w.String(), w.blob)).Encoded())
}

func (m *Mirror) get(w wanted) (ocispec.Descriptor, error) {
	if err := w.Validate(); err != nil {
		return ocispec.Descriptor{}, err
	}
	found, err, _ := m.fetches.Do(m.refPath(w), func() (any, error) {
		kept, age, keptErr := m.kept(w)
		if keptErr == nil && (w.ValidateReferenceAsDigest() == nil || age < tagLife) {
			return kept, nil
		}
		fetched, err := m.fetch(w)
		if err != nil && keptErr == nil {
			return kept, nil
		}
		return fetched, err
	})
	return found.(ocispec.Descriptor), err
}

func (m *Mirror) kept(w wanted) (found ocispec.Descriptor, age time.Duration, err error) {
	info, err := os.Stat(m.refPath(w))
	if err != nil {
		return found, 0, err
	}
	raw, err := os.ReadFile(m.refPath(w))
	if err == nil {
		err = errors.Join(json.Unmarshal(raw, &found), found.Digest.Validate())
	}
	if err == nil {
		_, err = os.Stat(m.blobPath(found))
	}
	return found, time.Since(info.ModTime()), err
}

// fetch goes on if the node that asked goes away, since the next one will ask too.
func (m *Mirror) fetch(w wanted) (ocispec.Descriptor, error) {
	repository := &remote.Repository{Reference: w.Reference, Client: m.client, PlainHTTP: m.plainHTTP}
	var from registry.ReferenceFetcher = repository.Manifests()
	limit := manifestLimit
	if w.blob {
		from, limit = repository.Blobs(), blobLimit
	}
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	found, body, err := from.FetchReference(ctx, w.Reference.Reference)
	if err != nil {
		return found, err
	}
	defer body.Close()
	if found.Size > m.limit {
		return found, errors.New("too large to keep")
	}
	m.evict(m.limit - found.Size)
	// Push checks the digest.
	if err := m.storage.Push(ctx, found, body); err != nil && !errors.Is(err, errdef.ErrAlreadyExists) {
		return found, err
	}
	// A node that has resolved a tag asks next by digest.
	byDigest := w
	byDigest.Reference.Reference = found.Digest.String()
	return found, errors.Join(m.keep(byDigest, found), m.keep(w, found))
}

func (m *Mirror) keep(w wanted, found ocispec.Descriptor) error {
	raw, err := json.Marshal(found)
	return errors.Join(err, os.MkdirAll(filepath.Dir(m.refPath(w)), 0o700), renameio.WriteFile(m.refPath(w), raw, 0o600))
}
