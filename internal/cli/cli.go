// Package cli is the command line. It wires the other packages together.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	_ "github.com/kubedrome/kubedrome/internal/early" // speeds up the start of every role
	"github.com/kubedrome/kubedrome/internal/kubeversion"
)

// exitStatus ends the program with that status, and no message.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// couldNotRun is the status of every error. 1 is kept for a mission that was not passed.
const couldNotRun = 2

// Main runs the program, in whichever of its roles it was called, and returns the exit status.
func Main() int {
	if main := role(os.Args); main != nil {
		return main()
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// Otherwise a closed pipe on standard output would end us before the sandboxes are stopped.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	err := rootCommand().ExecuteContext(ctx)
	if status, ok := errors.AsType[exitStatus](err); ok || err == nil {
		return int(status)
	}
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	fmt.Fprintln(os.Stderr, "kubedrome:", err)
	return couldNotRun
}

func rootCommand() *cobra.Command {
	root := serveCommand()
	root.Use, root.Short = "kubedrome", "A Kubernetes training sandbox. With no command, it serves."
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error { return readEnvironment(cmd.Flags()) }
	// cobra would add the flags that Kubernetes' packages register on the global set.
	pflag.CommandLine = pflag.NewFlagSet("", pflag.ContinueOnError)
	root.AddCommand(serveCommand(), missionCommand(), doctorCommand(), backupCommand(), resetLinkCommand(), versionCommand())
	return root
}

// readEnvironment takes each flag that was not given from its KUBEDROME_ variable.
func readEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "KUBEDROME_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		value := os.Getenv(name)
		if flag.Changed || value == "" {
			return
		}
		flag.Changed = true
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			err = errors.Join(err, list.Replace(filepath.SplitList(value)))
		} else if setErr := flag.Value.Set(value); setErr != nil {
			err = errors.Join(err, fmt.Errorf("%s=%q is not a valid %s", name, value, flag.Value.Type()))
		}
	})
	return err
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) {
			info, _ := debug.ReadBuildInfo()
			fmt.Fprintf(cmd.OutOrStdout(), "kubedrome %s, Kubernetes %s\n", info.Main.Version, kubeversion.Release)
		},
	}
}
