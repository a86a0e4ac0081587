package attempt

import (
	"context"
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

// Owns returns ErrNotFound for any attempt but the learner's.
func (d *Desk) Owns(ctx context.Context, id store.AttemptID) (err error) {
	if !d.isOpen(id) {
		_, err = d.store.Attempt(ctx, d.learner, id)
	}
	return err
}

// Record returns one of the learner's attempts.
func (d *Desk) Record(ctx context.Context, id store.AttemptID) (Record, error) {
	stored, err := d.store.Attempt(ctx, d.learner, id)
	if err != nil {
		return Record{}, err
	}
	record := Record{Attempt: stored}
	drawn, err := d.hall.Draw(ctx, stored.Version, stored.Seed)
	if err != nil {
		return Record{}, err
	}
	record.Mission, record.source = drawn.Mission, drawn.Source
	if record.Report, err = d.hall.Report(ctx, id, record.Mission); err != nil {
		return Record{}, err
	}
	record.Report.Step = stored.Stage.Step
	record.Hints, err = d.store.Hints(ctx, id)
	return record, err
}

// Report returns an attempt's stored results, in its mission's order.
func (h *Hall) Report(ctx context.Context, id store.AttemptID, m *mission.Mission) (grader.Report, error) {
	results, err := h.options.Store.Results(ctx, id)
	return ReportOf(m, results), err
}

// ReportOf puts stored results in their mission's order.
func ReportOf(m *mission.Mission, results []store.Result) (report grader.Report) {
	for _, check := range m.ChecksAndRules() {
		if i := slices.IndexFunc(results, func(r store.Result) bool { return r.CheckID == check.ID }); i >= 0 {
			report.Results = append(report.Results, grader.ResultFor(check, grader.Status(results[i].Status), results[i].Observed))
		}
	}
	return report
}

// StoredResults are a report's, as the store keeps them.
func StoredResults(report grader.Report) []store.Result {
	results := make([]store.Result, len(report.Results))
	for i, r := range report.Results {
		results[i] = store.Result{CheckID: r.ID, Status: string(r.Status), Observed: r.Observed}
	}
	return results
}

// Editable reports whether missions can change while the server runs.
func (d *Desk) Editable() bool { return d.hall.options.Shelf.Editable() }

// Revision is what has become of a mission's files since an attempt began.
type Revision struct {
	// Newer says that another version has loaded.
	Newer  bool
	Faults mission.Faults
}

// Revision looks at the folder of an open attempt's mission.
func (d *Desk) Revision(ctx context.Context, view View) (revision Revision) {
	if !view.source.Outside {
		return Revision{}
	}
	catalog, err := d.hall.options.Shelf.Catalog(ctx, d.learner)
	if err != nil {
		return Revision{}
	}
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
