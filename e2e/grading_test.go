package e2e

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// The built-in missions' own answers are played by "mission test", which the Makefile runs.

// verdict is the documented output of "mission try --json".
type verdict struct {
	Passed bool `json:"passed"`
	Score  int  `json:"score"`
	Checks []struct {
		ID       string `json:"id"`
		Title    string `json:"title"`
		Status   string `json:"status"`
		Observed string `json:"observed"`
	} `json:"checks"`
}

// wantVerdict plays an answer, wants just the checks that it names to fail, and returns what each check saw.
func wantVerdict(t *testing.T, env []string, name string, answer mission.Answer) (observed map[string]string) {
	t.Helper()
	got := run(t, command(t, env, "mission", "try", name, "--json", "--script", script(t, answer.Run)))
	var v verdict
	if err := json.Unmarshal([]byte(got.stdout), &v); err != nil {
		t.Fatalf("no verdict (%v): %+v", err, got)
	}
	var failed []string
	observed = map[string]string{}
	for _, c := range v.Checks {
		if observed[c.ID] = c.Observed; c.Status != "met" {
			failed = append(failed, c.ID)
		}
		if c.Status == "unknown" || c.Title == "" || c.Observed == "" {
			t.Errorf("%s is %s, and says %q", c.ID, c.Status, c.Observed)
		}
	}
	wantStatus := 1
	if answer.Passes {
		wantStatus = 0
	}
	if got.status != wantStatus || v.Passed != answer.Passes || (v.Score == 100) != answer.Passes ||
		!slices.Equal(slices.Sorted(slices.Values(failed)), slices.Sorted(slices.Values(answer.Fails))) {
		t.Errorf("%v failed, with status %d; want %v\n%s%s", failed, got.status, answer.Fails, got.stderr, got.stdout)
	}
	return observed
}

const conditionsMission = "testdata/conditions"

func answerOf(t *testing.T, dir string, index int) mission.Answer {
	t.Helper()
	found, err := mission.FindAt(dir)
	check(t, err)
	m, err := found.Sources[0].Draw(0)
	check(t, err)
	return m.Answers[index]
}

func TestEveryKindOfCheckIsGradedWithNoOutsideProgram(t *testing.T) {
	t.Parallel()
	// All that the answer itself calls.
	bare := t.TempDir()
	for _, name := range []string{"bash", "mkdir"} {
		path, err := exec.LookPath(name)
		check(t, err)
		check(t, os.Symlink(path, filepath.Join(bare, name)))
	}
	wantVerdict(t, []string{"PATH=" + bare}, conditionsMission, answerOf(t, conditionsMission, 0))
}

func TestEveryUnmetCheckSaysWhatWasFoundAndWanted(t *testing.T) {
	t.Parallel()
	observed := wantVerdict(t, nil, conditionsMission, answerOf(t, conditionsMission, 1))
	for id, want := range map[string]string{
		"custom":    "knob has spec.size 1; it needs a larger size.",
		"some":      "data.mode",
		"none":      "The configmap junk is there, and should not be.",
		"all":       "There is no secret in the namespace default.",
		"either":    "There is no serviceaccount robot in the namespace default. Or: There is no gadgets.example.com robot",
		"admitted":  "A pod with {spec: {runtimeClassName: far}} could still go to",
		"order":     "A pod of second went before first had gone from n2",
		"preempted": "A pod of humble was deleted by hand, not preempted.",
		"account":   "The service account robot may get secrets in the namespace default, and should not.",
		"endpoints": "The Service web has 0 ready endpoints; it needs 1.",
		"file":      "~/notes/a.txt is not a regular file.",
		"soon":      "Your answer, “first second”, is not right.",
		"settings":  "settings's mode changed from old to newer.",
	} {
		wantIn(t, observed[id], want)
	}
}

func TestAMissionStartsAfterAnotherAsItDoesAlone(t *testing.T) {
	t.Parallel()
	s := serve(t)
	const survey = `k get nodes -o jsonpath='{..spec.taints}{..labels}'; k get ns,priorityclass,clusterrole,crd,pv -o name`
	s.start("taint-audit")
	alone := s.sh(survey)
	s.sh(solution(t, "taint-audit"))
	s.await(allDone)
	s.press("leave")

	s.start("first-taint")
	s.sh(`answer open worker-1 worker-2; k create ns left; k create priorityclass left --value 1; k create clusterrole left --verb get --resource pods; k label node cp-1 left=over`)
	s.await(status("open", "met"))
	s.press("reset")
	wantIn(t, s.await("#status[data-ready]").Words(status("open", "unmet")), "No answer yet")
	s.post(s.attempt+"/answers/key", url.Values{"text": {"<script>alert(1)</script>"}})
	if page := s.await(`#check-key:contains("alert")`); page.Has("#check-key script") {
		t.Error("an answer became a script")
	}
	s.press("leave")

	s.start("taint-audit")
	wantEqual(t, "the cluster", s.sh(survey), alone)
	wantIn(t, s.await("#status[data-ready]").Words(status("listed", "unmet")), "from before this cluster was made")
	wantIn(t, s.sh("cat undocumented.txt"), "freeze")

	debrief := s.submit()
	wantEqual(t, "the verdict", debrief.Words("#verdict h1"), "Not passed")
	wantEqual(t, "the score", debrief.Words("#score"), "0")
}

func TestAStoppedKubeletStaysStoppedThroughARestart(t *testing.T) {
	t.Parallel()
	dir := writeMission(t, t.TempDir(), smallMission+"setup:\n  - node: {name: worker-1, heartbeat: stopped}\n  - node: {name: worker-2, pressure: [pid]}\n")
	s := serve(t, "--missions", dir)
	s.start("my-own")
	s.interrupt()
	s.up()
	s.await("#status[data-ready]")
	// Once cp-1's kubelet has started a pod, the others would have reported too.
	wantIn(t, s.sh(`k run a --image nginx --overrides '{"spec":{"nodeName":"cp-1"}}'; k wait pod a --for condition=Ready --timeout 2m
		k get node worker-1 worker-2 -o jsonpath='{range .items[*]}{.status.conditions[?(@.type=="PIDPressure")].status} {end}'`), "Unknown True")
}

func TestTheBuiltInKindsAreAsTheAPIServerHasThem(t *testing.T) {
	t.Parallel()
	served := kubedrome(t, "mission", "try", "playground", "--script", script(t, "k api-resources | tr -s ' '")).stderr
	for _, r := range mission.Resources {
		line := fmt.Sprintf(`(?m)^%s %s ?%s %v `, r.Resource, strings.Join(r.Shorts, ","), r.GroupVersion(), r.Namespaced)
		if !regexp.MustCompile(line).MatchString(served) {
			t.Errorf("the API server has no %s", line)
		}
	}
}
