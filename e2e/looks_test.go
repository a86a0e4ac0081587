package e2e

import (
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// violations lists what axe-core rates serious or worse. The page may change under it, so each must be found twice.
const violations = `(async () => {
	const find = async () => {
		await Promise.allSettled(document.getAnimations().filter((a) => a.effect.getTiming().iterations === 1).map((a) => a.finished));
		const {violations} = await axe.run({resultTypes: ["violations"], preload: false});
		return violations.filter((v) => ["serious", "critical"].includes(v.impact)).flatMap((v) => v.nodes.map((n) => v.id + " at " + n.target + ": " + n.failureSummary));
	};
	const first = await find();
	return first.length ? (await find()).filter((again) => first.includes(again)).join("\n") : "";
})()`

// inspect checks the page as it stands, dark and light: it must be accessible, and no wider than the window.
func (b *tab) inspect(name string) {
	b.t.Helper()
	axe, err := os.ReadFile("../web/node_modules/axe-core/axe.min.js")
	if err != nil {
		b.t.Fatalf(`%v; "make test-tools" installs it`, err)
	}
	for _, scheme := range []string{"dark", "light"} {
		b.emulate("prefers-color-scheme", scheme)
		b.js("document.fonts.ready")
		b.shoot(name + "-" + scheme)
		if found := b.js("(globalThis.axe ?? (() => {" + string(axe) + "\n})(), " + violations + ")"); found != "" {
			b.t.Errorf("%s, %s:\n%s", name, scheme, found)
		}
	}
	wantEqual(b.t, "that "+name+" fits the window", b.js("document.documentElement.scrollWidth <= innerWidth"), "true")
}

func (b *tab) emulate(feature, value string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
	check(b.t, err)
}

// shoot saves the screen in the folder that SCREENSHOTS names.
func (b *tab) shoot(name string) {
	b.t.Helper()
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
		check(b.t, err)
		write(b.t, filepath.Join(dir, b.t.Name(), name+".png"), string(picture))
	}
}
