// Command kubectl is the shell's kubectl alone. The server has it too, but takes twice as long to start as it,
// since Go initializes every package of a program. Install it beside the server, with self.KubectlSuffix after that one's name.
package main

import (
	"fmt"
	"os"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/kubectl/pkg/cmd/util"

	"github.com/kubedrome/kubedrome/internal/child/self"
	"github.com/kubedrome/kubedrome/internal/kubectl"
)

func main() {
	os.Exit(kubectl.Main(func(why *cobra.Command, _ *genericclioptions.ConfigFlags) {
		why.Run = func(*cobra.Command, []string) { util.CheckErr(becomeServer()) }
		why.ValidArgsFunction = func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			cobra.CompErrorln(becomeServer().Error())
			return nil, cobra.ShellCompDirectiveError
		}
	}))
}

// becomeServer hands the command line to the server's kubectl, which has the scheduler. It returns only to say why it cannot.
func becomeServer() error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	server := strings.TrimSuffix(program, self.KubectlSuffix)
	if server == program {
		return fmt.Errorf("%s is not named as the server with %q added", program, self.KubectlSuffix)
	}
	return os.NewSyscallError("run "+server, syscall.Exec(server, os.Args, os.Environ()))
}
