// Package screen follows what a terminal shows, so that it can be drawn again
// for a new viewer. Replaying old output instead would repeat the queries in
// it, and the viewer would type their answers into the shell.
package screen

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"

	"charm.land/cvt"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/parser"
)

const (
	// scrollback is how many lines above the screen a new viewer gets.
	scrollback = 1000
	// maxSequence is the longest escape sequence that is held until it is whole.
	maxSequence = 64 << 10
)

// restored are the DEC modes that a new viewer is put in, with their defaults.
// Focus reports are left out: turning them on makes xterm.js send one.
var restored = map[ansi.DECMode]bool{
	ansi.ModeCursorKeys:       false,
	ansi.ModeAutoWrap:         true,
	ansi.ModeTextCursorEnable: true,
	ansi.ModeNumericKeypad:    false,
	ansi.ModeMouseNormal:      false,
	ansi.ModeMouseButtonEvent: false,
	ansi.ModeMouseAnyEvent:    false,
	ansi.ModeMouseExtSgr:      false,
	ansi.ModeBracketedPaste:   false,
}

// Screen is one terminal's state. It is not safe for concurrent use.
type Screen struct {
	emulator *cvt.Emulator
	splitter *ansi.Parser
	partial  []byte

	// What the emulator knows and does not tell.
	modes   map[ansi.DECMode]bool
	pen     uv.Style
	margins string
	behind  []byte // draws the main screen, while the alternate one hides it
}

// New returns a blank screen.
func New(cols, rows int) *Screen {
	s := &Screen{emulator: cvt.NewEmulator(cols, rows), splitter: ansi.NewParser(), modes: maps.Clone(restored)}
	s.emulator.SetScrollbackSize(scrollback)
	// The viewer answers queries. The emulator's own answers must only be drained.
	go io.Copy(io.Discard, s.emulator) //nolint:errcheck // Ends with Close.
	s.follow()
	return s
}

// OnSequence calls take with what follows the number in each such OSC sequence.
func (s *Screen) OnSequence(number int, take func(payload []byte)) {
	s.emulator.RegisterOscHandler(number, func(data []byte) bool {
		_, payload, _ := bytes.Cut(data, []byte(";"))
		take(payload)
		return true
	})
}

// Close releases the screen.
func (s *Screen) Close() {
	// Through the pipe, since the emulator's own Close races with its Read.
	if pipe, ok := s.emulator.InputPipe().(io.Closer); ok {
		pipe.Close()
	}
}

// follow adds handlers that run before the emulator's own. Returning false passes the sequence on.
func (s *Screen) follow() {
	setMode := func(on bool) func(ansi.Mode) {
		return func(mode ansi.Mode) {
			if dec, ok := mode.(ansi.DECMode); ok {
				if _, kept := restored[dec]; kept {
					s.modes[dec] = on
				}
			}
		}
	}
	s.emulator.SetCallbacks(cvt.Callbacks{EnableMode: setMode(true), DisableMode: setMode(false)})
	s.emulator.RegisterCsiHandler('m', func(params ansi.Params) bool {
		uv.ReadStyle(params, &s.pen)
		return false
	})
	s.emulator.RegisterCsiHandler('r', func(params ansi.Params) bool {
		top, _, _ := params.Param(0, 1)
		bottom, _, _ := params.Param(1, 0)
		// A program can still be drawing for the size before a resize, and the
		// emulator would index past its last row.
		if bottom > s.emulator.Height() {
			return true
		}
		s.margins = ansi.SetTopBottomMargins(top, bottom)
		return false
	})
	// xterm.js has no left and right margins, and takes this to save the cursor.
	s.emulator.RegisterCsiHandler('s', func(params ansi.Params) bool { return len(params) > 0 })
	s.emulator.RegisterCsiHandler(ansi.Command('?', 0, 'h'), func(params ansi.Params) bool {
		params.ForEach(0, func(_, number int, _ bool) {
			mode := ansi.DECMode(number)
			if (mode == ansi.ModeAltScreen || mode == ansi.ModeAltScreenSaveCursor) && !s.emulator.IsAltScreen() {
				s.behind = s.drawMain()
			}
		})
		return false
	})
	s.emulator.RegisterEscHandler('c', func() bool {
		s.pen, s.margins = uv.Style{}, ""
		return false
	})
}

// Feed takes output, and returns as much of it as ends in a whole character or
// sequence. The rest comes with the next call, so that a viewer can join between any two.
func (s *Screen) Feed(output []byte) []byte {
	data := slices.Concat(s.partial, output)
	end := 0
	for i := len(s.partial); i < len(data); i++ {
		if s.splitter.Advance(data[i]); s.splitter.State() == parser.GroundState {
			end = i + 1
		}
	}
	if len(data)-end > maxSequence {
		end = len(data)
	}
	s.partial = data[end:]
	s.emulate(data[:end])
	return data[:end]
}

// emulate survives a fault in the emulator, which would otherwise take the learner's shell with it.
func (s *Screen) emulate(output []byte) {
	defer func() { _ = recover() }()
	_, _ = s.emulator.Write(output)
}

// Resize changes the grid.
func (s *Screen) Resize(cols, rows int) {
	if cols == s.emulator.Width() && rows == s.emulator.Height() {
		return
	}
	// The emulator would cut off the newest lines, where a terminal scrolls the oldest away.
	if over := s.emulator.CursorPosition().Y + 1 - rows; over > 0 && !s.emulator.IsAltScreen() {
		s.emulate([]byte(ansi.ScrollUp(over)))
	}
	s.emulator.Resize(cols, rows)
	s.margins = ""
}

// Redraw returns output that brings any terminal of this size to the present state.
func (s *Screen) Redraw() []byte {
	out := bytes.NewBufferString(ansi.ResetInitialState)
	if s.emulator.IsAltScreen() {
		out.Write(s.behind)
		out.WriteString(ansi.SetModeAltScreenSaveCursor)
		for y := range s.emulator.Height() {
			out.WriteString(ansi.CursorPosition(1, y+1) + render(s.row(y)))
		}
	} else {
		out.Write(s.drawMain())
	}
	out.WriteString(s.margins + s.placeCursor() + s.pen.String())
	for _, mode := range slices.Sorted(maps.Keys(s.modes)) {
		switch on := s.modes[mode]; {
		case on == restored[mode]:
		case on:
			out.WriteString(ansi.SetMode(mode))
		default:
			out.WriteString(ansi.ResetMode(mode))
		}
	}
	return out.Bytes()
}

func (s *Screen) drawMain() []byte {
	var out bytes.Buffer
	for _, line := range s.emulator.Scrollback().Lines() {
		fmt.Fprint(&out, render(line), "\r\n")
	}
	for y := range s.emulator.Height() {
		if y > 0 {
			out.WriteString("\r\n")
		}
		out.WriteString(render(s.row(y)))
	}
	out.WriteString(s.placeCursor())
	return out.Bytes()
}

func (s *Screen) placeCursor() string {
	cursor := s.emulator.CursorPosition()
	return ansi.CursorPosition(cursor.X+1, cursor.Y+1)
}

func (s *Screen) row(y int) uv.Line {
	line := make(uv.Line, s.emulator.Width())
	for x := range line {
		if cell := s.emulator.CellAt(x, y); cell != nil {
			line[x] = *cell
		}
	}
	return line
}

// render leaves out trailing blanks, which would be copied with a selection.
func render(line uv.Line) string {
	for len(line) > 0 && line[len(line)-1].Equal(&uv.EmptyCell) {
		line = line[:len(line)-1]
	}
	return line.Render()
}
