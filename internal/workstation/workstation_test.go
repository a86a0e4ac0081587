package workstation_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/socket"
	"github.com/kubedrome/kubedrome/internal/workstation"
	"github.com/kubedrome/kubedrome/internal/workstation/agent"
)

// The test binary is its own agent, so that the race detector sees the agent too.

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T) (context.Context, *workstation.Workstation, workstation.Spec) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	sockets, err := os.MkdirTemp("/tmp", "kubedrome-test-") // A socket's path must be short.
	check(t, err)
	program, err := os.Executable()
	check(t, err)
	spec := workstation.Spec{Dir: t.TempDir(), Home: t.TempDir(), ControlSocket: filepath.Join(sockets, "control"), Clusters: sockets}
	t.Cleanup(func() {
		check(t, child.Stop(spec.Dir))
		check(t, os.RemoveAll(sockets))
		if log, err := os.ReadFile(filepath.Join(spec.Dir, "process.log")); err != nil || len(log) > 0 {
			t.Errorf("the agent logged %s, %v", log, err)
		}
	})
	station, err := workstation.Start(ctx, child.Launcher{Program: program, Tethered: true}, spec)
	check(t, err)
	return ctx, station, spec
}

func attach(ctx context.Context, t *testing.T, station *workstation.Workstation) *drive.Terminal {
	t.Helper()
	conn, err := station.Terminal(ctx, 1, agent.Size{Cols: 80, Rows: 24})
	check(t, err)
	terminal := drive.NewTerminal(conn)
	t.Cleanup(terminal.Close)
	_, err = terminal.Expect(ctx, ".")
	check(t, err)
	return terminal
}

func TestASecondViewerTakesTheSameShellOver(t *testing.T) {
	ctx, station, _ := start(t)
	first := attach(ctx, t, station)
	_, err := first.Run(ctx, "mine=kept")
	check(t, err)

	second := attach(ctx, t, station)
	if _, err := first.Expect(ctx, "never"); websocket.CloseStatus(err) != agent.StatusTakenOver {
		t.Errorf("the first viewer got %v", err)
	}
	if output, err := second.Run(ctx, "echo $mine"); output != "kept" {
		t.Errorf("the second viewer got %q, %v", output, err)
	}
}

func TestOutputGoesOnWithNoViewer(t *testing.T) {
	ctx, station, spec := start(t)
	terminal := attach(ctx, t, station)
	check(t, terminal.Type(ctx, "echo begun-$?; seq 20000; touch ended\r"))
	_, err := terminal.Expect(ctx, "begun-0")
	check(t, err)
	terminal.Close()
	check(t, drive.Until(ctx, func() error {
		_, err := os.Stat(filepath.Join(spec.Home, "ended"))
		return err
	}))
}

func TestAScriptGivesItsOutputAndStatus(t *testing.T) {
	ctx, station, _ := start(t)
	for script, want := range map[string]string{
		"":                               "0 ",
		"echo out; echo err >&2; exit 3": "3 out\nerr\n",
		"cat\necho still read":           "0 still read\n",
		"sleep 600 & echo left":          "0 left\n",
		"kill -9 $$":                     "137 ",
	} {
		var output strings.Builder
		status, err := station.Run(ctx, []byte(script), &output)
		if got := fmt.Sprint(status, " ", output.String()); got != want || err != nil {
			t.Errorf("%q gave %q, %v; want %q", script, got, err, want)
		}
	}
}

func TestTheAgentWantsItsToken(t *testing.T) {
	ctx, _, spec := start(t)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, child.URL+agent.RunPath, nil)
	check(t, err)
	response, err := (&http.Transport{DialContext: socket.Dialer(spec.ControlSocket)}).RoundTrip(request)
	check(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusUnauthorized {
		t.Errorf("the status is %s", response.Status)
	}
}

func TestEachCommandIsRecordedOnceAsItBegins(t *testing.T) {
	ctx, station, _ := start(t)
	terminal := attach(ctx, t, station)
	long := ": " + strings.Repeat("e", 3000)
	lines := []string{`false 'a;b' "日本語 ” $HOME"`, "echo status-$?", "echo status-$?", "cat <<END\nkind: Pod\nEND", long, "HISTCONTROL=ignorespace", " echo private", "", "sleep 600"}
	check(t, terminal.Type(ctx, strings.Join(lines, "\r")+"\r"))
	_, err := terminal.Expect(ctx, `(?s)status-1.*\sprivate\r`)
	check(t, err)

	var got []string
	for after := (time.Time{}); !slices.Contains(got, "sleep 600"); {
		commands, err := station.AwaitCommands(ctx, after)
		check(t, err)
		for _, command := range commands {
			got, after = append(got, command.Line), command.At
		}
	}
	if want := slices.Concat(lines[:4], []string{long[:agent.MaxLine] + "…", lines[5], lines[8]}); !slices.Equal(got, want) {
		t.Errorf("recorded %q, want %q", got, want)
	}
}

func TestHangingUpEndsOnlyThatTerminal(t *testing.T) {
	ctx, station, _ := start(t)
	first := attach(ctx, t, station)
	third, err := station.Terminal(ctx, 3, agent.Size{Cols: 80, Rows: 24})
	check(t, err)
	defer drive.NewTerminal(third).Close()
	_, err = first.Run(ctx, ":")
	check(t, err)
	check(t, station.HangUp(ctx, 1))
	if _, err := first.Expect(ctx, "never"); websocket.CloseStatus(err) != agent.StatusShellEnded {
		t.Errorf("the viewer got %v", err)
	}
	if ids, err := station.Terminals(ctx); !slices.Equal(ids, []int{3}) {
		t.Errorf("the terminals are %v, %v", ids, err)
	}
}

func TestAnEarlierShellsLastCommandIsNotRecordedAgain(t *testing.T) {
	ctx, station, spec := start(t)
	check(t, os.WriteFile(filepath.Join(spec.Home, ".bash_history"), []byte("earlier\n"), 0o600))
	check(t, os.WriteFile(filepath.Join(spec.Home, ".bashrc"), []byte("HISTCONTROL=ignorespace\n"), 0o600))
	check(t, attach(ctx, t, station).Type(ctx, " : private\r: public\r"))
	if commands, err := station.AwaitCommands(ctx, time.Time{}); err != nil || commands[0].Line != ": public" {
		t.Errorf("recorded %v, %v", commands, err)
	}
}
