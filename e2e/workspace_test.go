package e2e

import (
	"path/filepath"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const codeBrief = "Taint worker-1 with `mine=yes:NoSchedule`.\n\n" +
	"```sh\necho \"ran <b>$((6*7))\" |\n  tr b i\n```\n\n" +
	"```yaml\n# why\nkey: \"a < b\"\nreplicas: 2\n```\n"

// The stories share one page.
func TestTheWorkspace(t *testing.T) {
	t.Parallel()
	dir := writeMission(t, t.TempDir(), smallMission+"    hints: [First., Second.]\nanswers: [{name: a, passes: true, run: 'kubectl taint node worker-1 mine=yes:NoSchedule'}]\n")
	write(t, filepath.Join(dir, "brief.md"), codeBrief)
	s := serve(t, "--missions", dir)
	b := open(t, s)
	b.start("my-own")
	for _, story := range []func(*tab, *site){codeIsCopiedAndRun, eachTabHasItsOwnShell, panesKeepTheirSizes, theKeyboardReachesEverything, helpComesOnRequest} {
		story(b, s)
	}
}

func codeIsCopiedAndRun(b *tab, _ *site) {
	b.click("#brief p > code")
	b.until("navigator.clipboard.readText()", "^mine=yes:NoSchedule$")
	b.see("#toast", "Copied")
	b.click("#brief .code:last-child [data-copy]")
	b.until("navigator.clipboard.readText()", "^# why\nkey: \"a < b\"\nreplicas: 2$")
	wantEqual(b.t, "the colours of a comment, a key, a string and a number",
		b.js(`new Set([...document.querySelectorAll("#brief .code:last-child code span")].map((span) => getComputedStyle(span).color)).size`), "4")
	b.count("#brief [data-run]", 1)

	b.click("#terminal")
	b.keys("half typed")
	b.click("#brief [data-run]")
	b.shows(`^ran <i>42$`)
	b.keys("vim\r")
	b.shows("VIM - Vi")
	b.click("#brief [data-run]")
	b.see("#toast", "A full-screen program has the terminal")
	b.click("#terminal")
	b.keys(":q\r")
	b.shows(`^ran <i>42$`)
}

func eachTabHasItsOwnShell(b *tab, _ *site) {
	b.keys("clear; name=first; echo set\r")
	b.shows(`\Aset`)
	for _, name := range []string{"second", "third"} {
		b.click("#new-terminal")
		b.shows(`\Alearner@workstation:~\$\s*\z`)
		b.keys("name=" + name + "; echo I am $name\r")
		b.shows("^I am " + name)
	}
	b.click("#terminal-tab-2")
	b.reconnect("reload")
	b.shows("^I am second")
	b.count("#terminal-tabs [role=tab]", 3)
	b.inspect("tabs")

	b.keys("exit\r")
	b.count("#terminal-tab-2", 0)
	b.shows("^I am third")
	b.click("#close-terminal")
	b.count("#terminal-tabs [role=tab]", 1)
	b.keys("echo I am $name\r")
	b.shows("^I am first")
	b.until(`fetch("/terminals").then((response) => response.json())`, "^1$")
}

func panesKeepTheirSizes(b *tab, _ *site) {
	const sizes = `["#brief", "#inspector"].map((pane) => document.querySelector(pane).offsetWidth) + "," + document.querySelector("#map-pane").offsetHeight`
	usual, columns := b.js(sizes), b.js(xterm+".cols")
	if n, _ := strconv.Atoi(columns); n < 80 {
		b.t.Errorf("a laptop's terminal has %s columns", columns)
	}
	for pane, by := range map[string][2]float64{"brief": {106, 0}, "inspector": {-60, 0}, "map-pane": {0, -66}} {
		x, y := b.centre(".splitter[aria-controls=" + pane + "]")
		for _, event := range []input.DispatchMouseEventParams{{Type: "mousePressed", X: x, Y: y}, {Type: "mouseMoved", X: x + by[0], Y: y + by[1]}, {Type: "mouseReleased", X: x + by[0], Y: y + by[1]}} {
			event.Button, event.ClickCount = "left", 1
			_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, event)
			check(b.t, err)
		}
	}
	b.until(sizes, "^400,380,200$")
	b.reconnect("reload")
	b.until(sizes, "^400,380,200$")
	b.keys("clear; stty size\r")
	b.shows(`\A` + b.until(xterm+`.rows + " " + `+xterm+`.cols`, ` [56]\d$`) + "$")

	b.js(`document.querySelector(".splitter").focus()`)
	b.keys(kb.ArrowLeft)
	b.until(sizes, "^374,")
	b.js(`document.querySelectorAll(".splitter").forEach((splitter) => splitter.dispatchEvent(new MouseEvent("dblclick")))`)
	b.until(sizes, "^"+usual+"$")
}

func theKeyboardReachesEverything(b *tab, _ *site) {
	b.run("clear; k run solo --image nginx")
	b.count(".chip[data-state=running]", 1)
	b.keys(kb.F6)
	b.focused("#panel-checks")
	b.keys(kb.F6 + kb.ArrowRight + "\r")
	b.until("navigator.clipboard.readText()", "^mine=yes:NoSchedule$")
	b.keys(kb.F6 + kb.ArrowRight + "\r")
	b.see("#forecast", "evicted from cp-1")
	b.keys(kb.End + kb.ArrowUp)
	b.focused("#nodes button")
	b.keys(kb.End + "\r")
	b.see("#why-summary", "solo is on worker-")
	b.keys("\t")
	b.focused(".splitter")
	b.keys(kb.F6)
	b.focused(".xterm-helper-textarea")
	b.js(`document.querySelector("#tab-why").focus()`)
	b.keys(kb.ArrowLeft + "\t\t")
	b.focused("#hint-tainted")
}

func helpComesOnRequest(b *tab, s *site) {
	b.keys("\r")
	b.see(".hint", "First.")
	b.count(".hint", 1)
	wantEqual(b.t, "that the solution is in the page unasked", b.js(`document.body.innerHTML.includes("taint node worker-1")`), "false")
	b.click("#ask-solution")
	b.inspect("ask-solution")
	b.click("#confirm-solution [data-post]")
	b.see("#asked-solution", "kubectl taint node worker-1")
	b.inspect("solution")
	b.click("#asked-solution [data-run]")
	b.click("#connect")
	b.inspect("own-tools")
	b.keys(kb.Escape)
	b.do(chromedp.EmulateViewport(1000, 700))
	b.inspect("narrow")
	b.click(allDone)
	b.see("#saw-solution", "Seen")
	b.see("#timeline", "The solution was shown")
	wantIn(b.t, s.get("/attempts").Words("#past tbody"), "My own", "Passed", "Seen")
}
