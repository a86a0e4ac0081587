package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/kubedrome/kubedrome/internal/drive"
)

func TestKindClustersShareOneImageMirror(t *testing.T) {
	d := needKind(t)
	var registry atomic.Pointer[drive.Registry]
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The nodes ask for the missions' images too.
		if registry.Load() == nil || strings.Contains(r.URL.Path, "/library/") && !strings.Contains(r.URL.Path, "/sleeper/") {
			http.NotFound(w, r)
			return
		}
		registry.Load().ServeHTTP(w, r)
	}))
	defer upstream.Close()
	s := serveWith(t, append(d.env, "XDG_CACHE_HOME="+t.TempDir()), "--image-upstream", upstream.URL)
	s.start("playground")
	s.sh(`ssh worker-1 'tar -ch /bin/sleep $(ldd /bin/sleep | grep -o "/[^ ]*") 2>/dev/null' >layer.tar`)
	layer, err := os.ReadFile(s.home("layer.tar"))
	check(t, err)
	registry.Store(drive.NewRegistry(layer, "/bin/sleep", "1d"))

	// The image has no tag, so every pod pulls it. An image's own registry would hide a fault.
	const runEverywhere = `
		for node in worker-1 worker-2; do
			ssh -n $node 'systemctl stop offline-registry 2>/dev/null'
			k run on-$node --image sleeper --overrides '{"spec":{"nodeName":"'$node'"}}'
		done
		k wait pod --all --for condition=Ready --timeout 2m`
	s.sh(runEverywhere)
	wantEqual(t, "the pulls of manifest, configuration and layer", registry.Load().Pulls.Load(), 3)

	upstream.Close()
	s.press("reset")
	s.await(drive.Ready)
	s.interrupt()
	s.up()
	s.await(drive.Ready)
	s.sh(runEverywhere)
}
