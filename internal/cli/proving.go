package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/proof"
	"github.com/kubedrome/kubedrome/internal/prose"
)

type testOptions struct {
	catalogOptions
	engineOptions
	proof.Options
	parallel int
	junit    string
	verbose  bool
}

func testCommand() *cobra.Command {
	var o testOptions
	cmd := &cobra.Command{
		Use:   "test [ID|PATH]...",
		Short: "Lint missions, and prove them on real clusters",
		Long: "Lint missions, and prove them on real clusters. The default PATH is the working directory.\n\n" +
			"Exit status: 0 proved, 1 a mission is at fault, 2 could not be run.",
		RunE: func(cmd *cobra.Command, args []string) error {
			return o.run(cmd.Context(), args, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	flags := cmd.Flags()
	o.catalogOptions.addFlags(flags)
	o.engineOptions.addFlags(flags)
	flags.IntVar(&o.Seeds, "seeds", 0, "how many draws to test (default: enough to draw every value)")
	flags.BoolVar(&o.Quick, "quick", false, "play each answer on one seed, and leave out no command")
	flags.BoolVar(&o.Smoke, "smoke", false, "play only the worked solution and the first wrong answer, each on one seed")
	flags.StringArrayVar(&o.Answers, "answer", nil, "play only the answer with this `name` (may be repeated)")
	flags.DurationVar(&o.Watch, "watch", 5*time.Second, "how long to watch an untouched cluster, beyond any countdown to an eviction")
	flags.IntVar(&o.parallel, "parallel", 0, "how many clusters at once (default: 3 for each core and 16 at most, or 2 on kind)")
	flags.StringVar(&o.junit, "junit", "", "also write the results to this `file`, as JUnit XML")
	flags.BoolVarP(&o.verbose, "verbose", "v", false, "show what the checks saw in every case")
	cmd.MarkFlagsMutuallyExclusive("smoke", "answer")
	return cmd
}

func (o *testOptions) run(ctx context.Context, names []string, stdout, stderr io.Writer) error {
	if o.Seeds < 0 || o.Seeds > 100 || o.parallel < 0 {
		return errors.New("--seeds must be from 1 to 100, and --parallel at least 1")
	}
	// Emptied first, so that a bad path does not waste the run and no old report stands for this one.
	if o.junit != "" {
		if err := o.writeJUnit(nil); err != nil {
			return err
		}
	}
	entries, err := o.findSound(ctx, names, stdout, stderr)
	if err != nil {
		return err
	}
	// The cases mostly wait. kind's queue holds back those beyond its own cap.
	if o.max = o.parallel; o.parallel == 0 {
		o.parallel, o.max = min(3*runtime.GOMAXPROCS(0), 16), 2
	}
	rig, err := o.openRig(ctx, stderr)
	if err != nil {
		return err
	}
	defer rig.close(stderr)
	cases, results, err := o.plan(ctx, rig, entries, stdout)
	if err != nil {
		return err
	}

	began, skipped := time.Now(), len(results)
	proof.Run(ctx, rig.stage, cases, o.parallel, func(r proof.Result) {
		results = append(results, r)
		fmt.Fprintf(stdout, "[%d/%d] %-5s %s: %s (%.0f s)\n", len(results)-skipped, len(cases), r.Verdict, r.Entry.ID, r, r.Took.Seconds())
		if r.Verdict != proof.Proved || o.verbose {
			for line := range strings.FieldsFuncSeq(fmt.Sprint(r.Why, "\n", r.Entry.Values, "\n", r.Log), func(r rune) bool { return r == '\n' }) {
				fmt.Fprintln(stdout, "       ", line)
			}
		}
	})
	if o.junit != "" {
		err = o.writeJUnit(results)
	}
	if err := errors.Join(err, ctx.Err()); err != nil {
		return err
	}
	return o.summarize(results, time.Since(began), stdout)
}

// plan also returns a result for each mission that cannot run here.
func (o *testOptions) plan(ctx context.Context, rig *rig, entries []mission.Entry, stdout io.Writer) (cases []proof.Case, skipped []proof.Result, _ error) {
	for _, entry := range entries {
		own, err := proof.Plan(entry, o.Options)
		if err != nil {
			fmt.Fprintln(stdout, err)
			return nil, nil, exitStatus(1)
		}
		if _, err := rig.engineFor(ctx, entry); err != nil {
			fmt.Fprintf(stdout, "%s  %v\n", proof.Skipped, err)
			skipped = append(skipped, proof.Result{Entry: entry, Name: "every case", Verdict: proof.Skipped, Why: err.Error()})
		} else {
			cases = append(cases, own...)
		}
	}
	if len(cases)+len(skipped) == 0 {
		return nil, nil, fmt.Errorf("no answer is named %s", strings.Join(o.Answers, " or "))
	}
	return cases, skipped, nil
}

func (o *testOptions) writeJUnit(results []proof.Result) error {
	report, err := proof.JUnit(results)
	if err == nil {
		err = os.WriteFile(o.junit, report, 0o666) //nolint:gosec // A report to share, so the umask decides.
	}
	if err != nil {
		return fmt.Errorf("--junit: %w", err)
	}
	return nil
}

func (o *testOptions) summarize(results []proof.Result, took time.Duration, stdout io.Writer) error {
	counts := map[proof.Verdict]int{}
	for _, r := range results {
		counts[r.Verdict]++
	}
	if len(results) > 20 {
		for _, r := range slices.DeleteFunc(slices.Clone(results), func(r proof.Result) bool { return r.Verdict == proof.Proved }) {
			fmt.Fprintf(stdout, "%-5s %s: %s\n", r.Verdict, r.Entry.ID, r)
		}
	}
	fmt.Fprintf(stdout, "%d proved, %d failed, %d could not be run and %s skipped, in %v.\n",
		counts[proof.Proved], counts[proof.Failed], counts[proof.Broken], prose.Count(counts[proof.Skipped], "mission"), took.Round(time.Second))
	switch {
	case counts[proof.Failed] > 0:
		return exitStatus(1)
	// Whoever names an engine has chosen to leave out what it cannot run.
	case counts[proof.Broken] > 0 || counts[proof.Skipped] > 0 && (o.engine == autoEngine || counts[proof.Proved] == 0):
		return exitStatus(couldNotRun)
	default:
		return nil
	}
}
