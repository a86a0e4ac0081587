package e2e

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/jail"
)

func TestOnlyTheOwnerAtOurOriginGetsIn(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.start("playground")
	send := func(client *http.Client, route string, header, value string) int {
		method, path, _ := strings.Cut(route, " ")
		request, err := http.NewRequestWithContext(patient(t), method, s.URL+path, nil)
		check(t, err)
		if path == "/terminals/1" {
			request.Header = http.Header{
				"Connection": {"Upgrade"}, "Upgrade": {"websocket"},
				"Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
			}
		}
		if request.Header.Set(header, value); header == "Host" {
			request.Host = value
			// A jar goes by that name, and would send no cookie.
			request.AddCookie(s.Client.Jar.Cookies(request.URL)[0])
		}
		response, err := client.Do(request)
		check(t, err)
		response.Body.Close()
		return response.StatusCode
	}

	stranger := &http.Client{}
	for _, route := range []string{
		"GET /", "GET /terminals/1", "GET " + s.attempt, "GET " + s.attempt + "/events",
		"GET /attempts", "GET /terminals", "GET " + s.attempt + "/why", "GET " + s.attempt + "/what-if", "GET " + s.attempt + "/timeline",
		"GET " + s.attempt + "/kubeconfig", "DELETE /terminals/2", "POST /missions/playground/start", "POST " + s.attempt + "/reset",
	} {
		wantEqual(t, route+" with no secret", send(stranger, route, "Origin", s.URL), http.StatusUnauthorized)
		wantEqual(t, route+" under another name", send(s.Client, route, "Host", "rebound.example"), http.StatusForbidden)
		for _, origin := range []string{"http://other.example", "http://127.0.0.1:1", "null"} {
			wantEqual(t, route+" from "+origin, send(s.Client, route, "Origin", origin), http.StatusForbidden)
		}
		if got := send(s.Client, route, "Origin", s.URL); got >= http.StatusBadRequest {
			t.Errorf("%s gives the owner %d", route, got)
		}
	}
	wantEqual(t, "a wrong link", send(stranger, "GET /signin?token=wrong", "Origin", s.URL), http.StatusUnauthorized)
	wantEqual(t, "an empty link", send(stranger, "GET /signin", "Origin", s.URL), http.StatusUnauthorized)
	wantEqual(t, "the health check", send(stranger, "GET /healthz", "Accept", "*/*"), http.StatusOK)
}

func TestTheDataFolderIsPrivate(t *testing.T) {
	t.Parallel()
	s := serve(t)
	for name, want := range map[string]fs.FileMode{".": 0o700, "kubedrome.db": 0o600, "kubedrome.db-wal": 0o600} {
		info, err := os.Stat(filepath.Join(s.data, name))
		check(t, err)
		wantEqual(t, "the mode of "+name, info.Mode().Perm(), want)
	}
}

func TestTheJailHidesTheServer(t *testing.T) {
	t.Parallel()
	if _, err := jail.Find(t.Context()); err != nil {
		t.Skipf("this machine has no jail: %v", err)
	}
	s := serve(t)
	s.start("playground")
	wantEqual(t, "what the shell reaches", s.sh(fmt.Sprintf(`
		test -e %q && echo 'the data folder'
		(: <>/dev/tcp/%s) 2>/dev/null && echo 'the server'
		id -un`, s.data, strings.Replace(strings.TrimPrefix(s.URL, "http://"), ":", "/", 1))), "learner")
}

func TestWithNoJailTheShellStillHasItsOwnHomeAndKubeconfig(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.withoutJail()
	real := write(t, filepath.Join(t.TempDir(), "config"), "the owner's")
	s.env = append(s.env, "KUBECONFIG="+real, "CLOUD_SECRET=hush")
	s.up()
	s.start("playground")
	wantIn(t, s.Log(), "no jail", "no user namespaces")
	wantEqual(t, "the shell's view", s.sh(`echo "$HOME|$KUBECONFIG|$CLOUD_SECRET"; k get node cp-1 -o name`),
		s.home("")+"|"+s.home(".kube/config")+"|\nnode/cp-1")
	kept, err := os.ReadFile(real)
	check(t, err)
	wantEqual(t, "the owner's kubeconfig", string(kept), "the owner's")
}

func TestTextStaysText(t *testing.T) {
	t.Parallel()
	const markup = `<img src=x onerror=alert(1)>`
	dir := writeMission(t, t.TempDir(), strings.Replace(smallMission, "My own", markup, 1)+"    hints: ['"+markup+"']\n")
	write(t, filepath.Join(dir, "brief.md"), "<script>alert(1)</script>\n\n"+markup+" [link](javascript:alert(1))")
	s := serve(t, "--missions", dir)
	s.start("my-own")
	s.press("hints/tainted/1")
	for _, path := range []string{"/", s.attempt} {
		page := s.get(path)
		wantIn(t, page.Words("body"), markup)
		if page.Has(`[onerror], script:not([src]), [href^="javascript"]`) {
			t.Errorf("%s has a mission's markup in it", path)
		}
	}
}
