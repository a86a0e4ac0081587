package agent

import (
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/bell"
)

// RecordScript makes an interactive bash report its commands, in an escape sequence that viewers ignore.
//
//go:embed record.sh
var RecordScript string

// recordSequence is that sequence's OSC number.
const recordSequence = 7717

// reported is "NODE;" and what "history 1" prints.
var reported = regexp.MustCompile(`(?s)^([a-z0-9.-]{0,63}); *(\d+)[ *] (.+)`)

// journal has the latest commands of all terminals.
type journal struct {
	mu       sync.Mutex
	commands []Command
	added    bell.Bell
}

// listener returns what takes one terminal's reports.
func (j *journal) listener() func(payload []byte) {
	last := ""
	return func(payload []byte) {
		report, _ := base64.StdEncoding.DecodeString(string(payload)) // What does not decode does not match.
		// A line that HISTCONTROL keeps out of the history leaves the one before it there.
		if match := reported.FindStringSubmatch(string(report)); match != nil && match[0] != last {
			last = match[0]
			j.add(Command{Node: match[1], Line: strings.TrimSpace(match[3])}.Bounded())
		}
	}
}

func (j *journal) add(command Command) {
	j.mu.Lock()
	defer j.mu.Unlock()
	// Each has a millisecond of its own, since a reader asks for those after the last that it has.
	command.At = time.Now().Truncate(time.Millisecond)
	if n := len(j.commands); n > 0 && !command.At.After(j.commands[n-1].At) {
		command.At = j.commands[n-1].At.Add(time.Millisecond)
	}
	j.commands = append(j.commands[max(len(j.commands)+1-MaxCommands, 0):], command)
	j.added.Ring()
}

func (j *journal) after(t time.Time) ([]Command, <-chan struct{}) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(j.commands), func(c Command) bool { return !c.At.After(t) }), j.added.Next()
}

func (j *journal) serve(w http.ResponseWriter, r *http.Request) {
	after, _ := strconv.ParseInt(r.URL.Query().Get(AfterParameter), 10, 64)
	for {
		commands, added := j.after(time.UnixMilli(after))
		if len(commands) > 0 {
			_ = json.NewEncoder(w).Encode(commands) // The server has gone.
			return
		}
		select {
		case <-added:
		case <-r.Context().Done():
			return
		}
	}
}
