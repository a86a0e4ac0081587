package cli

import (
	"os"
	"slices"

	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/rest"
	componentcli "k8s.io/component-base/cli"
	"k8s.io/component-base/logs"
	"k8s.io/kubectl/pkg/cmd"
	"k8s.io/kubectl/pkg/cmd/plugin"
	"k8s.io/kubectl/pkg/cmd/util"

	"github.com/kubedrome/kubedrome/internal/workstation"
)

// kubectl is the real kubectl, linked in so that there is nothing to install, with "why" added.
func kubectl() int {
	// It names itself after argv[0] in help, errors and field managers.
	os.Args[0] = "kubectl"
	_, _ = logs.GlogSetter(cmd.GetLogVerbosity(os.Args)) // A bad -v is reported when the flags are parsed.
	streams := genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr}
	// As NewDefaultKubectlCommand has them. It would keep the flags from our command.
	options := cmd.KubectlOptions{
		Arguments:   os.Args,
		ConfigFlags: genericclioptions.NewConfigFlags(true).WithDeprecatedPasswordFlag().WithDiscoveryBurst(300).WithDiscoveryQPS(50).WithWarningPrinter(streams),
		IOStreams:   streams,
	}
	options.ConfigFlags.WrapConfigFn = func(config *rest.Config) *rest.Config {
		config.Wrap(workstation.HoldChanges)
		return config
	}
	why := whyCommand(options.ConfigFlags)
	// The search for a plugin comes before our command can be added, and refuses flags ahead of it.
	if !slices.Contains(os.Args, why.Name()) {
		options.PluginHandler = cmd.NewDefaultPluginHandler(plugin.ValidPluginFilenamePrefixes)
	}
	root := cmd.NewDefaultKubectlCommandWithArgs(options)
	root.AddCommand(why)
	util.CheckErr(componentcli.RunNoErrOutput(root))
	return 0
}
