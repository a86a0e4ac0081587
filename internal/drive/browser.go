package drive

import (
	"context"
	"fmt"

	"github.com/chromedp/chromedp"
)

// Chromium starts a headless browser with a laptop's screen, and returns the context of its tab.
func Chromium(ctx context.Context) (tab context.Context, stop func(), err error) {
	ctx, stopProcess := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("disable-gpu", true), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))...)
	tab, stopTab := chromedp.NewContext(ctx)
	stop = func() {
		stopTab()
		stopProcess()
	}
	if err := chromedp.Do(tab, chromedp.EmulateViewport(1280, 720)); err != nil {
		stop()
		return nil, nil, fmt.Errorf("start Chromium (scripts/install-test-tools installs it): %w", err)
	}
	return tab, stop, nil
}

// Eval returns the value of a JavaScript expression, or of the promise that it gives.
func Eval[Value any](tab context.Context, expression string) (Value, error) {
	return chromedp.Run(tab, chromedp.Evaluate[Value](expression, chromedp.EvalAwaitPromise))
}
