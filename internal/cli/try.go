package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
)

type tryOptions struct {
	catalogOptions
	sandboxOptions
	script string
	seed   int64
	asJSON bool
}

func tryCommand() *cobra.Command {
	var o tryOptions
	cmd := &cobra.Command{
		Use:   "try ID|PATH",
		Short: "Set a mission up in a new sandbox, run a script as the learner, and grade it",
		Long: "Set a mission up in a new sandbox, run a script as the learner, and grade it.\n\n" +
			"Exit status: 0 passed, 1 not passed, 2 could not be run or checked.\n" +
			"A mission with no checks exits with the script's status.",
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return o.run(cmd.Context(), args[0], cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	o.catalogOptions.addFlags(cmd.Flags())
	o.sandboxOptions.addFlags(cmd.Flags())
	cmd.Flags().StringVar(&o.script, "script", "", "a bash `file` to run as the learner; its output goes to standard error")
	cmd.Flags().Int64Var(&o.seed, "seed", 0, "draws the mission's variables; 0 takes the first value of each")
	cmd.Flags().BoolVar(&o.asJSON, "json", false, "print JSON")
	return cmd
}

func (o *tryOptions) run(ctx context.Context, name string, stdout, stderr io.Writer) error {
	entry, err := o.find(name, stderr)
	if err != nil {
		return err
	}
	m, err := entry.Source.Draw(o.seed)
	if err != nil {
		return err
	}
	var script []byte
	if o.script != "" {
		if script, err = os.ReadFile(o.script); err != nil {
			return fmt.Errorf("cannot read the script: %w", err)
		}
	}
	trial, err := o.try(ctx, m, []byte(mission.Text(script)), stderr)
	if err != nil {
		return err
	}

	v, status := verdictOf(m, trial)
	if o.asJSON {
		err = printJSON(stdout, v)
	} else if m.Graded() {
		v.print(stdout, status)
	}
	if err != nil || status == 0 {
		return err
	}
	return status
}

// find takes a mission's id before a folder of that name.
func (o *tryOptions) find(name string, warnings io.Writer) (mission.Entry, error) {
	catalog, err := o.load(warnings)
	if err != nil {
		return mission.Entry{}, err
	}
	entry, err := catalog.Find(name)
	if _, statErr := os.Stat(name); err != nil && statErr == nil {
		return mission.Open(name)
	}
	return entry, err
}

func (o *tryOptions) try(ctx context.Context, m *mission.Mission, script []byte, stderr io.Writer) (_ attempt.Trial, err error) {
	dir, err := os.MkdirTemp("", "kubedrome-try-")
	if err != nil {
		return attempt.Trial{}, err
	}
	defer os.RemoveAll(dir)
	box, err := o.sandbox(ctx, dir, true, stderr)
	if err != nil {
		return attempt.Trial{}, err
	}
	defer func() { err = errors.Join(err, box.Stop(context.WithoutCancel(ctx))) }()
	return attempt.Try(ctx, box, m, script, stderr)
}

// verdict is the output of "mission try --json".
type verdict struct {
	Passed bool `json:"passed"`
	Score  int  `json:"score"`
	// Checks has every check, and then each rule that is not kept.
	Checks []checked `json:"checks"`
}

type checked struct {
	ID       string        `json:"id"`
	Title    string        `json:"title"`
	Status   grader.Status `json:"status"`
	Observed string        `json:"observed"`
	Rule     bool          `json:"rule,omitempty"`
}

func verdictOf(m *mission.Mission, trial attempt.Trial) (verdict, exitStatus) {
	report := trial.Report
	v := verdict{Passed: report.Passed(), Score: report.Score(), Checks: []checked{}}
	for _, r := range report.Results {
		if !r.Rule || r.Status != grader.Met {
			v.Checks = append(v.Checks, checked{r.ID, r.Title, r.Status, r.Observed, r.Rule})
		}
	}
	switch {
	case !m.Graded():
		v.Passed = trial.ScriptStatus == 0
		return v, exitStatus(trial.ScriptStatus)
	case !report.Known():
		return v, couldNotRun
	case !v.Passed:
		return v, 1
	default:
		return v, 0
	}
}

func (v verdict) print(w io.Writer, status exitStatus) {
	for _, c := range v.Checks {
		word := string(c.Status)
		if c.Rule && c.Status == grader.Unmet {
			word = "broken"
		}
		fmt.Fprintf(w, "%-8s %s\n%-8s %s\n", word, c.Title, "", c.Observed)
	}
	switch {
	case status == couldNotRun:
		fmt.Fprintln(w, "Could not check.")
	case v.Passed:
		fmt.Fprintf(w, "Passed, with a score of %d.\n", v.Score)
	default:
		fmt.Fprintf(w, "Not passed, with a score of %d.\n", v.Score)
	}
}
