package history_test

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/history"
)

// These tests cover the orders and damage that a real cluster cannot be made to give on demand.

type log string

func (l log) ReadAudit(_ context.Context, offset int64) (io.ReadCloser, error) {
	return io.NopCloser(strings.NewReader(string(l[offset:]))), nil
}

func (log) AwaitAudit(context.Context, int64) error { return nil }

// event is a request that was received at that second, to a path such as "pods/cache/binding?dryRun=All".
func event(second int, user, verb, path string, code int, request, response string) string {
	target, _, _ := strings.Cut(path, "?")
	parts := append(strings.Split(target, "/"), "", "")
	return fmt.Sprintf(`{"kind":"Event","level":"RequestResponse","requestReceivedTimestamp":"2000-01-01T00:00:%02d.000000Z",`+
		`"user":{"username":%q},"verb":%q,"requestURI":"/%s","objectRef":{"namespace":"shop","resource":%q,"name":%q,"subresource":%q},`+
		`"responseStatus":{"code":%d},"requestObject":%s,"responseObject":%s}`+"\n",
		second, user, verb, path, parts[0], parts[1], parts[2], code, request, response)
}

func pod(uid, node string) string {
	return fmt.Sprintf(`{"kind":"Pod","metadata":{"name":"cache","uid":%q},"spec":{"nodeName":%q}}`, uid, node)
}

func node(revision int, taints string) string {
	return fmt.Sprintf(`{"kind":"Node","metadata":{"name":"n","resourceVersion":"%d"},"spec":{"taints":[%s]}}`, revision, taints)
}

var story = []string{
	event(1, "learner", "create", "pods/cache", 201, "{}", pod("first", "")),
	event(2, history.Scheduler, "create", "pods/cache/binding", 201, `{"metadata":{"uid":"first"},"target":{"name":"n"}}`, "{}"),
	event(3, "learner", "delete", "pods/cache", 200, `{"dryRun":["All"]}`, pod("first", "n")),
	event(4, "learner", "create", "pods/cache/eviction", 201, `{"deleteOptions":{"dryRun":["All"]}}`, "{}"),
	event(5, "learner", "create", "pods/cache/eviction", 429, "{}", "{}"),
	event(6, "learner", "patch", "nodes/n?dryRun=All", 200, "[]", node(1, `{"key":"k"}`)),
	event(7, "learner", "patch", "nodes/n", 200, "[]", node(9, `{"key":"k"}`)),
	event(8, history.TaintEvictor, "delete", "pods/cache", 200, "{}", pod("first", "n")),
	event(9, "system:node:n", "delete", "pods/cache", 200, "{}", pod("first", "n")),
	event(10, "learner", "patch", "nodes/n", 200, "[]", node(10, "")),
	event(11, "learner", "create", "pods/cache", 201, "{}", pod("second", "n")),
	event(12, "learner", "create", "pods/cache/eviction", 201, "{}", "{}"),
}

func read(t *testing.T, lines ...string) *history.History {
	t.Helper()
	h := history.New()
	if err := h.CatchUp(t.Context(), log(strings.Join(lines, ""))); err != nil {
		t.Fatal(err)
	}
	return h
}

func tell(h *history.History) (told string) {
	act := func(a *history.Act) string {
		if a == nil {
			return "never"
		}
		return fmt.Sprint("at ", a.At.Second(), " by ", a.By)
	}
	for _, life := range h.Lives("shop") {
		told += fmt.Sprintf("%s on %s: placed %s, removed %s\n", life.UID, life.At(time.Now()).Spec.NodeName, act(life.Placed), act(life.Removed))
	}
	for _, spell := range h.Node("n").Spells(func(taint corev1.Taint) bool { return taint.Key == "k" }) {
		told += fmt.Sprintf("tainted from %d to %d\n", spell.From.Second(), spell.Until.Second())
	}
	return told
}

func TestTheStoryIsTheSameInWhateverOrderItWasLogged(t *testing.T) {
	const want = "first on n: placed at 2 by " + history.Scheduler + ", removed at 8 by " + history.TaintEvictor + "\n" +
		"second on n: placed at 11 by learner, removed at 12 by learner\n" +
		"tainted from 7 to 10\n"
	lines, random := slices.Clone(story), rand.New(rand.NewPCG(1, 2))
	for range 200 {
		if h := read(t, lines...); tell(h) != want || h.HasGap() {
			t.Fatalf("the log\n%s\ntells\n%swant\n%s", lines, tell(h), want)
		}
		random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	}
}

func TestDamageIsAGap(t *testing.T) {
	for _, damage := range []string{cluster.AuditGap, story[1][:40] + "\n"} {
		if !read(t, story[0], damage, story[2]).HasGap() {
			t.Errorf("%q is no gap", damage)
		}
	}
}

func TestAnUnfinishedLineWaits(t *testing.T) {
	h := read(t, story[0], story[1][:40])
	if err := h.CatchUp(t.Context(), log(story[0]+story[1])); err != nil {
		t.Fatal(err)
	}
	if h.HasGap() || h.Lives("shop")[0].Node != "n" {
		t.Errorf("the history has a gap (%v), or no binding:\n%s", h.HasGap(), tell(h))
	}
}

func FuzzHistory(f *testing.F) {
	for _, line := range story {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		h := read(t, story[0], line, "\n")
		if want := int64(len(story[0]) + len(line) + 1); h.Offset() != want || tell(h) == "" {
			t.Errorf("%d of %d bytes were read, and tell %q", h.Offset(), want, tell(h))
		}
	})
}
