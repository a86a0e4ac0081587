// Package process works out what a container would do, on a clock of its own. It interprets a small part of
// the shell and executes nothing. The same start always gives the same trace, so a log need never be stored.
package process

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// The reasons for an end, beyond a runtime's usual two.
const (
	StartError   = "StartError"
	NotSimulated = "NotSimulated"
)

const (
	// How far each is followed.
	containerSteps, probeSteps = 100_000, 1000
	// A step is one command, or handling this many bytes.
	stepBytes = 128
	stepTime  = time.Millisecond
	maxScript = 64 << 10
	maxDepth  = 100
)

// Start is all that a container begins with.
type Start struct {
	// ID tells its own files from those of the pod's other containers.
	ID    string        `json:"id"`
	At    time.Time     `json:"at"`
	Image mission.Image `json:"-"`
	// Command and Args are as in a pod.
	Command      []string          `json:"command"`
	Args         []string          `json:"args"`
	Env          map[string]string `json:"env"`
	Dir          string            `json:"dir"`
	UID          int64             `json:"uid"`
	Stdin        bool              `json:"stdin"`
	ReadOnlyRoot bool              `json:"readOnlyRoot"`
	Mounts       []Mount           `json:"mounts"`
}

// Trace is what a container does up to some time.
type Trace struct {
	Lines  []Line
	Writes []Write
	Ports  []Port
	// End is nil if it still runs then.
	End *End
	// Serves says that the image's own program has listened, or runs until it is stopped.
	Serves bool
	// Whole says that a later time would add nothing.
	Whole bool
}

// Line is a piece of the log.
type Line struct {
	At   time.Time
	Text string
}

// Port is open from a time on.
type Port struct {
	At     time.Time
	Number int
	// Paths are those that it serves, or none for any.
	Paths   []string
	NotHTTP bool
}

// End is how a container ended.
type End struct {
	At      time.Time `json:"at"`
	Status  int32     `json:"status"`
	Reason  string    `json:"reason"`
	Message string    `json:"message"`
}

// Exited is the end of a process that returned that status.
func Exited(at time.Time, status int32) *End {
	if status == 0 {
		return &End{At: at, Reason: "Completed"}
	}
	return &End{At: at, Status: status, Reason: "Error"}
}

// These are thrown, since they must pass through the shell library's callbacks.
type (
	exit        int
	unsimulated string
	// pastHorizon, blocked and spent stop the play, and leave the container running.
	pastHorizon struct{}
	blocked     struct{}
	spent       struct{}
)

// machine is what all the shells of one container share.
type machine struct {
	Start
	disk
	trace        Trace
	now, horizon time.Time
	bytesLeft    int
	depth        int
	// probing says that this is a probe's command, and listening that its container has a port open.
	probing, listening bool
	// background is when the last job that was started with & ends, and inBackground says that one is being played.
	background   time.Time
	inBackground bool
}

// Play follows a container until the horizon. others are what the pod's other containers write, in order.
func Play(start Start, others []Write, horizon time.Time) Trace {
	return newMachine(start, others, horizon, containerSteps).play()
}

// Probe plays a command in the running container. writes are those of the whole pod, in order.
func Probe(in Start, command []string, at time.Time, timeout time.Duration, writes []Write, listening bool) Trace {
	in.Command, in.Args, in.At, in.Stdin = command, nil, at, false
	m := newMachine(in, writes, at.Add(timeout), probeSteps)
	m.probing, m.listening = true, listening
	return m.play()
}

func newMachine(start Start, others []Write, horizon time.Time, steps int) *machine {
	return &machine{Start: start, coming: others, files: map[string]*file{}, now: start.At, horizon: horizon, bytesLeft: steps * stepBytes}
}

func (m *machine) play() (trace Trace) {
	defer func() {
		m.finish(recover())
		trace = m.trace
	}()
	m.mountFiles()
	sh := newShell(m)
	argv := slices.Concat(m.Command, m.Args)
	if len(argv) == 0 || len(m.Command) == 0 && (strings.HasPrefix(argv[0], "-") || m.Image.Shell == mission.NoShell) {
		panic(exit(sh.imageScript(argv)))
	}
	run, problem := sh.find(argv[0])
	if run == nil {
		m.trace.End = &End{At: m.now, Status: 128, Reason: StartError, Message: fmt.Sprintf("failed to create containerd task: failed to create shim task: "+
			"OCI runtime create failed: runc create failed: unable to start container process: exec: %q: %s: unknown", argv[0], problem)}
		return m.trace
	}
	m.step()
	panic(exit(run(sh, argv[1:])))
}

func (m *machine) finish(thrown any) {
	m.trace.Whole = true
	switch thrown := thrown.(type) {
	case nil:
	case exit:
		m.trace.End = Exited(m.now, int32(thrown&0xff))
	case pastHorizon:
		m.trace.Whole = false
	case blocked:
		m.trace.Whole = !m.background.After(m.horizon)
	case spent:
		m.note("this container is followed no further")
	case unsimulated:
		m.refuse(string(thrown))
	default:
		// The shell library panics on some syntax that it parses and cannot expand.
		m.refuse("this script")
	}
	slices.SortStableFunc(m.trace.Lines, func(a, b Line) int { return a.At.Compare(b.At) })
}

func (m *machine) refuse(what string) {
	message := fmt.Sprintf("%.200s needs a real container, and this cluster's kubelets are simulated", what)
	m.note(message)
	m.trace.End = &End{At: m.now, Status: 126, Reason: NotSimulated, Message: message}
}

func (m *machine) note(words string) {
	m.trace.Lines = append(m.trace.Lines, Line{m.now, "kubedrome: " + words + "\n"})
}

func (m *machine) log(text string) {
	m.charge(len(text))
	m.trace.Lines = append(m.trace.Lines, Line{m.now, text})
}

// charge bounds both time and memory, since whatever is kept was charged for.
func (m *machine) charge(bytes int) {
	if m.bytesLeft -= bytes; m.bytesLeft < 0 {
		panic(spent{})
	}
}

func (m *machine) step() {
	m.charge(stepBytes)
	m.waitUntil(m.now.Add(stepTime))
}

func (m *machine) waitUntil(t time.Time) {
	if t.After(m.horizon) {
		panic(pastHorizon{})
	} else if t.After(m.now) {
		m.now = t
	}
}

// imageScript runs the image's own program.
func (sh *shell) imageScript(args []string) int {
	own := sh.child(args)
	own.inImage = true
	status := 0
	contain(&status, func() {
		if status = own.source(sh.Image.Script); sh.Image.Script == "" || len(sh.trace.Ports) > 0 {
			sh.trace.Serves = true
			panic(blocked{})
		}
	})
	return status
}

func (m *machine) workDir() string { return cmp.Or(m.Dir, "/") }
