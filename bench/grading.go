package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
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
	"github.com/kubedrome/kubedrome/missions"
)

const (
	gradedMission = "dedicated-node"
	benchMission  = "bench"
	samples       = 40
	// thinkTime lets the grades that follow one change end before the next, as a learner's typing does.
	thinkTime = 300 * time.Millisecond
)

// classroom is a mission that is open in a browser, with a second hand on its cluster.
type classroom struct {
	tab     context.Context //nolint:containedctx // To chromedp, the context is the tab.
	station *workstation.Workstation
	client  kubernetes.Interface
	judge   *grader.Grader
	checks  []mission.Check
}

// measureGrading plays the mission on that many nodes, with that many pods beyond its own 7.
func measureGrading(ctx context.Context, s subject, nodes, crowd int, table io.Writer) error {
	attempt, err := s.Start(ctx, benchMission)
	if err != nil {
		return err
	}
	room, err := join(ctx, s)
	if err != nil {
		return err
	}
	tab, stop, err := drive.Chromium(ctx)
	if err != nil {
		return err
	}
	defer stop()
	room.tab = tab
	if err := chromedp.Do(tab, chromedp.Navigate(s.Link), chromedp.Navigate(s.URL+attempt)); err != nil {
		return err
	}

	if _, err := room.command(fmt.Sprintf(`for app in $(seq %d); do
		kubectl create deployment crowd-$app --image nginx --replicas 30 && kubectl rollout status deployment/crowd-$app || exit
	done`, crowd/30))(ctx, 0); err != nil {
		return err
	}
	fmt.Fprintf(table, "\n%d nodes and %d pods, %d samples\tmedian\t95th percentile\n", nodes, 7+crowd, samples)
	for _, f := range []struct {
		name string
		take figure
	}{
		{"One grade", room.grade},
		{"Change to check", room.changeToScreen},
		{"Change to map", room.changeToMap},
		{"Why", fetch(s, attempt+"/why?of=shop/deployment/web")},
		{"What if", fetch(s, attempt+"/what-if?node=worker-1&taint=a:NoExecute")},
		{"Timeline", fetch(s, attempt+"/timeline")},
		{"kubectl why", room.command("kubectl why deployment/web -n shop")},
		{"kubectl get pods", room.command("kubectl get pods -n shop")},
	} {
		var times []time.Duration
		for i := range samples {
			took, err := f.take(ctx, i)
			if err != nil {
				return err
			}
			times = append(times, took.Round(100*time.Microsecond))
		}
		fmt.Fprintf(table, "%s\t%v\t%v\n", f.name, quantile(times, 0.5), quantile(times, 0.95))
	}
	return nil
}

// measureSizes serves a copy of the mission, so that it can have more nodes.
func measureSizes(ctx context.Context, program string, table io.Writer) error {
	var catalog mission.Catalog
	catalog.Add(missions.BuiltIn())
	entry, err := catalog.Find(gradedMission)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "kubedrome-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	for _, size := range []struct{ nodes, crowd int }{{3, 0}, {20, 300}} {
		for name, text := range entry.Source.Files {
			if name == "mission.yaml" {
				text = onNodes(text, size.nodes)
			}
			if err := os.WriteFile(filepath.Join(dir, name), text, 0o600); err != nil {
				return err
			}
		}
		if err := withServer(ctx, program, func(ctx context.Context, s subject) error {
			return measureGrading(ctx, s, size.nodes, size.crowd, table)
		}, "--engine", "embedded", "--missions", dir); err != nil {
			return err
		}
	}
	return nil
}

// onNodes also takes out the set-up's demand that web run on just two workers.
func onNodes(definition []byte, nodes int) []byte {
	text := strings.NewReplacer("id: "+gradedMission, "id: "+benchMission, ", onEach: [worker-1, worker-2]", "").Replace(string(definition))
	text += "\nnodes:\n  - {name: cp-1, role: control-plane}\n"
	for n := 1; n < nodes; n++ {
		text += fmt.Sprintf("  - {name: worker-%d}\n", n)
	}
	return []byte(text)
}

// join takes the running sandbox as a server does after a crash.
func join(ctx context.Context, s subject) (*classroom, error) {
	var catalog mission.Catalog
	catalog.Add(missions.BuiltIn())
	entry, err := catalog.Find(gradedMission)
	if err != nil {
		return nil, err
	}
	launcher := child.Launcher{Program: s.program}
	launcher.Jail, _ = jail.Find(ctx) // The server made the same choice.
	box := sandbox.New(filepath.Join(s.data, "sandboxes", "1"), launcher, sandbox.Engines{All: []cluster.Engine{embedded.Engine{Launcher: launcher, Starts: &line.Line{}}}})
	c, err := box.ResumeCluster(ctx, sandbox.Request{Mission: &mission.Mission{}})
	if err != nil {
		return nil, err
	}
	room := &classroom{checks: entry.ChecksAndRules()}
	if room.station, err = box.Workstation(ctx); err != nil {
		return nil, err
	}
	if room.client, err = kubernetes.NewForConfig(c.Config(cluster.Setup)); err != nil {
		return nil, err
	}
	if room.judge, err = grader.New(c, grader.Options{Reads: entry.Reads}, nil); err != nil {
		return nil, err
	}
	_, err = room.judge.TakeBaseline(ctx)
	return room, err
}

func (c *classroom) grade(ctx context.Context, _ int) (time.Duration, error) {
	began := time.Now()
	if report := c.judge.Grade(ctx, c.checks); !report.Known() {
		return 0, fmt.Errorf("could not grade: %+v", report)
	}
	return time.Since(began), nil
}

// changeToScreen is from sending a taint, or its removal, to the frame that shows the check turned.
func (c *classroom) changeToScreen(ctx context.Context, sample int) (time.Duration, error) {
	taints, status := `[{"key":"dedicated","value":"batch","effect":"NoSchedule"}]`, grader.Met
	if sample%2 == 1 {
		taints, status = "null", grader.Unmet
	}
	return c.taintToFrame(ctx, taints, fmt.Sprintf(`document.querySelector("#check-tainted").dataset.status === %q`, status))
}

// changeToMap is the same, to the frame that shows the taint on its node.
func (c *classroom) changeToMap(ctx context.Context, sample int) (time.Duration, error) {
	taints := `[{"key":"dedicated","value":"batch","effect":"NoSchedule"}]`
	if sample%2 == 1 {
		taints = "null"
	}
	return c.taintToFrame(ctx, taints, fmt.Sprintf(`document.querySelectorAll("#node-worker-2 .taint").length === %d`, 1-sample%2))
}

func (c *classroom) taintToFrame(ctx context.Context, taints, shows string) (time.Duration, error) {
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
func fetch(s subject, path string) figure {
	return func(ctx context.Context, _ int) (time.Duration, error) {
		began := time.Now()
		_, err := s.Get(ctx, path)
		return time.Since(began), err
	}
}

// command times a command in the learner's shell.
func (c *classroom) command(script string) figure {
	return func(ctx context.Context, _ int) (time.Duration, error) {
		began := time.Now()
		status, err := c.station.Run(ctx, []byte(script), io.Discard)
		if status != 0 {
			err = errors.Join(err, fmt.Errorf("%q failed", script))
		}
		return time.Since(began), err
	}
}
