package pool_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/pool"
)

// These tests are of the queueing alone, on synctest's clock. e2e has the pool on real clusters.

const makeTime, destroyTime, rest = 30 * time.Second, 2 * time.Second, 10 * time.Second

var usual, unusual = []cluster.Node{{Name: "usual"}}, []cluster.Node{{Name: "unusual"}}

type yard struct {
	*pool.Pool[string]
	live, begun  atomic.Int32
	broken, busy atomic.Bool
}

// newYard fails the test if there are ever more than most clusters, or if any outlasts it.
func newYard(t *testing.T, warm, most int) *yard {
	y := &yard{}
	y.Pool = pool.New(pool.Options[string]{
		Warm: warm, WarmNodes: usual, Max: most, Rest: rest,
		Make: func(ctx context.Context, nodes []cluster.Node, step func(string)) (string, error) {
			if y.begun.Add(1); int(y.live.Add(1)) > most {
				t.Errorf("there are over %d clusters", most)
			}
			step("making")
			select {
			case <-time.After(makeTime):
			case <-ctx.Done():
			}
			if ctx.Err() != nil || y.broken.Load() {
				time.Sleep(destroyTime)
				y.live.Add(-1)
				return "", errors.New("no luck")
			}
			if y.busy.Load() {
				y.live.Add(-1)
				return "", cluster.ErrSlow
			}
			return nodes[0].Name, nil
		},
		Destroy: func(string) {
			time.Sleep(destroyTime)
			y.live.Add(-1)
		},
	}, 0)
	t.Cleanup(func() {
		if y.Close(); y.live.Load() != 0 {
			t.Errorf("%d clusters are left", y.live.Load())
		}
	})
	return y
}

func (y *yard) wantTake(t *testing.T, nodes []cluster.Node, wait time.Duration) string {
	t.Helper()
	began := time.Now()
	got, err := y.Take(t.Context(), nodes, func(cluster.Progress) {})
	if got != nodes[0].Name || err != nil || time.Since(began) != wait {
		t.Errorf("got %q, %v after %v; want %q after %v", got, err, time.Since(began), nodes[0].Name, wait)
	}
	return got
}

func TestASpareIsHandedOverAtOnceAndReplacedAfterARest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		y := newYard(t, 1, 3)
		y.Warm()
		time.Sleep(time.Minute)
		defer y.Release(y.wantTake(t, usual, 0))
		time.Sleep(rest + time.Second)
		defer y.Release(y.wantTake(t, usual, makeTime-time.Second))
	})
}

func TestStockThatABusyMachineCouldNotMakeIsMadeLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		y := newYard(t, 0, 3)
		y.busy.Store(true)
		y.Stock(unusual, 2)
		time.Sleep(5 * time.Minute)
		y.busy.Store(false)
		time.Sleep(5 * time.Minute)
		if ready, coming := y.Stocked(unusual); ready != 2 || coming != 0 {
			t.Errorf("%d are ready, and %d to come", ready, coming)
		}
	})
}

func TestASpareMakesWayForOtherNodes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		y := newYard(t, 1, 1)
		y.Warm()
		time.Sleep(time.Minute)
		y.Release(y.wantTake(t, unusual, destroyTime+makeTime))
	})
}

func TestEachInLineSeesTheirPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		y := newYard(t, 0, 1)
		places := make([][]int, 4)
		var learners sync.WaitGroup
		for i := range places {
			patience := time.Hour
			if i == 2 {
				patience = time.Second
			}
			learners.Go(func() {
				ctx, cancel := context.WithTimeout(t.Context(), patience)
				defer cancel()
				if got, err := y.Take(ctx, usual, func(p cluster.Progress) { places[i] = slices.Compact(append(places[i], p.Place)) }); err == nil {
					y.Release(got)
				}
			})
			synctest.Wait()
		}
		learners.Wait()
		if got, want := fmt.Sprint(places), "[[0] [1 0] [2] [3 2 1 0]]"; got != want {
			t.Errorf("the places were %s, want %s", got, want)
		}
	})
}

func TestAFailedSpareIsNotTriedForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		y := newYard(t, 2, 3)
		y.broken.Store(true)
		y.Warm()
		if time.Sleep(time.Hour); y.begun.Load() != 1 {
			t.Errorf("%d were begun", y.begun.Load())
		}
		y.broken.Store(false)
		y.Release(y.wantTake(t, usual, makeTime))
		if time.Sleep(time.Hour); y.live.Load() != 2 {
			t.Errorf("there are %d spares once it works again", y.live.Load())
		}
	})
}

func TestACrowdKeepsToTheCapAndAllWhoWaitAreServed(t *testing.T) {
	for seed := range uint64(30) {
		synctest.Test(t, func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 1))
			y := newYard(t, random.IntN(3), 1+random.IntN(4))
			var learners sync.WaitGroup
			for range 20 {
				nodes := [][]cluster.Node{usual, usual, unusual}[random.IntN(3)]
				patience := []time.Duration{time.Second, makeTime, 24 * time.Hour}[random.IntN(3)]
				learners.Go(func() {
					ctx, cancel := context.WithTimeout(t.Context(), patience)
					defer cancel()
					got, err := y.Take(ctx, nodes, func(cluster.Progress) {})
					if err == nil {
						time.Sleep(time.Minute)
						y.Release(got)
					}
					if got != nodes[0].Name && (err == nil || patience > time.Hour) {
						t.Errorf("seed %d: wanted %s, and got %q, %v", seed, nodes[0].Name, got, err)
					}
				})
				time.Sleep(time.Duration(random.IntN(60)) * time.Second)
			}
			learners.Wait()
		})
	}
}

func TestStockIsMadeOnceAndExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		y := newYard(t, 1, 10)
		want := func(nodes []cluster.Node, ready, coming int) {
			t.Helper()
			synctest.Wait()
			if r, c := y.Stocked(nodes); r != ready || c != coming {
				t.Errorf("%s has %d ready and %d to come, want %d and %d", nodes[0].Name, r, c, ready, coming)
			}
		}
		y.Stock(unusual, 3)
		want(unusual, 0, 3)
		time.Sleep(4 * makeTime)
		want(usual, 1, 0)
		y.Stock(unusual, 3)
		want(unusual, 3, 0)

		if spare, _ := y.Spare(unusual); spare != "unusual" {
			t.Errorf("the spare is %q", spare)
		}
		y.live.Add(-1)
		if spare, ok := y.Spare([]cluster.Node{{Name: "other"}}); ok {
			t.Errorf("other nodes got the spare %q", spare)
		}
		time.Sleep(time.Hour)
		want(unusual, 2, 0)
		time.Sleep(pool.StockLife)
		want(unusual, 0, 0)
		want(usual, 1, 0)
	})
}
