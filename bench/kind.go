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
	ours := map[string][]time.Duration{}
	for i := range runs {
		fmt.Fprintf(os.Stderr, "run %d of %d\n", i+1, runs)
		took, err := plainCreate(image)
		if err != nil {
			return err
		}
		plain = append(plain, took)
		for _, mission := range missions {
			if err := withServer(ctx, program, func(ctx context.Context, s subject) error {
				took, err := warmStart(ctx, s, mission)
				ours[mission] = append(ours[mission], took)
				return err
			}, "--engine", "kind", "--kind-image", image); err != nil {
				return err
			}
		}
	}
	peer := quantile(plain, 0.5)
	fmt.Fprintf(table, "Median of %d\ttime\tof kind's\nkind create cluster\t%.2f s\t1\n", runs, peer.Seconds())
	for _, mission := range missions {
		our := quantile(ours[mission], 0.5)
		fmt.Fprintf(table, "Start %s\t%.2f s\t%.2f\n", mission, our.Seconds(), our.Seconds()/peer.Seconds())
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

// warmStart is from Start until kubectl has answered at the learner's prompt.
func warmStart(ctx context.Context, s subject, mission string) (took time.Duration, err error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	if err := drive.Until(ctx, func() error {
		if !strings.Contains(s.Log(), pool.SpareReady) {
			return errors.New("no spare came: " + s.Log())
		}
		return nil
	}); err != nil {
		return 0, err
	}
	began := time.Now()
	attempt, err := s.Start(ctx, mission)
	// Otherwise its cluster would stay.
	defer s.Post(context.WithoutCancel(ctx), attempt+"/leave", nil) //nolint:errcheck // There is none if the start failed.
	if err != nil {
		return 0, err
	}
	terminal, err := s.Terminal(ctx)
	if err != nil {
		return 0, err
	}
	defer terminal.Close()
	_, err = terminal.Run(ctx, "kubectl get nodes")
	return time.Since(began), err
}
