package mirror_test

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/opencontainers/go-digest"

	"github.com/kubedrome/kubedrome/internal/cluster/kind/mirror"
	"github.com/kubedrome/kubedrome/internal/drive"
)

const tag = "/v2/library/nginx/manifests/latest"

func blob(d digest.Digest) string { return "/v2/library/nginx/blobs/" + d.String() }

// bench is a mirror of one address, behind which a test can change the registry.
type bench struct {
	*mirror.Mirror
	dir      string
	registry atomic.Pointer[http.Handler]
}

func newBench(t *testing.T, limit int64) *bench {
	t.Helper()
	b := &bench{dir: t.TempDir()}
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*b.registry.Load()).ServeHTTP(w, r) }))
	t.Cleanup(upstream.Close)
	var err error
	if b.Mirror, err = mirror.New(b.dir, limit, upstream.URL); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *bench) of(registry http.Handler) *mirror.Mirror {
	b.registry.Store(&registry)
	return b.Mirror
}

func ask(t *testing.T, m *mirror.Mirror, method, path string, want int) string {
	t.Helper()
	response := httptest.NewRecorder()
	if m.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), method, path, nil)); response.Code != want {
		t.Errorf("%s %s gave %d %s, want %d", method, path, response.Code, response.Body, want)
	}
	return response.Body.String()
}

func TestAClassPullsOnce(t *testing.T) {
	registry := drive.NewRegistry([]byte("layer"))
	m := newBench(t, 1<<20).of(registry)
	var class sync.WaitGroup
	for range 30 {
		class.Go(func() {
			ask(t, m, http.MethodHead, tag, http.StatusOK)
			manifest := ask(t, m, http.MethodGet, tag, http.StatusOK)
			// A node asks again by the digest that it was told.
			ask(t, m, http.MethodGet, "/v2/library/nginx/manifests/"+digest.FromString(manifest).String(), http.StatusOK)
			if got := ask(t, m, http.MethodGet, blob(registry.Layer), http.StatusOK); got != "layer" {
				t.Errorf("the layer is %q", got)
			}
		})
	}
	if class.Wait(); registry.Pulls.Load() != 2 {
		t.Errorf("the registry had %d pulls, want one manifest and one layer", registry.Pulls.Load())
	}
}

func TestAnOldTagIsRenewedOrElseStillServed(t *testing.T) {
	b := newBench(t, 1<<20)
	first := ask(t, b.of(drive.NewRegistry([]byte("one"))), http.MethodGet, tag, http.StatusOK)
	refs, _ := filepath.Glob(filepath.Join(b.dir, "refs", "*"))
	for _, ref := range refs {
		if err := os.Chtimes(ref, time.Now(), time.Now().Add(-25*time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
	limited := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) })
	if got := ask(t, b.of(limited), http.MethodGet, tag, http.StatusOK); got != first {
		t.Errorf("under a rate limit the tag gives %s", got)
	}
	newer := drive.NewRegistry([]byte("two"))
	if got := ask(t, b.of(newer), http.MethodGet, tag, http.StatusOK); !strings.Contains(got, newer.Layer.String()) {
		t.Errorf("the tag still gives %s", got)
	}
}

func TestTheCacheKeepsToItsLimit(t *testing.T) {
	b := newBench(t, 10_000)
	var layers []digest.Digest
	for _, letter := range "abc" {
		registry := drive.NewRegistry(bytes.Repeat([]byte{byte(letter)}, 4000))
		layers = append(layers, registry.Layer)
		ask(t, b.of(registry), http.MethodGet, blob(registry.Layer), http.StatusOK)
	}
	huge := drive.NewRegistry(make([]byte, 10_001))
	m := b.of(huge)
	ask(t, m, http.MethodGet, blob(huge.Layer), http.StatusNotFound)
	ask(t, m, http.MethodGet, blob(layers[0]), http.StatusNotFound)
	ask(t, m, http.MethodGet, blob(layers[1]), http.StatusOK)
	ask(t, m, http.MethodGet, blob(layers[2]), http.StatusOK)
}

func TestOnlyWhatWasAskedForIsServed(t *testing.T) {
	liar := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("other")) })
	m := newBench(t, 1<<20).of(liar)
	for _, path := range []string{blob(digest.FromString("layer")), "/v2/../x/manifests/a", "/v2/a/blobs/sha256:..", "/v2/a/blobs/latest", "/token"} {
		ask(t, m, http.MethodGet, path, http.StatusNotFound)
	}
	ask(t, m, http.MethodPut, tag, http.StatusMethodNotAllowed)
}
