package e2e

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/kubedrome/kubedrome/internal/drive"
)

// tab is a signed-in browser tab. Its methods fail the test.
type tab struct {
	t   *testing.T
	ctx context.Context //nolint:containedctx // To chromedp, the context is the tab.
	// asked counts the times that the browser asked before leaving. The answer is yes.
	asked atomic.Int32
}

// recordSockets lets a test cut the terminal's socket, and count the input that the page sends.
const recordSockets = `
	globalThis.sockets = [];
	globalThis.bytesTyped = 0;
	globalThis.WebSocket = class extends WebSocket {
		constructor(url) { super(url); sockets.push(this); }
		send(data) { bytesTyped += data.byteLength ?? 0; super.send(data); }
	};`

func open(t *testing.T, s *site) *tab {
	t.Helper()
	ctx, stop, err := drive.Chromium(context.WithoutCancel(t.Context()))
	check(t, err)
	b := &tab{t: t, ctx: ctx}
	var listeners sync.WaitGroup
	t.Cleanup(func() {
		if t.Failed() {
			b.shoot("failure")
		}
		stop()
		listeners.Wait()
	})
	dialogs, console := chromedp.Events(ctx, page.JavascriptDialogOpening), chromedp.Console(ctx)
	listeners.Go(func() {
		for _, err := range dialogs {
			if err == nil {
				b.asked.Add(1)
				_, _ = chromedp.Call(ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
			}
		}
	})
	listeners.Go(func() {
		for message, err := range console {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Errorf("the page reports: %s", message.Text)
			}
		}
	})

	_, err = chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: recordSockets})
	check(t, err)
	_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	check(t, err)
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err = chromedp.CallBrowser(ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted,
		})
		check(t, err)
	}
	b.do(chromedp.Navigate(s.Link))
	return b
}

func (b *tab) patient() context.Context {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	b.t.Cleanup(cancel)
	return ctx
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.patient(), actions...))
}

// js returns an expression's value as text.
func (b *tab) js(expression string) string {
	b.t.Helper()
	return b.until(expression, "")
}

// until waits, through page loads, for an expression's value to match the pattern.
func (b *tab) until(expression, pattern string) (value string) {
	b.t.Helper()
	ctx := b.patient()
	check(b.t, drive.Until(ctx, func() (err error) {
		value, err = drive.Eval[string](ctx, "(async () => String(await ("+expression+")))()")
		if err == nil && !regexp.MustCompile(pattern).MatchString(value) {
			return fmt.Errorf("want %s to match %s, and it is:\n%s", expression, pattern, value)
		}
		return err
	}))
	return value
}

// see waits for an element that is visible and has those words.
func (b *tab) see(selector, words string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility()).map((e) => "|" + e.innerText)`, selector),
		`(?s)\|.*`+regexp.QuoteMeta(words))
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.see(selector, "")
	b.until("document.readyState", "complete") // Until then the button's script may not have run.
	// By position, since an event may replace the element between finding and pressing it.
	b.do(chromedp.MouseClickXY(b.centre(selector)))
}

func (b *tab) centre(selector string) (left, top float64) {
	b.t.Helper()
	x, y, _ := strings.Cut(b.js(fmt.Sprintf(`{
		find() {
			const element = document.querySelector(%q);
			element.scrollIntoView({block: "nearest"});
			const box = element.getBoundingClientRect();
			return [box.x + box.width / 2, box.y + box.height / 2];
		}}.find()`, selector)), ",")
	left, _ = strconv.ParseFloat(x, 64)
	top, _ = strconv.ParseFloat(y, 64)
	return left, top
}

// count waits until just that many visible elements match.
func (b *tab) count(selector string, n int) {
	b.t.Helper()
	b.until(fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility()).length`, selector), fmt.Sprintf("^%d$", n))
}

// focused waits until the focus is on an element that matches.
func (b *tab) focused(selector string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`document.activeElement.matches(%q) || document.activeElement.outerHTML.slice(0, 200)`, selector), "^true$")
}

// run enters a command in the terminal that shows.
func (b *tab) run(command string) {
	b.t.Helper()
	b.click("#terminal")
	b.paste(command)
	b.keys("\r")
}

// start starts a mission from the list, and waits for the prompt.
func (b *tab) start(mission string) {
	b.t.Helper()
	b.click("#mission-" + mission + " .button")
	b.awaitShell()
}

// awaitReconnection also waits for the cluster, since until then its progress covers the terminal.
func (b *tab) awaitReconnection() {
	b.t.Helper()
	b.until(`document.querySelectorAll("#offline[hidden], #terminal-notice[hidden], #status[data-ready]").length`, "3")
}

func (b *tab) awaitShell() {
	b.t.Helper()
	b.focused(".xterm-helper-textarea")
	b.until(`document.querySelector("`+drive.Ready+`") !== null`, "true")
	b.shows(`\S`)
}

const (
	xterm  = `(await import("/static/terminals.js")).activeShell().terminal`
	screen = `((t) => Array.from({length: t.rows}, (_, y) => t.buffer.active.getLine(t.buffer.active.baseY + y).translateToString().trimEnd()).join("\n"))(` + xterm + `)`
)

// shows waits for the terminal's screen to match the pattern, and returns the screen.
func (b *tab) shows(pattern string) string {
	b.t.Helper()
	return b.until(`document.querySelector("#terminal") && `+screen, "(?m)"+pattern)
}

// keys types as a keyboard does. chromedp would send a key's character even after the page has taken the key.
func (b *tab) keys(text string) {
	b.t.Helper()
	for _, r := range text {
		events := kb.Encode(r)
		down, up := *events[0], *events[len(events)-1]
		down.Text = events[1].Text
		b.press(down, up)
	}
}

func (b *tab) press(events ...input.DispatchKeyEventParams) {
	b.t.Helper()
	for _, event := range events {
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, event)
		check(b.t, err)
	}
}

// chord presses a letter with Ctrl, and with Shift too if it is a capital.
func (b *tab) chord(letter rune) {
	b.t.Helper()
	capital := strings.ToUpper(string(letter))
	key := input.DispatchKeyEventParams{Key: string(letter), Code: "Key" + capital, WindowsVirtualKeyCode: int64(capital[0]), Modifiers: int64(chromedp.ModifierCtrl)}
	if key.Key == capital {
		key.Modifiers |= int64(chromedp.ModifierShift)
	}
	for _, key.Type = range []input.DispatchKeyEventType{input.DispatchKeyEventTypeRawKeyDown, input.DispatchKeyEventTypeKeyUp} {
		b.press(key)
	}
}

func (b *tab) paste(text string) {
	b.t.Helper()
	b.js(fmt.Sprintf("navigator.clipboard.writeText(%q)", text))
	b.chord('V')
}
