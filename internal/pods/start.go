package pods

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"time"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/pause"
	"github.com/kubedrome/kubedrome/internal/pods/keeper"
)

// start is one call of Ensure. What it has achieved stays when it is called off, and the next goes on from there.
type start struct {
	*Site
	keeper.Order
	volume volume
	// told is what the learner was told last, and isCramped whether this start counts as waiting for room.
	told      string
	isCramped bool
	failures  int
}

// Ensure implements child.Remote.
func (s *Site) Ensure(ctx context.Context, policy limit.Policy, spec child.Spec, config json.RawMessage) (token string, err error) {
	if b, _ := s.peek(nameOf(spec.Dir)); b.link != nil && !b.link.hasClosed() {
		return b.token, nil
	}
	st := &start{Site: s, Order: keeper.Order{Spec: spec, Policy: policy, Config: config}}
	defer st.setCramped(false)
	if err := st.awaitAdmission(ctx); err != nil {
		return "", err
	} else if st.volume, err = s.volumeFor(ctx, spec); err != nil {
		return "", err
	}
	for {
		l, err := st.reach(ctx)
		if err != nil {
			return "", err
		}
		token, err := st.begin(ctx, l)
		if err == nil {
			return token, nil
		}
		// Only the loss of the link is worth another try.
		lost := l.hasClosed() || !pause.For(ctx, 100*time.Millisecond) || l.hasClosed()
		if l.close(); !lost || ctx.Err() != nil {
			return "", errors.Join(err, ctx.Err())
		}
	}
}

// begin starts the child, unless it runs already, and makes the link its own.
func (st *start) begin(ctx context.Context, l *link) (token string, err error) {
	state, err := l.ask(keeper.State, st.Spec.Home.Inside, nil)
	if err != nil {
		return "", err
	} else if state.Token == "" {
		if state.Token, err = st.launch(ctx, l, state.Filled); err != nil {
			// No Pod is left whose child could not start.
			if _, refused := errors.AsType[refusal](err); refused {
				err = errors.Join(err, st.deletePods(st.volume.Name))
			}
			return "", err
		}
	}
	if err := l.listen(st.Spec.Sockets); err != nil {
		return "", err
	}
	st.with(st.volume.Name, func(b *box) { b.link, b.token = l, state.Token })
	go st.mourn(st.volume.Name, l)
	// Only now, so that no Refresh falls between.
	return state.Token, l.sendMarks()
}

func (st *start) launch(ctx context.Context, l *link, filled bool) (token string, err error) {
	spec := st.Spec
	if !filled && st.volume.Filled {
		if err := st.volume.lost(spec, "is empty, as one is that does not follow its Pod to another node"); err != nil {
			return "", refusal(err.Error())
		}
	}
	if !filled {
		if err := l.fill(ctx, spec.Home.Host, spec.Home.Inside); err != nil {
			return "", err
		}
	}
	if !st.volume.Filled {
		st.volume.Filled = true
		if err := st.volume.write(spec.Dir); err != nil {
			return "", err
		}
	}
	for _, m := range spec.Mounts {
		if isDir(m.Host) {
			if err := l.fill(ctx, m.Host, m.Inside); err != nil {
				return "", err
			}
		}
	}
	answer, err := l.ask(keeper.Start, "", asJSON(st.Order))
	return answer.Token, err
}

// mourn notes the end of a link that nobody has ended.
func (s *Site) mourn(volume string, l *link) {
	<-l.closed
	s.mu.Lock()
	defer s.mu.Unlock()
	if b := s.boxes[volume]; b != nil && b.link == l {
		words := l.reading.Load().LastWords
		slog.Warn("a sandbox's Pod has ended or is out of reach", "pod", l.pod)
		b.link, b.last = nil, child.Reading{Lost: time.Now(), LastWords: cmp.Or(words, "its Pod was lost")}
	}
}
