package child

import (
	"context"
	"encoding/json"
	"time"

	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/limit"
)

// Remote runs children on other machines. Each is still known by its folder here, and reached through its sockets here.
// Its Home is a volume there, which begins as a copy of Home.Host. Its other Mounts are copied at each start.
type Remote interface {
	// Ensure is as the function. It waits for room for as long as ctx lasts.
	Ensure(ctx context.Context, policy limit.Policy, spec Spec, config json.RawMessage) (token string, err error)
	// Look returns what the child last reported, and does not ask it.
	Look(dir string) Reading
	// Weigh is limit.Weigh of its Home.
	Weigh(dir string) int64
	// Refresh shows it the marks that its Outlet has now.
	Refresh(dir string)
	// Stop keeps its Home, and Discard does not.
	Stop(dir string) error
	Discard(dir string) error
}

// Reading is how a remote child stands.
type Reading struct {
	// One that has yet to start is neither Alive nor Ended.
	Alive bool `json:"alive"`
	Ended bool `json:"ended"`
	// Busy and Excess are a limit.Meter's.
	Busy   bool          `json:"busy"`
	Excess *limit.Excess `json:"excess"`
	// Note is the text of its NoteFile.
	Note      string `json:"note"`
	LastWords string `json:"lastWords"`
	// Lost is when it last ended or went out of reach without being stopped.
	Lost time.Time `json:"-"`
}

// Outlet is a folder in which the child finds sockets that lead out of its cell, and empty files as marks.
type Outlet struct {
	jail.Mount
	Sockets []string
}

// Confined reports whether children are kept from this machine's files.
func (l Launcher) Confined() bool { return l.Jail != nil || l.Remote != nil }

// Alive is as the function, wherever the child runs.
func (l Launcher) Alive(dir string) bool {
	if l.Remote != nil {
		return l.Remote.Look(dir).Alive
	}
	return Alive(dir)
}

// Stop is as the function, wherever the child runs.
func (l Launcher) Stop(dir string) error {
	if l.Remote != nil {
		return l.Remote.Stop(dir)
	}
	return Stop(dir)
}

// Kill is as the function, wherever the child runs.
func (l Launcher) Kill(dir string) {
	if l.Remote != nil {
		_ = l.Remote.Stop(dir) // It is out of reach all the same, and the next start or stop says why.
		return
	}
	Kill(dir)
}

// Discard ends a child that has nothing to save, before its folder and Home are removed.
func (l Launcher) Discard(dir string) error {
	if l.Remote != nil {
		return l.Remote.Discard(dir)
	}
	defer l.Release(dir)
	Kill(dir)
	return Stop(dir)
}

// Refresh is called after a change to the marks in the child's Outlet.
func (l Launcher) Refresh(dir string) {
	if l.Remote != nil {
		l.Remote.Refresh(dir)
	}
}

// LastWords is why the child has ended, as far as it said.
func (l Launcher) LastWords(dir string) string {
	if l.Remote != nil {
		return l.Remote.Look(dir).LastWords
	}
	return string(lastWords(readLog(dir)))
}
