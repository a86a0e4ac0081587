package exam

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/store"
)

// diskForTask is what a sleeping host takes, with room to spare.
const diskForTask = 32 << 20

// Plan says what exam to draw.
type Plan struct {
	Form      Form
	RealNodes bool
	// Missions are those to draw from.
	Missions []mission.Entry
	// Paper is 0 for an exam that the learner chose.
	Paper store.PaperID
}

// Candidate is one learner's dealings with the office.
type Candidate struct {
	office  *Office
	learner store.LearnerID
	desk    *attempt.Desk
}

// Candidate returns the learner as one.
func (o *Office) Candidate(learner store.LearnerID, desk *attempt.Desk) Candidate {
	return Candidate{o, learner, desk}
}

// Running is Office.Running.
func (c Candidate) Running() *Sitting { return c.office.Running(c.learner) }

// Practise starts an exam on the learner's own missions. To leave an open attempt for it, name that in leave.
func (c Candidate) Practise(ctx context.Context, form Form, realNodes bool, leave store.AttemptID) (store.ExamID, error) {
	catalog, err := c.office.options.Shelf.Catalog(ctx, c.learner)
	if err != nil {
		return 0, err
	}
	return c.Start(ctx, Plan{Form: form, RealNodes: realNodes, Missions: catalog.Entries}, leave)
}

// Start draws an exam, and begins to make it ready.
func (c Candidate) Start(ctx context.Context, plan Plan, leave store.AttemptID) (id store.ExamID, err error) {
	db := c.office.options.Store
	past, err := db.Exams(ctx, c.learner)
	if err != nil {
		return 0, err
	}
	record, sources, err := c.draw(ctx, plan, past)
	if err != nil {
		return 0, err
	}
	if err := c.desk.Sandbox().WantDisk(ctx, "this exam", sandbox.DiskNeeded+diskForTask*uint64(len(record.Tasks))); err != nil {
		return 0, err
	}
	ctx = context.WithoutCancel(ctx)
	err = c.desk.Lend(ctx, leave, func() (attempt.Guest, error) {
		if id, err = db.AddExam(ctx, record, sources); err != nil {
			return nil, err
		}
		if record, err = db.Exam(ctx, c.learner, id); err != nil {
			return nil, err
		}
		slog.Info("an exam has begun", "learner", c.learner, "exam", id, "form", plan.Form.ID)
		return c.office.launch(ctx, c.desk, record)
	})
	if err == nil {
		c.dropOldEvidence(ctx, past)
	}
	return id, err
}

// Try returns why the plan gives no exam, or nil.
func (c Candidate) Try(ctx context.Context, plan Plan) error {
	_, _, err := c.draw(ctx, plan, nil)
	return err
}

// draw returns the exam to store, and its tasks' missions.
func (c Candidate) draw(ctx context.Context, plan Plan, past []store.Exam) (record store.Exam, sources [][]byte, err error) {
	pool, form := c.pool(ctx, plan.Missions, plan.RealNodes), plan.Form
	if plan.RealNodes && !slices.ContainsFunc(pool, func(c candidate) bool { return c.realNodes }) {
		return record, nil, prose.Refusal("None of the exam's missions can have real nodes here now.")
	}
	seeds := map[string][]int64{}
	for _, task := range tasksOf(past) {
		seeds[task.MissionID] = append(seeds[task.MissionID], task.Seed)
	}
	for i := range pool {
		pool[i].seen = len(seeds[pool[i].ID])
	}
	form.RealTasks = min(form.RealTasks, c.office.options.RealClusters)
	random := rand.New(rand.NewPCG(cmp.Or(c.office.options.Seed, rand.Uint64()), 0))
	tasks, err := draw(form, pool, random)
	if err != nil {
		return record, nil, err
	}

	record = store.Exam{Learner: c.learner, Paper: plan.Paper, Title: form.Title, Form: form.ID, Minutes: form.Minutes, LeftOut: leftOut(form, pool)}
	taken, err := c.desk.Sandbox().Hosts()
	if err != nil {
		return record, nil, err
	}
	hosts := hostNames(taken)
	for i, task := range tasks {
		seed := 1 + random.Int64N(1_000_000)
		if before := seeds[task.ID]; len(before) > 0 {
			if seed, err = attempt.OtherSeed(task.Entry, before[len(before)-1]); err != nil {
				return record, nil, err
			}
		} else if _, err := task.Source.Draw(seed); err != nil {
			return record, nil, prose.Refuse("%s has a fault at seed %d.", task.ID, seed)
		}
		source, err := json.Marshal(task.Source)
		if err != nil {
			return record, nil, err
		}
		sources = append(sources, source)
		record.Tasks = append(record.Tasks, store.Task{Number: i + 1, Host: hosts[i], MissionID: task.ID, Seed: seed,
			Domain: string(task.Domain), RealNodes: task.realNodes, Weight: task.weight})
	}
	return record, sources, nil
}

// pool returns those of the missions that suit an exam, and can run here.
func (c Candidate) pool(ctx context.Context, missions []mission.Entry, realNodes bool) (pool []candidate) {
	for _, entry := range missions {
		if !entry.Exam {
			continue
		}
		source, _ := json.Marshal(entry.Source) // It is only text and bytes.
		if engine, err := c.desk.EngineFor(ctx, entry, store.DigestOf(source)); err == nil && (realNodes || !engine.RealNodes()) {
			pool = append(pool, candidate{Entry: entry, realNodes: engine.RealNodes()})
		}
	}
	return pool
}

func tasksOf(exams []store.Exam) (tasks []store.Task) {
	for _, e := range exams {
		tasks = append(tasks, e.Tasks...)
	}
	return tasks
}

// hostNames are in random order, and say nothing of their tasks.
func hostNames(taken []string) (names []string) {
	for _, n := range rand.Perm(9000) {
		if name := fmt.Sprint("cka", 1000+n); !slices.Contains(taken, name) {
			names = append(names, name)
		}
	}
	return names
}

// dropOldEvidence bounds the disk that unchecked tasks take. A paper's are kept, and those of the last exam.
func (c Candidate) dropOldEvidence(ctx context.Context, past []store.Exam) {
	for _, e := range past[:max(len(past)-1, 0)] {
		for _, task := range e.Tasks {
			if !task.HasCluster || e.Paper != 0 || c.office.busyWith(e.ID) {
				continue
			}
			if err := c.office.options.Store.ForgetCluster(ctx, task.TaskID); err == nil {
				_ = c.desk.Sandbox().Host(task.Host).Remove(ctx) // The next start of the server tries again.
			}
		}
	}
}
