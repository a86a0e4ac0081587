package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	gojq "github.com/itchyny/gojq/cli"
	yqcommands "github.com/mikefarah/yq/v4/cmd"
	helmcommands "helm.sh/helm/v4/pkg/cmd"
	"helm.sh/helm/v4/pkg/kube"

	"github.com/kubedrome/kubedrome/internal/chartrepo"
	"github.com/kubedrome/kubedrome/internal/workstation"
	"github.com/kubedrome/kubedrome/internal/workstation/hold"
)

func helm() int {
	// Set-up may have yet to publish the charts, or be about to install one.
	_ = hold.Await(context.Background()) // Only its context can fail it.
	kube.ManagedFieldsManager = workstation.Helm
	root, err := helmcommands.NewRootCmd(os.Stdout, os.Args[1:], helmcommands.SetupLogging)
	if err := cmp.Or(err, chartrepo.Serve(context.Background(), os.Getenv("HOME"))); err != nil {
		fmt.Fprintln(os.Stderr, "helm:", err)
		return 1
	}
	err = root.Execute()
	if failure, ok := errors.AsType[helmcommands.CommandError](err); ok {
		return failure.ExitCode
	} else if err != nil {
		return 1
	}
	return 0
}

func yq() int {
	root := yqcommands.New()
	// An expression is no command's name.
	if _, _, err := root.Find(os.Args[1:]); err != nil {
		root.SetArgs(append([]string{"eval"}, os.Args[1:]...))
	}
	if root.Execute() != nil {
		return 1
	}
	return 0
}

func jq() int { return gojq.Run() }
