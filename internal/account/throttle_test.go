package account

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestTriesComeBackOneAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limits := newThrottle()
		tries := func() (n int) {
			for errors.Is(limits.try(guesser{username: "a"}, func() bool { return false }), ErrWrong) {
				n++
			}
			return n
		}
		for _, step := range []struct {
			wait time.Duration
			want int
		}{{0, 10}, {59 * time.Second, 0}, {time.Second, 1}, {3 * time.Minute, 3}, {24 * time.Hour, 10}} {
			if time.Sleep(step.wait); tries() != step.want {
				t.Errorf("after another %v, want %d tries", step.wait, step.want)
			}
		}
	})
}

func TestAFloodFromOneAddressHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limits, release := newThrottle(), make(chan struct{})
		for range mostInLine {
			go limits.inTurn(t.Context(), "flooder", func() error { <-release; return nil }) //nolint:errcheck // Only the two below matter.
		}
		synctest.Wait()
		if err := limits.inTurn(t.Context(), "flooder", func() error { return nil }); !errors.Is(err, ErrThrottled) {
			t.Errorf("one more from that address gives %v", err)
		}
		if err := limits.inTurn(t.Context(), "another", func() error { return nil }); err != nil {
			t.Errorf("another address gets %v", err)
		}
		close(release)
		if synctest.Wait(); len(limits.lines) > 0 {
			t.Errorf("%d addresses are remembered", len(limits.lines))
		}
	})
}
