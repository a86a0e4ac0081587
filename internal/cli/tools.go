package cli

import (
	"errors"
	"fmt"
	"os"

	gojq "github.com/itchyny/gojq/cli"
	yqcommands "github.com/mikefarah/yq/v4/cmd"
	helmcommands "helm.sh/helm/v4/pkg/cmd"
)

func helm() int {
	root, err := helmcommands.NewRootCmd(os.Stdout, os.Args[1:], helmcommands.SetupLogging)
	if err != nil {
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
