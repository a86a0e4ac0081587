package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/rest"
	"k8s.io/kubectl/pkg/cmd/util"
	"k8s.io/kubectl/pkg/util/completion"

	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/scene"
	"github.com/kubedrome/kubedrome/internal/workstation"
)

// equipWhy gives "kubectl why" its work.
func equipWhy(cmd *cobra.Command, flags *genericclioptions.ConfigFlags) {
	var kinds []string
	for _, kind := range grader.WorkloadKinds {
		kinds = append(kinds, string(kind))
	}
	cmd.ValidArgsFunction = completion.SpecifiedResourceTypeAndNameNoRepeatCompletionFunc(util.NewFactory(flags), kinds)
	cmd.Run = func(cmd *cobra.Command, args []string) { util.CheckErr(why(cmd, flags, args)) }
}

func why(cmd *cobra.Command, flags *genericclioptions.ConfigFlags, args []string) error {
	if workstation.InExam() {
		return errors.New("there is no \"why\" in an exam")
	}
	if len(args) == 0 || len(args) > 2 || len(args) == 2 && strings.Contains(args[0], "/") {
		return util.UsageErrorf(cmd, "name one pod or workload, such as deployment/web")
	}
	namespace, _, err := flags.ToRawKubeConfigLoader().Namespace()
	if err != nil {
		return err
	}
	subject, err := scene.ParseSubject(namespace, strings.Join(args, "/"))
	if err != nil {
		return err
	}
	config, err := flags.ToRESTConfig()
	if err != nil {
		return err
	}
	config.QPS, config.WarningHandler = -1, rest.NoWarnings{}
	surveyor, err := grader.NewSurveyor(config)
	if err != nil {
		return err
	}
	explanation, err := scene.Why(cmd.Context(), surveyor, subject)
	if err != nil {
		return err
	} else if explanation.Found {
		width, _, _ := term.GetSize(int(os.Stdout.Fd())) // A pipe has none.
		return explanation.Print(os.Stdout, width)
	}
	for _, other := range explanation.Choices {
		if other.Ref == subject.Ref {
			return fmt.Errorf("%s is in the namespace %s; add -n %[2]s", subject.Ref, other.Namespace)
		}
	}
	return errors.New(explanation.Summary)
}
