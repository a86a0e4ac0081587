package attempt

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Record is an attempt as it is stored, with the mission that the learner was given.
type Record struct {
	store.Attempt
	Mission *mission.Mission
	Report  grader.Report
	Hints   store.HintsUsed

	source *mission.Source
}

// Record returns one of the learner's attempts.
func (d *Desk) Record(ctx context.Context, id store.AttemptID) (Record, error) {
	stored, err := d.store.Attempt(ctx, d.learner, id)
	if err != nil {
		return Record{}, err
	}
	source := &mission.Source{}
	record := Record{Attempt: stored, source: source}
	if err := json.Unmarshal(stored.Source, source); err != nil {
		return Record{}, fmt.Errorf("read the mission of attempt %d: %w", id, err)
	}
	if record.Mission, err = source.Draw(stored.Seed); err != nil {
		return Record{}, fmt.Errorf("read the mission of attempt %d: %w", id, err)
	}
	results, err := d.store.Results(ctx, id)
	if err != nil {
		return Record{}, err
	}
	for _, check := range record.Mission.ChecksAndRules() {
		if i := slices.IndexFunc(results, func(r store.Result) bool { return r.CheckID == check.ID }); i >= 0 {
			record.Report.Results = append(record.Report.Results, grader.ResultFor(check, grader.Status(results[i].Status), results[i].Observed))
		}
	}
	record.Report.Step = stored.Stage.Step
	record.Hints, err = d.store.Hints(ctx, id)
	return record, err
}

func storedResults(report grader.Report) []store.Result {
	results := make([]store.Result, len(report.Results))
	for i, r := range report.Results {
		results[i] = store.Result{CheckID: r.ID, Status: string(r.Status), Observed: r.Observed}
	}
	return results
}

// Editable reports whether missions can change while the server runs.
func (d *Desk) Editable() bool { return d.library.Editable() }

// Revision is what has become of a mission's files since an attempt began.
type Revision struct {
	// Newer says that another version has loaded.
	Newer  bool
	Faults mission.Faults
}

// Revision looks at the folder of an open attempt's mission.
func (d *Desk) Revision(view View) (revision Revision) {
	if !view.source.Outside {
		return Revision{}
	}
	catalog := d.library.Catalog()
	if entry, err := catalog.Find(view.Mission.ID); err == nil {
		return Revision{Newer: !entry.Source.Same(view.source)}
	}
	for _, fault := range catalog.Faults {
		if strings.HasPrefix(fault.File+"/", view.source.Dir+"/") || view.source.Dir == "." {
			revision.Faults = append(revision.Faults, fault)
		}
	}
	return revision
}
