package thrift

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

func TestItHurriesForAWhileAfterEachCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wantThreads := func(after time.Duration, want int) {
			t.Helper()
			time.Sleep(after)
			synctest.Wait()
			if got := runtime.GOMAXPROCS(0); got != want {
				t.Errorf("it has %d threads, not %d", got, want)
			}
		}
		calls := make(chan struct{})
		Hurry()
		go Keep(t.Context(), calls)
		wantThreads(time.Minute, 1)
		for range 3 {
			calls <- struct{}{}
			wantThreads(1500*time.Millisecond, 2)
		}
		wantThreads(time.Second, 1)
	})
}
