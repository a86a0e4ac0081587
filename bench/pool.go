package main

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// pool starts or resets each built-in mission that has a spare's nodes, once.
func (b *bench) pool(ctx context.Context) error {
	return b.withServer(ctx, func(ctx context.Context, s *subject) error {
		var prompts, readies []time.Duration
		slow := b.table("Missions that take over a second to set up", "ms")
		take := func(name, path string) (attempt string, _ error) {
			if err := s.awaitSpares(ctx, len(readies)+1); err != nil {
				return "", err
			}
			attempt, prompt, ready, err := toPrompt(ctx, s.Server, path)
			if prompts, readies = append(prompts, prompt), append(readies, ready); ready > time.Second {
				slow.add(name, ms(ready))
			}
			return attempt, err
		}
		for i, entry := range builtIn().Entries {
			if entry.NeedsRealNodes() || !slices.EqualFunc(cluster.NodesOf(entry.Nodes), cluster.NodesOf(mission.DefaultNodes()), cluster.Node.Same) {
				continue
			}
			attempt, err := take(entry.ID, "/missions/"+entry.ID+"/start")
			if err == nil && i%8 == 0 {
				_, err = take(entry.ID, attempt+"/reset")
			}
			if err != nil {
				return err
			} else if _, err := s.Post(ctx, attempt+"/leave", nil); err != nil {
				return err
			}
		}
		t := b.timesTable("Start or Reset, from the pool")
		t.addTimes("To a prompt that reaches the cluster", prompts)
		t.addTimes("And the mission set up and graded", readies)
		return nil
	})
}

// toPrompt presses Start or Reset, and times the shell's first answer once it has its cluster, and then the hand-over.
func toPrompt(ctx context.Context, browser *drive.Server, path string) (attempt string, prompt, ready time.Duration, err error) {
	began := time.Now()
	page, err := browser.Post(ctx, path, nil)
	if err != nil {
		return "", 0, 0, err
	}
	attempt = strings.TrimSuffix(page.Path, "/reset")
	if _, err := browser.Await(ctx, attempt, drive.Prompt); err != nil {
		return attempt, 0, 0, err
	} else if _, err := run(ctx, browser, "test -s $KUBECONFIG"); err != nil {
		return attempt, 0, 0, err
	}
	prompt = time.Since(began)
	_, err = browser.Await(ctx, attempt, drive.Ready)
	return attempt, prompt, time.Since(began), err
}
