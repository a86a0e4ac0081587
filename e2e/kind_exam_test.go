package e2e

import (
	"fmt"
	"slices"
	"testing"
)

func TestKindTasksAreSatInAnExam(t *testing.T) {
	d := needKind(t)
	s := serveWith(t, append(d.env, "KUBEDROME_ENGINE=auto"), "--exam-seed", "1")
	e := s.beginExam(s.post("/exams", values("form", "troubleshooting", "real-nodes", "on")))
	tasks := e.tasks()
	onNodes := slices.DeleteFunc(slices.Clone(tasks), func(task drawn) bool { return !task.NeedsRealNodes() })
	if len(onNodes) != 2 {
		t.Fatalf("the exam has %d tasks on real nodes, want 2", len(onNodes))
	}
	solved, left := onNodes[0], onNodes[1]
	wantEqual(t, "a node's name", e.on(left.number, "ssh worker-1 hostname"), "worker-1")
	e.play(solved, solved.Solution())

	s.kill()
	s.up()
	for _, task := range tasks {
		if !task.NeedsRealNodes() {
			e.play(task, task.Solution())
		}
	}
	report := e.finish()
	for _, task := range tasks {
		earned := task.weight
		if task.number == left.number {
			earned = 0
		}
		wantMarks(t, report, task, fmt.Sprintf("%d of %d", earned, task.weight))
	}
	d.awaitClusters(0)
}
