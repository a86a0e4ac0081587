package line

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
)

func TestPlacesGoInOrderPastThoseWhoGiveUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := &Line{Places: 2}
		told, leave := make([][]int, 5), make([]context.CancelFunc, 5)
		for i := range told {
			var ctx context.Context
			ctx, leave[i] = context.WithCancel(t.Context())
			go func() { _ = l.Take(ctx, func(position int) { told[i] = append(told[i], position) }) }()
			synctest.Wait()
		}
		for _, step := range []func(){leave[3], l.Give, l.Give} {
			step()
			synctest.Wait()
		}
		if want := [][]int{nil, nil, {1, 0}, {2}, {3, 2, 1, 0}}; !slices.EqualFunc(told, want, slices.Equal) {
			t.Errorf("they were told %v, want %v", told, want)
		}
		if taken, waiting := l.Count(); taken != 2 || waiting != 0 {
			t.Errorf("%d have a place and %d wait, want 2 and 0", taken, waiting)
		}
	})
}

func TestOneWhoNeedsSeveralPlacesIsNotOvertaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := &Line{Places: 3}
		var order []int
		for i, n := range []int{2, 2, 1} {
			go func() {
				if l.TakeSome(t.Context(), n, func(int) {}) == nil {
					order = append(order, i)
				}
			}()
			synctest.Wait()
		}
		if taken, waiting := l.Count(); taken != 2 || waiting != 2 || len(order) != 1 {
			t.Errorf("%d places are taken by %v and %d wait, want 2 by the first and 2", taken, order, waiting)
		}
		l.GiveSome(1)
		synctest.Wait()
		if want := []int{0, 1}; !slices.Equal(order, want) {
			t.Errorf("they got in as %v, want %v", order, want)
		}
	})
}
