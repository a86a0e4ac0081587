// Package hold keeps a learner's changes back until a mission is set up. They may look around meanwhile.
package hold

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/pause"
)

// File is in the folder of clusters while a mission is being set up. In the shell, Variable has its path.
const File, Variable = "setting-up", "KUBEDROME_HOLD"

// Waived begins a script of set-up's own, whose changes must not wait for set-up to end.
const Waived = "unset " + Variable + "; "

var sayHeld = sync.OnceFunc(func() { fmt.Fprintln(os.Stderr, "Waiting for the mission's set-up to end…") })

// Await is for a tool in the shell that is about to change something.
func Await(ctx context.Context) error {
	for {
		if _, err := os.Stat(os.Getenv(Variable)); err != nil {
			return nil //nolint:nilerr // No file is no hold.
		}
		sayHeld()
		if !pause.For(ctx, 50*time.Millisecond) {
			return ctx.Err()
		}
	}
}

// Changes lets only reads through during set-up.
func Changes(next http.RoundTripper) http.RoundTripper { return holding{next} }

type holding struct{ next http.RoundTripper }

func (h holding) RoundTrip(r *http.Request) (*http.Response, error) {
	// An exec is a GET.
	if r.Method != http.MethodGet || r.URL.Query().Has("command") {
		if err := Await(r.Context()); err != nil {
			return nil, err
		}
	}
	return h.next.RoundTrip(r)
}

// WrappedRoundTripper lets client-go reach the transport underneath.
func (h holding) WrappedRoundTripper() http.RoundTripper { return h.next }
