package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded"
	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/line"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/workstation"
)

const (
	gradedMission = "dedicated-node"
	benchMission  = "bench"
	samples       = 40
	// thinkTime lets the grades that follow one change end before the next, as a learner's typing does.
	thinkTime = 300 * time.Millisecond
)

// room is a mission that is open in a browser, with a second hand on its cluster.
type room struct {
	tab     context.Context //nolint:containedctx // To chromedp, the context is the tab.
	station *workstation.Workstation
	client  kubernetes.Interface
	judge   *grader.Grader
	checks  []mission.Check
}

// measureGrading plays the mission on that many nodes, with that many pods beyond its own 7.
func (b *bench) measureGrading(ctx context.Context, s *subject, nodes, crowd int) error {
	attempt, err := s.Start(ctx, benchMission)
	if err != nil {
		return err
	}
	r, err := join(ctx, s)
	if err != nil {
		return err
	}
	tab, stop, err := drive.Chromium(ctx)
	if err != nil {
		return err
	}
	defer stop()
	r.tab = tab
	if err := chromedp.Do(tab, chromedp.Navigate(s.Link), chromedp.Navigate(s.URL+attempt)); err != nil {
		return err
	}

	if _, err := r.command(fmt.Sprintf(`for app in $(seq %d); do
		kubectl create deployment crowd-$app --image nginx --replicas 30 && kubectl rollout status deployment/crowd-$app || exit
	done`, crowd/30))(ctx, 0); err != nil {
		return err
	}
	t := b.timesTable(fmt.Sprintf("In a mission with %d nodes and %d pods", nodes, 7+crowd))
	for _, f := range []struct {
		name string
		take figure
	}{
		{"One grade", r.grade},
		{"Change to check", r.changeToScreen},
		{"Change to map", r.changeToMap},
		{"Why", fetch(s, attempt+"/why?of=shop/deployment/web")},
		{"What if", fetch(s, attempt+"/what-if?node=worker-1&taint=a:NoExecute")},
		{"Timeline", fetch(s, attempt+"/timeline")},
		{"kubectl why", r.command("kubectl why deployment/web -n shop")},
		{"kubectl get pods", r.command("kubectl get pods -n shop")},
	} {
		var times []time.Duration
		for i := range samples {
			took, err := f.take(ctx, i)
			if err != nil {
				return err
			}
			times = append(times, took)
		}
		t.addTimes(f.name, times)
	}
	return nil
}

// sizes serves a copy of the mission, so that it can have more nodes.
func (b *bench) sizes(ctx context.Context) error {
	entry, err := builtIn().Find(gradedMission)
	if err != nil {
		return err
	}
	return inScratch(func(dir string) error {
		for _, size := range []struct{ nodes, crowd int }{{3, 0}, {20, 300}} {
			files := maps.Clone(entry.Source.Files)
			files["mission.yaml"] = onNodes(files["mission.yaml"], size.nodes)
			if err := writeMission(dir, files); err != nil {
				return err
			} else if err := b.withServer(ctx, func(ctx context.Context, s *subject) error {
				return b.measureGrading(ctx, s, size.nodes, size.crowd)
			}, "--missions", dir); err != nil {
				return err
			}
		}
		return nil
	})
}

// onNodes also takes out the set-up's demand that web run on just two workers.
func onNodes(definition []byte, nodes int) []byte {
	var text strings.Builder
	text.WriteString(strings.NewReplacer("id: "+gradedMission, "id: "+benchMission, ", onEach: [worker-1, worker-2]", "").Replace(string(definition)))
	text.WriteString("\nnodes:\n  - {name: cp-1, role: control-plane}\n")
	for n := 1; n < nodes; n++ {
		fmt.Fprintf(&text, "  - {name: worker-%d}\n", n)
	}
	return []byte(text.String())
}

