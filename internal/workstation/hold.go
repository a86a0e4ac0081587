package workstation

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/pause"
)

// HoldFile is in the folder of clusters while a mission is being set up. In the shell, holdVariable has its path.
// The learner may look around meanwhile, and the shell's tools keep their changes until set-up has ended.
const HoldFile, holdVariable = "setting-up", "KUBEDROME_HOLD"

// Unheld begins a script of set-up's own, whose changes must not wait for set-up to end.
const Unheld = "unset " + holdVariable + "; "

var sayHeld = sync.OnceFunc(func() { fmt.Fprintln(os.Stderr, "Waiting for the mission's set-up to end…") })

// AwaitSetUp is for a tool in the shell that is about to change something.
func AwaitSetUp(ctx context.Context) error {
	for {
		if _, err := os.Stat(os.Getenv(holdVariable)); err != nil {
			return nil //nolint:nilerr // No file is no hold.
		}
		sayHeld()
		if !pause.For(ctx, 50*time.Millisecond) {
			return ctx.Err()
		}
	}
}

// HoldChanges lets only reads through during set-up.
func HoldChanges(next http.RoundTripper) http.RoundTripper { return holding{next} }

type holding struct{ next http.RoundTripper }

func (h holding) RoundTrip(r *http.Request) (*http.Response, error) {
	// An exec is a GET.
	if r.Method != http.MethodGet || r.URL.Query().Has("command") {
		if err := AwaitSetUp(r.Context()); err != nil {
			return nil, err
		}
	}
	return h.next.RoundTrip(r)
}

// WrappedRoundTripper lets client-go reach the transport underneath.
func (h holding) WrappedRoundTripper() http.RoundTripper { return h.next }
