package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// The stories share one page, and each leaves the shell at its prompt.
func TestTheTerminal(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := open(t, s)
	b.start("playground")
	for _, story := range []func(*tab, *site){
		vimSurvivesAReloadAndADroppedSocket,
		reconnectingTypesNothing,
		theSizeFollowsTheGrid,
		pasteIsExact,
		ctrlCCopiesOrInterrupts,
		aFloodIsHeldBack,
		kubectlCompletes,
		anEndedShellCanBeReplaced,
	} {
		story(b, s)
		b.keys("clear; echo clean-$?\r")
		b.shows(`\Aclean-0\n.*\$$`)
	}
}

// reconnect returns once the new socket's redraw is on the screen.
func (b *tab) reconnect(how string) {
	b.t.Helper()
	if how == "reload" {
		b.do(chromedp.Reload())
		b.awaitShell()
		return
	}
	count := b.js("sockets.at(-1).close(), sockets.length + 1")
	b.until(`sockets.length + " " + document.querySelector("#terminal-notice").hidden`, count+" true")
}

func (b *tab) wantFile(s *site, name, want string) {
	b.t.Helper()
	got, err := os.ReadFile(s.home(name))
	check(b.t, err)
	if string(got) != want {
		b.t.Errorf("%s has %d bytes, beginning %.200q; want %d, beginning %.200q", name, len(got), got, len(want), want)
	}
}

func vimSurvivesAReloadAndADroppedSocket(b *tab, s *site) {
	b.keys("echo before-vim; vim pod.yaml\r")
	b.shows(`pod.yaml.*New`)
	b.keys("imetadata:\r\tname: first")
	before := b.shows(`(?s)2   name: first.*INSERT.*2,14`)
	for _, how := range []string{"reload", "drop"} {
		b.reconnect(how)
		wantEqual(b.t, "the screen after a "+how, b.shows("INSERT"), before)
	}
	wantEqual(b.t, "the times the browser asked before leaving", b.asked.Load(), 1)
	b.inspect("vim")
	b.keys(kb.ArrowLeft + kb.End + "\rlabels: {}" + kb.Escape + ":wq\r")
	b.shows(`^before-vim\n.*\$$`)
	b.wantFile(s, "pod.yaml", "metadata:\n  name: first\n  labels: {}\n")
}

func reconnectingTypesNothing(b *tab, _ *site) {
	// Queries for the cursor, the terminal's kind and its colour, whose answers are read once.
	b.keys(`printf '\e[6n\e]11;?\a\e[c'; read -rsd c; echo answered` + "\r")
	before := b.shows(`^answered\n.*\$$`)
	b.reconnect("reload")
	b.reconnect("drop")
	wantEqual(b.t, "the screen", b.shows("answered"), before)
	wantEqual(b.t, "the bytes typed", b.js("bytesTyped"), "0")
}

func theSizeFollowsTheGrid(b *tab, _ *site) {
	grid := xterm + `.rows + " " + ` + xterm + `.cols`
	last := ""
	for _, change := range []func(){
		func() { b.reconnect("reload") },
		func() { b.do(chromedp.EmulateViewport(1600, 900)) },
		func() { b.do(chromedp.EmulateViewport(1067, 600, chromedp.EmulateScale(1.5))) },
		func() {
			b.js(`document.querySelector("#workspace").hidden = true`)
			b.do(chromedp.EmulateViewport(1280, 720))
			b.js(`new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))`)
			b.js(`document.querySelector("#workspace").hidden = false`)
		},
	} {
		change()
		// The grid fills its box, to within the scroll bar and a cell.
		b.until(fmt.Sprintf(`((box, grid) => [box.width - grid.width, box.height - grid.height].every((gap) => gap >= 0 && gap < 24))(
			...["#terminal", ".xterm-screen"].map((s) => document.querySelector(s).getBoundingClientRect())) && %s != %q`, grid, last), "true")
		last = b.js(grid)
		b.click("#terminal")
		b.keys("clear; stty size\r")
		b.shows(`\A` + last + "$")
	}
}

func pasteIsExact(b *tab, s *site) {
	const awkward = `"double" 'single' $HOME $(id) \n ! é 日本語 🙂`
	var yaml strings.Builder
	for i := 0; yaml.Len() < 100<<10; i++ {
		fmt.Fprintf(&yaml, "item-%d:\n  # a comment\n  nested:\n    - text: %s\n", i, awkward)
	}

	b.paste("cat >short <<'END'\n" + awkward + "\nEND\necho saved-$?")
	b.keys("\r")
	b.shows("^saved-0")
	b.wantFile(s, "short", awkward+"\n")

	b.keys("clear; echo reading; cat >by-cat.yaml\r")
	b.shows(`\Areading`)
	b.paste(yaml.String())
	b.chord('d')
	// The prompt, since the kernel may echo the last of a paste after what a command prints next.
	b.shows("learner@workstation")
	b.wantFile(s, "by-cat.yaml", yaml.String())

	b.keys("clear; vim by-vim.yaml; echo saved-$?\r")
	b.shows(`by-vim.yaml.*New`)
	b.keys("i")
	b.shows("INSERT")
	b.paste(strings.TrimSuffix(yaml.String(), "\n"))
	b.keys(kb.Escape + ":wq\r")
	b.shows("^saved-0")
	b.wantFile(s, "by-vim.yaml", yaml.String())
}

func ctrlCCopiesOrInterrupts(b *tab, _ *site) {
	b.keys(`clear; sh -c 'echo "copy \"me\""; exec sleep 600'` + "\r")
	b.shows(`\Acopy "me"`)
	typed := b.js(xterm + `.select(0, ` + xterm + `.buffer.active.baseY, 9), bytesTyped`)
	b.chord('c')
	b.until("navigator.clipboard.readText()", `^copy "me"$`)
	wantEqual(b.t, "the bytes typed", b.js("bytesTyped"), typed)
	b.chord('c')
	b.shows(`\^C\n.*\$$`)
}

func aFloodIsHeldBack(b *tab, _ *site) {
	b.js(`globalThis.received = 0, sockets.at(-1).addEventListener("message", (event) => { received += event.data.byteLength; })`)
	b.keys("yes\r")
	b.until("received > 1e6", "true")
	// A page that stops drawing must get no more than the agent's window, and a read beyond it.
	b.js(`((t) => { globalThis.held = []; t.write = (...args) => held.push(args); })(` + xterm + `)`)
	b.until("held.length > 0", "true")
	b.chord('c')
	b.keys("echo stopped-$?\r")
	undrawn := b.js(`((t) => { delete t.write; held.forEach((args) => t.write(...args)); return held.reduce((sum, [bytes]) => sum + bytes.length, 0) <= 40 << 10; })(` + xterm + `)`)
	wantEqual(b.t, "that the undrawn output was within 40 KiB", undrawn, "true")
	b.shows("^stopped-130")
}

func kubectlCompletes(b *tab, _ *site) {
	b.keys("k desc\t")
	b.shows(`k describe$`)
	b.keys("node cp\t")
	b.shows(`k describe node cp-1$`)
	b.chord('u')
}

func anEndedShellCanBeReplaced(b *tab, _ *site) {
	b.keys("exit\r")
	b.see("#terminal-notice", "The shell has ended.")
	b.click("#terminal-notice button")
	b.shows(`\Alearner@workstation:~\$\s*\z`)
}
