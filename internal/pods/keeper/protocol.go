// Package keeper is the first process of a sandbox's Pod. It starts one child there, as the server would on its own machine,
// and carries the child's sockets to the server over SSH. The server dials, and each side knows the other's key beforehand.
//
// A shell runs under the keeper's own account, so the server trusts nothing that it says.
package keeper

import (
	"encoding/json"
	"time"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/limit"
)

// Role is the first argument that makes the program a keeper.
const Role = "keeper"

// The keeper listens on Port, and has its own files in Dir.
const Port, Dir = 7717, "/run/keeper"

// The variables that hold the seed of its key, and the server's public key. Both are Ed25519, in base64.
const KeyVariable, ServerVariable = "KEEPER_KEY", "KEEPER_SERVER"

// The kinds of channel that the server opens. Their extra data is a text, named here in brackets.
// On all but Socket the server writes a body and closes its side, and the keeper then writes an Answer.
const (
	// State asks for the child's Token, and whether the folder (path) is Filled.
	State = "state"
	// Fill unpacks a gzipped tar into the folder (path). One that is not there yet appears only once it is whole.
	Fill = "fill"
	// Start takes an Order, and gives the Token.
	Start = "start"
	// Marks takes the names of all the marks that the folder (path) is to have.
	Marks = "marks"
	// Weigh gives the Size of the child's home. Stop first ends the child, and all that it has started.
	Weigh, Stop = "weigh", "stop"
	// Reach says whether a TCP connection to (address) is Reached.
	Reach = "reach"
	// Socket carries a connection to the child's socket with that (index).
	Socket = "socket"
)

// The keeper opens an Outlet channel for each connection to the outlet's socket with that (name).
// It sends a child.Reading as a Report request every ReportEvery, and when the child ends.
const Outlet, Report, ReportEvery = "outlet", "report", 2 * time.Second

// Order is a child to start.
type Order struct {
	Spec   child.Spec      `json:"spec"`
	Policy limit.Policy    `json:"policy"`
	Config json.RawMessage `json:"config"`
}

// Answer has the fields that its channel's kind names, or an Error.
type Answer struct {
	Error   string `json:"error"`
	Token   string `json:"token"`
	Filled  bool   `json:"filled"`
	Size    int64  `json:"size"`
	Reached bool   `json:"reached"`
}
