package web

import (
	"errors"
	"net/http"
	"strings"

	"github.com/a-h/templ"
	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/scene"
)

// fragment serves a tab beside the terminal. The tab shows an error in its place, and asks again at the next change.
func fragment(build func(*http.Request) (templ.Component, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		part, err := build(r)
		if r.Context().Err() != nil {
			return
		}
		status := http.StatusOK
		if err != nil {
			var message string
			status, message = explain(r, err)
			part = trouble(message)
		}
		render(w, r, status, part)
	}
}

const errNoAnswer prose.Refusal = "The cluster does not answer, so this cannot be worked out just now."

// why takes the subject's ID in "of".
func why(r *http.Request) (templ.Component, error) {
	stage, err := visitOf(r).desk.Scene(attemptID(r))
	if err != nil {
		return nil, err
	}
	var subject scene.Subject
	if namespace, ref, ok := strings.Cut(r.FormValue("of"), "/"); ok {
		if subject, err = scene.ParseSubject(namespace, ref); err != nil {
			return nil, refusal(err)
		}
	}
	explanation, err := stage.Why(r.Context(), subject)
	if err != nil {
		return nil, errNoAnswer
	}
	return whyTab(explanation), nil
}

// whatIf takes "node", "taint" and "effect". A taint that is pasted whole keeps its own effect.
func whatIf(r *http.Request) (templ.Component, error) {
	stage, err := visitOf(r).desk.Scene(attemptID(r))
	if err != nil {
		return nil, err
	}
	node, spelled := r.FormValue("node"), strings.TrimSpace(r.FormValue("taint"))
	if spelled == "" || node == "" {
		return emptyState("Choose a node and a taint. Nothing in the cluster changes."), nil
	} else if !strings.Contains(spelled, ":") {
		spelled += ":" + r.FormValue("effect")
	}
	var taint mission.Taint
	if err := taint.UnmarshalText([]byte(spelled)); err != nil {
		return nil, refusal(err)
	}
	forecast, err := stage.WhatIf(r.Context(), node, corev1.Taint(taint))
	if err != nil {
		return nil, errNoAnswer
	} else if !forecast.Found {
		return nil, refusal(errors.New("there is no node " + node))
	}
	return forecastTab(node, corev1.Taint(taint), forecast), nil
}

func timeline(r *http.Request) (templ.Component, error) {
	record, err := visitOf(r).desk.Record(r.Context(), attemptID(r))
	if err != nil {
		return nil, err
	}
	timeline, err := visitOf(r).desk.Timeline(r.Context(), record)
	return timelineList(timeline, latestEntries), err
}

// latestEntries is how many the workspace shows. The debrief has them all.
const latestEntries = 300

func refusal(err error) prose.Refusal {
	words := err.Error()
	return prose.Refusal(strings.ToUpper(words[:1]) + words[1:] + ".")
}

// bearingMark goes with each bearing's word, so that colour is never the only signal.
func bearingMark(bearing placement.Bearing) string {
	return [...]string{placement.Passes: "✓", placement.Favours: "+", placement.Discourages: "−", placement.Limits: "t", placement.Blocks: "✕"}[bearing]
}

func taintCommand(node string, taint corev1.Taint, forecast scene.Forecast) string {
	command := "kubectl taint node " + node + " " + taint.ToString()
	if forecast.Replaces != nil {
		command += " --overwrite"
	}
	return command
}

func podIDs(fate scene.Fate) string {
	ids := make([]string, len(fate.Pods))
	for i, pod := range fate.Pods {
		ids[i] = pod.ID()
	}
	return strings.Join(ids, " ")
}

func podsIn(fates []scene.Fate) (n int) {
	for _, fate := range fates {
		n += len(fate.Pods)
	}
	return n
}

func tabStop(selected bool) int {
	if selected {
		return 0
	}
	return -1
}
