package agent

import (
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/coder/websocket"
)

// Role is the first argument that makes the program an agent.
const Role = "workstation"

// The control socket's routes.
const (
	ConnectPath  = "/connect"
	RunPath      = "/run"
	TerminalPath = "/terminals"
	OnlookerPath = "/onlookers"
	LoginPath    = "/login"
	FilesPath    = "/files"
	CommandsPath = "/commands"

	// PathParameter names a file, from the home folder.
	PathParameter = "path"

	// AfterParameter is a time in Unix milliseconds. The answer waits for a command after it.
	AfterParameter = "after"

	// StatusTrailer carries a script's exit status, after its output.
	StatusTrailer = "Exit-Status"
)

// Config is what an agent starts with. Paths are as the agent sees them.
type Config struct {
	Bashrc string `json:"bashrc"`
	// Clusters holds a socket for each cluster, named by SocketName.
	Clusters string `json:"clusters"`
	// Jailed says that no other program competes for ports, and that the agent adopts every orphan.
	Jailed bool `json:"jailed"`
	// Ulimit has the options of bash's ulimit for each shell, if any.
	Ulimit string `json:"ulimit"`
}

// SocketName is the file name of a cluster's API server socket.
func SocketName(cluster string) string { return cluster + ".sock" }

// Connection gives the shell a cluster.
type Connection struct {
	Name       string     `json:"name"`
	Credential Credential `json:"credential"`
	// New says that the cluster was just made, so the kubeconfig starts afresh.
	// Otherwise the learner's changes to it are kept.
	New bool `json:"new"`
}

// Credential is a client certificate and the authority to trust, in PEM.
type Credential struct {
	CA   []byte `json:"ca"`
	Cert []byte `json:"cert"`
	Key  []byte `json:"key"`
}

// Command is a line that the learner gave a shell.
type Command struct {
	At time.Time `json:"at"`
	// Node is "" on the workstation.
	Node string `json:"node"`
	Line string `json:"line"`
}

// The agent keeps the latest MaxCommands, and MaxLine bytes of each.
const MaxCommands, MaxLine = 500, 1900

// Bounded cuts the command to its limits.
func (c Command) Bounded() Command {
	cut := func(text string, most int) string {
		if len(text) > most {
			text = text[:most] + "…"
		}
		return strings.ToValidUTF8(text, "")
	}
	c.Node, c.Line = cut(c.Node, 63), cut(c.Line, MaxLine)
	return c
}

// On a terminal's WebSocket, binary messages are the terminal's bytes, in both
// directions. The viewer also sends text messages, each a Control. The first
// bytes that it gets redraw the screen from nothing. An onlooker sends nothing,
// and gets a Control with the size before each redraw.
const (
	// MaxMessage bounds a message in either direction.
	MaxMessage = 1 << 20
	// MaxTerminals bounds a terminal's id.
	MaxTerminals = 8

	// StatusShellEnded closes the socket when the shell exits.
	StatusShellEnded websocket.StatusCode = 4000
	// StatusTakenOver closes the socket when another viewer attaches.
	StatusTakenOver websocket.StatusCode = 4001
)

// Control is a viewer's text message.
type Control struct {
	Resize *Size `json:"resize,omitempty"`
	// Drawn acknowledges that many more bytes of output.
	Drawn int `json:"drawn,omitempty"`
}

// Size is a terminal's grid.
type Size struct {
	Cols int `json:"cols"`
	Rows int `json:"rows"`
}

// ParseSize reads the size in a terminal's URL.
func ParseSize(query url.Values) Size {
	cols, _ := strconv.Atoi(query.Get("cols"))
	rows, _ := strconv.Atoi(query.Get("rows"))
	if cols <= 0 || rows <= 0 {
		return Size{Cols: 80, Rows: 24}
	}
	return Size{Cols: cols, Rows: rows}.clamp()
}

// clamp bounds the memory of a screen. The page keeps its grid within the same limits.
func (s Size) clamp() Size {
	return Size{Cols: min(max(s.Cols, 2), 500), Rows: min(max(s.Rows, 1), 200)}
}
