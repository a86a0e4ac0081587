package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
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
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/workstation"
	"github.com/kubedrome/kubedrome/missions"
)

const (
	gradedMission = "dedicated-node"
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

func measureGrading(ctx context.Context, s subject, table io.Writer) error {
	attempt, err := s.Start(ctx, gradedMission)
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

	fmt.Fprintf(table, "\n%s, %d samples\tmedian\t95th percentile\n", gradedMission, samples)
	for _, size := range []struct{ name, script string }{
		{"7 pods", ":"},
		{"207 pods", "kubectl create deployment crowd --image nginx --replicas 200 && kubectl rollout status deployment/crowd"},
	} {
		if status, err := room.station.Run(ctx, []byte(size.script), io.Discard); err != nil || status != 0 {
			return errors.Join(err, fmt.Errorf("%q failed", size.script))
		}
		for _, figure := range []struct {
			name string
			take func(context.Context, int) (time.Duration, error)
		}{{"One grade", room.grade}, {"Change to screen", room.changeToScreen}} {
			var times []time.Duration
			for i := range samples {
				took, err := figure.take(ctx, i)
				if err != nil {
					return err
				}
				times = append(times, took.Round(100*time.Microsecond))
			}
			fmt.Fprintf(table, "%s, %s\t%v\t%v\n", figure.name, size.name, quantile(times, 0.5), quantile(times, 0.95))
		}
	}
	return nil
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
	box := sandbox.New(filepath.Join(s.data, "sandboxes", "1"), launcher, sandbox.Engines{All: []cluster.Engine{embedded.Engine{Launcher: launcher}}})
	c, err := box.ResumeCluster(ctx, sandbox.Request{})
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
	if _, err := drive.Eval[bool](c.tab, fmt.Sprintf(`!!(globalThis.shown = new Promise((resolve) => {
		new MutationObserver((_, observer) => {
			if (document.querySelector("#check-tainted").dataset.status !== %q) return;
			observer.disconnect();
			requestAnimationFrame(() => resolve(Date.now()));
		}).observe(document.querySelector("#workspace"), {childList: true});
	}))`, status)); err != nil {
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
