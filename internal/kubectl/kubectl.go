// Package kubectl is the real kubectl, linked in so that there is nothing to install, with "why" added.
package kubectl

import (
	"os"
	"slices"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/rest"
	componentcli "k8s.io/component-base/cli"
	"k8s.io/component-base/logs"
	"k8s.io/kubectl/pkg/cmd"
	"k8s.io/kubectl/pkg/cmd/plugin"
	"k8s.io/kubectl/pkg/cmd/util"

	_ "github.com/kubedrome/kubedrome/internal/early"           // speeds up the start
	_ "github.com/kubedrome/kubedrome/internal/kubectl/english" // likewise
	_ "github.com/kubedrome/kubedrome/internal/kubeversion"     // for "kubectl version"
	"github.com/kubedrome/kubedrome/internal/workstation/hold"
)

// Main runs kubectl, and returns the exit status. equip gives "why" its work, which shares kubectl's flags for the cluster and the namespace.
func Main(equip func(why *cobra.Command, flags *genericclioptions.ConfigFlags)) int {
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
		config.Wrap(hold.Changes)
		return config
	}
	why := &cobra.Command{
		Use:     "why (POD | TYPE/NAME | TYPE NAME)",
		Short:   "Say which nodes a pod can go to, and why not the others (kubedrome's own; the exam has none)",
		Example: "  kubectl why pod/web-0\n  kubectl why deployment/cruncher -n batch",
	}
	equip(why, options.ConfigFlags)
	// The search for a plugin comes before our command can be added, and refuses flags ahead of it.
	if !slices.Contains(os.Args, why.Name()) {
		options.PluginHandler = cmd.NewDefaultPluginHandler(plugin.ValidPluginFilenamePrefixes)
	}
	root := cmd.NewDefaultKubectlCommandWithArgs(options)
	root.AddCommand(why)
	util.CheckErr(componentcli.RunNoErrOutput(root))
	return 0
}