// join takes the running sandbox as a server does after a crash.
func join(ctx context.Context, s *subject) (*room, error) {
	entry, err := builtIn().Find(gradedMission)
	if err != nil {
		return nil, err
	}
	launcher := child.Launcher{Program: s.program}
	launcher.Jail, _ = jail.Find(ctx) // The server made the same choice.
	box := sandbox.New(s.owners(), launcher, sandbox.Engines{All: []cluster.Engine{embedded.Engine{Launcher: launcher, Starts: &line.Line{}}}})
	c, err := box.ResumeCluster(ctx, sandbox.Request{Mission: entry.Mission})
	if err != nil {
		return nil, err
	}
	r := &room{checks: entry.ChecksAndRules()}
	if r.station, err = box.Workstation(ctx); err != nil {
		return nil, err
	}
	if r.client, err = kubernetes.NewForConfig(c.Config(cluster.Setup)); err != nil {
		return nil, err
	}
	if r.judge, err = grader.New(c, grader.Options{Reads: entry.Reads}, nil); err != nil {
		return nil, err
	}
	_, err = r.judge.TakeBaseline(ctx)
	return r, err
}

func (c *room) grade(ctx context.Context, _ int) (time.Duration, error) {
	began := time.Now()
	if report := c.judge.Grade(ctx, c.checks); !report.Known() {
		return 0, fmt.Errorf("could not grade: %+v", report)
	}
	return time.Since(began), nil
}

// changeToScreen is from sending a taint, or its removal, to the frame that shows the check turned.
func (c *room) changeToScreen(ctx context.Context, sample int) (time.Duration, error) {
	taints, status := `[{"key":"dedicated","value":"batch","effect":"NoSchedule"}]`, grader.Met
	if sample%2 == 1 {
		taints, status = "null", grader.Unmet
	}
	return c.taintToFrame(ctx, taints, fmt.Sprintf(`document.querySelector("#check-tainted").dataset.status === %q`, status))
}

// changeToMap is the same, to the frame that shows the taint on its node.
func (c *room) changeToMap(ctx context.Context, sample int) (time.Duration, error) {
	taints := `[{"key":"dedicated","value":"batch","effect":"NoSchedule"}]`
	if sample%2 == 1 {
		taints = "null"
	}
	return c.taintToFrame(ctx, taints, fmt.Sprintf(`document.querySelectorAll("#node-worker-2 .taint").length === %d`, 1-sample%2))
}

func (c *room) taintToFrame(ctx context.Context, taints, shows string) (time.Duration, error) {
	// A task that a frame's callback posts runs once that frame is painted.
	if _, err := drive.Eval[bool](c.tab, `!!(globalThis.shown = new Promise((resolve) => {
		new MutationObserver((_, observer) => {
			if (!(`+shows+`)) return;
			observer.disconnect();
			requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
		}).observe(document.querySelector("#workspace"), {subtree: true, childList: true, attributes: true});
	}))`); err != nil {
		return 0, err
	}
	time.Sleep(thinkTime)
	began := time.Now()
	patch := []byte(`{"spec":{"taints":` + taints + `}}`)
	if _, err := c.client.CoreV1().Nodes().Patch(ctx, "worker-2", types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return 0, err
	}
	shown, err := drive.Eval[int64](c.tab, "shown")
	return time.UnixMilli(shown).Sub(began), err
}

// figure takes one sample.
type figure func(ctx context.Context, sample int) (time.Duration, error)

// fetch times one of the tabs beside the terminal.
func fetch(s *subject, path string) figure {
	return func(ctx context.Context, _ int) (time.Duration, error) {
		began := time.Now()
		_, err := s.Get(ctx, path)
		return time.Since(began), err
	}
}

// command times a command in the learner's shell.
func (c *room) command(script string) figure {
	return func(ctx context.Context, _ int) (time.Duration, error) {
		began := time.Now()
		status, err := c.station.Run(ctx, []byte(script), io.Discard)
		if status != 0 {
			err = errors.Join(err, fmt.Errorf("%q failed", script))
		}
		return time.Since(began), err
	}
}
