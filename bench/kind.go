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

	kindcluster "sigs.k8s.io/kind/pkg/cluster"

	"github.com/kubedrome/kubedrome/internal/cluster/pool"
	"github.com/kubedrome/kubedrome/internal/drive"
)

// measureKind compares a start from the warm pool with "kind create cluster", which makes one node and waits for nothing.
func measureKind(ctx context.Context, program, image string, runs int, table io.Writer) error {
	missions := []string{"playground", "dedicated-node", "stopped-kubelet", "service-no-traffic"}
	var plain []time.Duration
	prompts, readies := map[string][]time.Duration{}, map[string][]time.Duration{}
	for i := range runs {
		fmt.Fprintf(os.Stderr, "run %d of %d\n", i+1, runs)
		took, err := plainCreate(image)
		if err != nil {
			return err
		}
		plain = append(plain, took)
		for _, mission := range missions {
			if err := withServer(ctx, program, func(ctx context.Context, s subject) error {
				prompt, ready, err := warmStart(ctx, s, mission)
				prompts[mission], readies[mission] = append(prompts[mission], prompt), append(readies[mission], ready)
				return err
			}, "--engine", "kind", "--kind-image", image); err != nil {
				return err
			}
		}
	}
	peer := quantile(plain, 0.5)
	fmt.Fprintf(table, "Median of %d\tprompt\tof kind's\tset up\tof kind's\nkind create cluster\t%.2f s\t1\t\t\n", runs, peer.Seconds())
	for _, mission := range missions {
		prompt, ready := quantile(prompts[mission], 0.5).Seconds(), quantile(readies[mission], 0.5).Seconds()
		fmt.Fprintf(table, "Start %s\t%.2f s\t%.2f\t%.2f s\t%.2f\n", mission, prompt, prompt/peer.Seconds(), ready, ready/peer.Seconds())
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

// warmStart is from Start until kubectl has answered at the learner's prompt, and until the mission is set up and first graded.
func warmStart(ctx context.Context, s subject, mission string) (prompt, ready time.Duration, err error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	if err := drive.Until(ctx, func() error {
		if !strings.Contains(s.Log(), pool.SpareReady) {
			return errors.New("no spare came: " + s.Log())
		}
		return nil
	}); err != nil {
		return 0, 0, err
	}
	began := time.Now()
	page, err := s.Post(ctx, "/missions/"+mission+"/start", nil)
	if err != nil {
		return 0, 0, err
	}
	// Otherwise its cluster would stay.
	defer s.Post(context.WithoutCancel(ctx), page.Path+"/leave", nil) //nolint:errcheck // The figures stand without it.
	if _, err := s.Await(ctx, page.Path, drive.Prompt); err != nil {
		return 0, 0, err
	}
	terminal, err := s.Terminal(ctx)
	if err != nil {
		return 0, 0, err
	}
	defer terminal.Close()
	if _, err := terminal.Run(ctx, "kubectl get nodes"); err != nil {
		return 0, 0, err
	}
	prompt = time.Since(began)
	_, err = s.Await(ctx, page.Path, drive.Ready)
	return prompt, time.Since(began), err
}
