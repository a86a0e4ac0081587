package e2e

import (
	"context"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/missions"
)

// site is a server with a data folder of its own. Its methods fail the test.
type site struct {
	*drive.Server
	t                      *testing.T
	program, data, address string
	// learner is the id of whoever is signed in.
	learner   int
	transport http.RoundTripper
	args, env []string
	// wrapper is a command that execs the server.
	wrapper []string
	// attempt is the path of the attempt that was started last.
	attempt string
}

// newSite does not start the server, so that a test can set args and env first.
func newSite(t *testing.T) *site {
	t.Helper()
	// A space and a letter beyond ASCII, as home folders have.
	return &site{t: t, program: program, address: "127.0.0.1:0", learner: 1, data: filepath.Join(t.TempDir(), "data földer")}
}

func serve(t *testing.T, args ...string) *site {
	t.Helper()
	return serveWith(t, nil, args...)
}

func serveWith(t *testing.T, env []string, args ...string) *site {
	t.Helper()
	s := newSite(t)
	s.env, s.args = env, args
	s.up()
	return s
}

// up starts the server. A later one takes the same address, as an open page needs.
func (s *site) up() {
	s.t.Helper()
	line := slices.Concat(s.wrapper, []string{s.program, "--listen", s.address, "--data", s.data}, s.args)
	cmd := exec.Command(line[0], line[1:]...) //nolint:noctx // A kill would leave its sandbox running.
	cmd.Env = slices.Concat(programEnv, s.env)
	server, err := drive.Serve(patient(s.t), cmd, s.transport)
	check(s.t, err)
	if s.Server = server; strings.HasSuffix(s.address, ":0") {
		_, s.address, _ = strings.Cut(s.URL, "://")
	}
	s.t.Cleanup(func() {
		// An open attempt's kind cluster would stay in Docker.
		_, _ = server.Post(context.Background(), s.attempt+"/leave", nil)
		if err := server.End(os.Interrupt); err != nil || s.t.Failed() {
			s.t.Errorf("the server ended with %v, and logged:\n%s", err, server.Log())
		}
	})
}

func (s *site) interrupt() {
	s.t.Helper()
	check(s.t, s.End(os.Interrupt))
}

func (s *site) kill() {
	_ = s.End(os.Kill) // Its error is the signal.
}

func (s *site) start(mission string) {
	s.t.Helper()
	var err error
	s.attempt, err = s.Start(patient(s.t), mission)
	check(s.t, err)
}

func (s *site) await(selector string) drive.Page {
	s.t.Helper()
	view, err := s.Await(patient(s.t), s.attempt, selector)
	check(s.t, err)
	return view
}

func (s *site) get(path string) drive.Page {
	s.t.Helper()
	page, err := s.Get(patient(s.t), path)
	check(s.t, err)
	return page
}

func (s *site) post(path string, form url.Values) drive.Page {
	s.t.Helper()
	page, err := s.Post(patient(s.t), path, form)
	check(s.t, err)
	return page
}

func (s *site) press(button string) {
	s.t.Helper()
	s.post(s.attempt+"/"+button, nil)
}

// sh runs a script in the learner's shell, and returns its output.
func (s *site) sh(script string) string {
	s.t.Helper()
	terminal, err := s.Terminal(patient(s.t))
	check(s.t, err)
	defer terminal.Close()
	output, err := terminal.Run(patient(s.t), script)
	check(s.t, err)
	return output
}

// submit returns the debrief.
func (s *site) submit() drive.Page {
	s.t.Helper()
	s.press("submit")
	return s.get(s.attempt)
}

func (s *site) home(name string) string { return filepath.Join(s.sandbox("home"), name) }

func (s *site) family() []drive.Process {
	s.t.Helper()
	family, err := drive.Family(patient(s.t), s.PID())
	check(s.t, err)
	return family
}

// child returns the id of the server's descendant that plays the role.
func (s *site) child(role string) int {
	s.t.Helper()
	family := s.family()
	i := slices.IndexFunc(family, func(p drive.Process) bool {
		return strings.HasSuffix(p.Command, "kubedrome "+role) && !strings.Contains(p.Command, "bwrap")
	})
	if i < 0 {
		s.t.Fatalf("no %s among %v", role, family)
	}
	return family[i].PID
}

// allDone matches the workspace when every check is met and every rule kept.
const allDone = "#submit[data-post]"

func status(check, status string) string { return "#check-" + check + "[data-status=" + status + "]" }

func builtIn(t *testing.T) *mission.Catalog {
	t.Helper()
	catalog := &mission.Catalog{}
	if catalog.Add(missions.BuiltIn()); len(catalog.Faults) > 0 {
		t.Fatal(catalog.Faults)
	}
	return catalog
}

func solution(t *testing.T, id string) string {
	t.Helper()
	entry, err := builtIn(t).Find(id)
	check(t, err)
	return entry.Solution()
}

func (s *site) read(name string) string {
	s.t.Helper()
	text, err := os.ReadFile(s.home(name))
	check(s.t, err)
	return string(text)
}
