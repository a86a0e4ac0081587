package drive

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"regexp"
	"strings"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/kubedrome/kubedrome/internal/workstation/agent"
)

// Terminal is a viewer of the learner's shell that draws nothing.
type Terminal struct {
	conn *websocket.Conn
}

// NewTerminal speaks the terminal's protocol on conn.
func NewTerminal(conn *websocket.Conn) *Terminal {
	conn.SetReadLimit(agent.MaxMessage)
	return &Terminal{conn: conn}
}

// Terminal attaches to the shell, and waits for its prompt.
func (s *Server) Terminal(ctx context.Context) (*Terminal, error) {
	conn, _, err := websocket.Dial(ctx, s.URL+"/terminals/1?cols=200&rows=50", &websocket.DialOptions{HTTPClient: s.Client}) //nolint:bodyclose // Dial owns the body.
	if err != nil {
		return nil, err
	}
	t := NewTerminal(conn)
	_, err = t.Expect(ctx, "learner@")
	return t, err
}

// Close drops the connection, as a closed tab does.
func (t *Terminal) Close() { _ = t.conn.CloseNow() }

// Type sends keys.
func (t *Terminal) Type(ctx context.Context, keys string) error {
	return t.conn.Write(ctx, websocket.MessageBinary, []byte(keys))
}

// Expect reads output until it matches the pattern, and returns the match and its groups.
func (t *Terminal) Expect(ctx context.Context, pattern string) ([]string, error) {
	want := regexp.MustCompile(pattern)
	for seen := ""; ; {
		_, data, err := t.conn.Read(ctx)
		if err != nil {
			return nil, fmt.Errorf("waited for %s (%w), and saw %q", pattern, err, seen)
		}
		_ = wsjson.Write(ctx, t.conn, agent.Control{Drawn: len(data)}) // The next read tells why it failed.
		seen += string(data)
		if match := want.FindStringSubmatch(seen); match != nil {
			return match, nil
		}
	}
}

// Run runs a script in the shell itself, and returns its output. A status other than 0 is an error.
func (t *Terminal) Run(ctx context.Context, script string) (string, error) {
	// Encoded and with marks that printf joins, so that the echo cannot be taken for output.
	mark := rand.Text()
	line := fmt.Sprintf(`printf '[%%s]' %s; eval "$(base64 -d <<<%s)"; printf '[%%s %%d]\n' %[1]s $?`+"\r",
		mark, base64.StdEncoding.EncodeToString([]byte(script)))
	if err := t.Type(ctx, line); err != nil {
		return "", err
	}
	match, err := t.Expect(ctx, `(?s)\[`+mark+`\](.*)\[`+mark+` (\d+)\]`)
	if err != nil {
		return "", err
	}
	output := strings.TrimSpace(strings.ReplaceAll(match[1], "\r\n", "\n"))
	if match[2] != "0" {
		return output, fmt.Errorf("%s\nended with status %s:\n%s", script, match[2], output)
	}
	return output, nil
}
