package web

import (
	"fmt"

	"github.com/kubedrome/kubedrome/internal/attempt"
)

type stepState int

const (
	stepToDo stepState = iota
	stepUnderWay
	stepFailed
	stepDone
)

// step is one line of a cluster's start.
type step struct {
	title string
	state stepState
}

func startSteps(view attempt.View) (steps []step) {
	titles := view.Progress.Steps
	switch {
	case view.Progress.Place > 0 && view.Progress.Brief:
		titles = []string{fmt.Sprintf("Other clusters are starting. Yours is number %d, and each takes a few seconds.", view.Progress.Place)}
	case view.Progress.Place > 0:
		titles = []string{fmt.Sprintf("Waiting for a cluster to come free. You are number %d in line.", view.Progress.Place)}
	case len(titles) > 0:
	case view.Resumed:
		titles = []string{"Bringing your cluster back"}
	case view.RealNodes:
		titles = []string{"Finding a cluster"}
	default:
		titles = []string{"Starting the control plane, the nodes and your shell"}
	}
	for _, title := range titles {
		steps = append(steps, step{title, stepDone})
	}
	current := len(steps) - 1
	if !view.Resumed {
		steps = append(steps, step{"Setting up the mission", stepToDo})
	}
	if view.Phase == attempt.SettingUp {
		current++
	}
	if steps[current].state = stepUnderWay; view.Fault != "" {
		steps[current].state = stepFailed
	}
	return steps
}
