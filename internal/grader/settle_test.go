package grader

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
)

// quiet is a cluster whose audit log never grows. These tests are of the waiting alone, on synctest's clock.
type quiet struct{ cluster.Cluster }

func (quiet) AwaitAudit(ctx context.Context, _ int64) error {
	<-ctx.Done()
	return ctx.Err()
}

func TestAVerdictOutwaitsARestartOfTheAPIServer(t *testing.T) {
	unmet := []Result{{Status: Unmet, Observed: "up"}}
	down := Report{Results: []Result{{Status: Unmet}}, polled: true, outage: true, patience: restartTime}
	starting := Report{Results: unmet, polled: true, Settling: true}
	solved := Report{Results: []Result{{Status: Met}}, polled: true}
	type phase struct {
		until  int
		report Report
	}
	flapping := []phase{{40, down}, {50, starting}, {90, down}, {100, starting}, {140, down}, {150, starting}, {190, down}}
	for name, c := range map[string]struct {
		// phases end at those seconds, and then it is solved.
		phases []phase
		passes bool
		by     time.Duration
	}{
		"away for 100 s":                 {[]phase{{100, down}}, true, 105 * time.Second},
		"goes away late":                 {[]phase{{40, starting}, {110, down}}, true, 115 * time.Second},
		"comes back before its pods":     {[]phase{{70, down}, {100, starting}}, true, 105 * time.Second},
		"stays away":                     {[]phase{{1000, down}}, false, restartTime + 5*time.Second},
		"keeps going away":               {flapping, false, restartTime + SettleLimit + 5*time.Second},
		"is up, and nothing settles":     {[]phase{{1000, starting}}, false, SettleLimit + 5*time.Second},
		"is up, and the answer is wrong": {[]phase{{1000, Report{Results: unmet}}}, false, 5 * time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			report := (&Grader{cluster: quiet{}}).Settle(t.Context(), func(context.Context) Report {
				for _, p := range c.phases {
					if time.Since(began) < time.Duration(p.until)*time.Second {
						return p.report
					}
				}
				return solved
			})
			if took := time.Since(began); report.Passed() != c.passes || took > c.by {
				t.Errorf("%s: passed is %t after %v; want %t by %v", name, report.Passed(), took, c.passes, c.by)
			}
		})
	}
}
