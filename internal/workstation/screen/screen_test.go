package screen_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/kubedrome/kubedrome/internal/workstation/screen"
)

var (
	queries = []string{"\x1b[6n", "\x1b[c", "\x1b[>c", "\x1b]11;?\a", "\x1b[?1004h"}
	pieces  = append([]string{
		"word ", "é", "日本", "\r\n", "\r\n\r\n\r\n", "\t", "\b", "\x1b[31;1m", "\x1b[m", "\x1b[2;3H", "\x1b[K", "\x1b[2J",
		"\x1b[?1049h", "\x1b[?1049l", "\x1b[?2004h", "\x1b[?25l", "\x1b[?1h", "\x1b[2;4r", "\x1b[r",
	}, queries...)
)

func newScreen(t *testing.T) *screen.Screen {
	t.Helper()
	s := screen.New(40, 6)
	t.Cleanup(s.Close)
	return s
}

func TestARedrawGivesTheSameScreenAndAsksNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var output []byte
		for range random.IntN(30) {
			output = append(output, pieces[random.IntN(len(pieces))]...)
		}
		first, second := newScreen(t), newScreen(t)
		var passed []byte
		for rest := output; len(rest) > 0; {
			n := 1 + random.IntN(min(len(rest), 5))
			whole := first.Feed(rest[:n])
			if !utf8.Valid(whole) {
				t.Fatalf("%q was passed on in the middle of a character", whole)
			}
			passed, rest = append(passed, whole...), rest[n:]
		}
		if !bytes.Equal(passed, output) {
			t.Fatalf("%q was passed on as %q", output, passed)
		}

		redraw := first.Redraw()
		if second.Feed(redraw); !bytes.Equal(second.Redraw(), redraw) {
			t.Fatalf("%q is redrawn as\n%q, and that as\n%q", output, redraw, second.Redraw())
		}
		for _, query := range queries {
			if bytes.Contains(redraw, []byte(query)) {
				t.Fatalf("the redraw of %q asks %q", output, query)
			}
		}
	}
}

func TestShrinkingKeepsTheNewestLines(t *testing.T) {
	s := newScreen(t)
	s.Feed([]byte("1\r\n2\r\n3\r\n4\r\n5\r\nprompt"))
	s.Resize(40, 2)
	if got := string(s.Redraw()); !strings.Contains(got, "1\r\n2\r\n3\r\n4\r\n5\r\nprompt\x1b[2;7H") {
		t.Errorf("the redraw is %q", got)
	}
}

func FuzzScreen(f *testing.F) {
	f.Add([]byte(strings.Join(pieces, "")), uint8(10), uint8(3))
	f.Fuzz(func(t *testing.T, output []byte, cols, rows uint8) {
		s := newScreen(t)
		passed := bytes.Clone(s.Feed(output[:len(output)/2]))
		s.Resize(2+int(cols), 1+int(rows))
		passed = append(passed, s.Feed(output[len(output)/2:])...)
		if !bytes.HasPrefix(output, passed) || len(s.Redraw()) == 0 {
			t.Errorf("%q was passed on as %q", output, passed)
		}
	})
}
