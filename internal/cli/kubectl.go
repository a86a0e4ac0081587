package cli

import (
	"os"

	componentcli "k8s.io/component-base/cli"
	"k8s.io/component-base/logs"
	"k8s.io/kubectl/pkg/cmd"
	"k8s.io/kubectl/pkg/cmd/util"
)

// kubectl is the real kubectl, linked in so that there is nothing to install.
func kubectl() int {
	// It names itself after argv[0] in help, errors and field managers.
	os.Args[0] = "kubectl"
	_, _ = logs.GlogSetter(cmd.GetLogVerbosity(os.Args)) // A bad -v is reported when the flags are parsed.
	util.CheckErr(componentcli.RunNoErrOutput(cmd.NewDefaultKubectlCommand()))
	return 0
}
