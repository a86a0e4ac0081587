package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"sigs.k8s.io/kind/pkg/apis/config/defaults"
	kindcluster "sigs.k8s.io/kind/pkg/cluster"
)

// kind compares a start from the warm pool with "kind create cluster", which makes one node and waits for nothing.
func (b *bench) kind(ctx context.Context) error {
	image := cmp.Or(os.Getenv("KIND_NODE_IMAGE"), defaults.Image)
	missions := []string{"playground", "dedicated-node", "stopped-kubelet", "service-no-traffic"}
	var plain []time.Duration
	prompts, readies := map[string][]time.Duration{}, map[string][]time.Duration{}
	for range b.runs {
		took, err := plainCreate(image)
		if err != nil {
			return err
		}
		plain = append(plain, took)
		for _, mission := range missions {
			if err := b.withServer(ctx, func(ctx context.Context, s *subject) error {
				prompt, ready, err := warmStart(ctx, s, mission)
				prompts[mission], readies[mission] = append(prompts[mission], prompt), append(readies[mission], ready)
				return err
			}, "--engine", "kind", "--kind-image", image); err != nil {
				return err
			}
		}
	}
	t, peer := b.table(fmt.Sprint("A start on kind, medians of ", b.runs), "prompt, ms", "of kind's", "set up, ms", "of kind's"), ms(quantile(plain, 0.5))
	t.add("kind create cluster", peer, 1)
	for _, mission := range missions {
		prompt, ready := ms(quantile(prompts[mission], 0.5)), ms(quantile(readies[mission], 0.5))
		t.add(mission, prompt, prompt/peer, ready, ready/peer)
	}
	return nil
}

func plainCreate(image string) (time.Duration, error) {
	dir, err := os.MkdirTemp("", "kubedrome-bench-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(dir)
	name, kubeconfig := filepath.Base(dir), filepath.Join(dir, "config")
	provider := kindcluster.NewProvider(kindcluster.ProviderWithDocker())
	began := time.Now()
	err = provider.Create(name, kindcluster.CreateWithNodeImage(image), kindcluster.CreateWithKubeconfigPath(kubeconfig))
	took := time.Since(began)
	return took, errors.Join(err, provider.Delete(name, kubeconfig))
}

func warmStart(ctx context.Context, s *subject, mission string) (prompt, ready time.Duration, err error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	if err := s.awaitSpares(ctx, 1); err != nil {
		return 0, 0, err
	}
	attempt, prompt, ready, err := toPrompt(ctx, s.Server, "/missions/"+mission+"/start")
	// Otherwise its cluster would stay.
	_, leaveErr := s.Post(context.WithoutCancel(ctx), attempt+"/leave", nil)
	return prompt, ready, errors.Join(err, leaveErr)
}
