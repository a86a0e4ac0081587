package attempt

import (
	"context"
	"fmt"
	"path"
	"strings"

	"k8s.io/utils/buffer"
	"mvdan.cc/sh/v3/syntax"

	"github.com/kubedrome/kubedrome/internal/chartrepo"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/workstation"
	"github.com/kubedrome/kubedrome/internal/workstation/hold"
)

// What lies where a copy goes may be the learner's own work, so it is put aside. A repository never is.
const (
	putAside = `if [[ -e $to || -L $to ]]; then mkdir -p .replaced; mv -- "$to" "$(mktemp -d ".replaced/$(date +%F).XXXXXX")"; fi`
	throwOut = `rm -rf -- "$to"`
)

// furnish does one of the actions that work in the learner's home folder.
func (c *course) furnish(ctx context.Context, action mission.Action) error {
	station, err := c.box.Workstation(ctx)
	switch {
	case err != nil:
		return err
	case action.Copy != nil:
		return place(ctx, station, action.Copy.Files, action.Copy.To, putAside)
	case action.Charts != nil:
		files, err := chartrepo.Build(action.Charts)
		if err != nil {
			return err
		}
		return place(ctx, station, files, path.Join(chartrepo.Dir, action.Charts.Name), throwOut)
	default:
		return runInHome(ctx, station, action.Shell)
	}
}

// place writes a folder, once a script has cleared the way to $to.
func place(ctx context.Context, station *workstation.Workstation, files mission.Folder, to, clearing string) error {
	quoted, err := syntax.Quote(to, syntax.LangBash)
	if err != nil {
		return err
	}
	if err := runInHome(ctx, station, "to="+quoted+"; "+clearing); err != nil {
		return err
	}
	for name, text := range files {
		if err := station.WriteFile(ctx, path.Join(to, name), text); err != nil {
			return err
		}
	}
	return nil
}

func runInHome(ctx context.Context, station *workstation.Workstation, script string) error {
	output, _ := buffer.NewTypedRingFixed[byte](cluster.MostOutput) // It fails only on a size below 1.
	status, err := station.Run(ctx, []byte(hold.Waived+"set -e; "+script), output)
	if err != nil {
		return err
	}
	return failureOf(cluster.Outcome{Status: status, Output: string(output.Slice())})
}

func failureOf(outcome cluster.Outcome) error {
	if outcome.Status == 0 {
		return nil
	}
	return fmt.Errorf("the script ended with status %d: %s", outcome.Status, strings.TrimSpace(outcome.Output))
}
