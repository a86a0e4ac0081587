package e2e

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestANewMissionPassesItsTest(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "Übung 1")
	wantIn(t, kubedrome(t, "mission", "new", dir).stdout, "Wrote the mission bung-1")
	wantIn(t, kubedrome(t, "mission", "new", dir).stderr, "is not empty")
	got := kubedrome(t, "mission", "test", dir, "--seeds", "1")
	wantEqual(t, "the status", got.status, 0)
	wantIn(t, got.stdout, "symptom shows", "the solution needs `kubectl patch", "[5/5] ok", "5 proved, 0 failed")
}

func TestLintReportsEveryFault(t *testing.T) {
	t.Parallel()
	dir := writeMission(t, t.TempDir(), smallMission+`    point: 2
  - {id: b, title: t, matches: {of: pods, cel: "object.spec.("}}
  - {id: c, title: t, matches: {of: configmap/never-told}}
setup:
  - apply: web.yaml
answers:
  - {name: a, passes: true, run: "echo 'open"}
`)
	write(t, filepath.Join(dir, "web.yaml"), `apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      labels: {app: wbe}
    spec:
      containers:
        - {name: c, image: nginx, securityContext: {privileged: true}}
      tolerations:
        - {key: a, operator: Exists, value: b}
`)
	got := kubedrome(t, "mission", "lint", dir)
	wantEqual(t, "the status", got.status, 1)
	wantIn(t, got.stdout,
		`mission.yaml:10:5: unknown field "point"; did you mean "points"?`,
		"mission.yaml:11:43: bad CEL",
		`mission.yaml:12:33: c demands "never-told"`,
		"mission.yaml:16:29: the script is not valid bash",
		"web.yaml:3:23: set-up has not made the namespace shop",
		"web.yaml:8:7: Deployment web: spec.template.metadata.labels: `selector` does not match",
		"web.yaml:13:20: Deployment web: spec.template.spec.tolerations[0].operator",
		"7 faults.")
}

func TestAMissionsTestFindsWhatIsLoose(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	writeMission(t, filepath.Join(dir, "loose"), smallMission+`  - {id: free, title: t, ready: {of: node/cp-1}}
answers:
  - name: padded
    passes: true
    run: |
      k get nodes
      k taint node worker-1 mine=yes:NoSchedule
      k label node worker-1 needless=yes
  - {name: mistaken, fails: [tainted, free], run: "echo '<&>'"}
`)
	writeMission(t, filepath.Join(dir, "hollow"), strings.Replace(smallMission, "my-own", "hollow", 1)+`setup:
  - expect: {notReady: {of: node/worker-1}}
answers: [{name: a, passes: true, run: ":"}]
`)
	junit := filepath.Join(t.TempDir(), "junit.xml")
	got := kubedrome(t, "mission", "test", dir, "--junit", junit)
	wantEqual(t, "the status", got.status, 1)
	wantIn(t, got.stdout, "free is met with nothing done", "it failed tainted\n", "FAIL  my-own: the solution needs `k label node worker-1 needless=yes`",
		"ok    my-own: the solution needs `k taint", "set-up failed at line 11 (expect): worker-1 is Ready.", "2 proved, 5 failed")

	raw, err := os.ReadFile(junit)
	check(t, err)
	var report struct {
		Failures int      `xml:"failures,attr"`
		Output   []string `xml:"testsuite>testcase>system-out"`
	}
	check(t, xml.Unmarshal(raw, &report))
	wantEqual(t, "JUnit's failures", report.Failures, 5)
	wantIn(t, strings.Join(report.Output, ""), "<&>")
}

func TestAnAuthorSeesEachSaveInTheBrowser(t *testing.T) {
	t.Parallel()
	dir := writeMission(t, filepath.Join(t.TempDir(), "my missions"), smallMission)
	b := open(t, serve(t, "--missions", dir))
	b.see("#mission-my-own", "My own")
	writeMission(t, dir, smallMission+"    point: 2\n")
	b.see("#faults", `mission.yaml:10:5: unknown field "point"`)
	b.inspect("faults")
	writeMission(t, dir, smallMission)
	b.see("#mission-my-own", "My own")
	b.start("my-own")

	writeMission(t, dir, smallMission+"oops: 1\n")
	b.see("#revision", `unknown field "oops"`)
	b.inspect("broken-edit")
	writeMission(t, dir, strings.Replace(smallMission, "mine=yes", "mine=no", 1))
	write(t, filepath.Join(dir, "brief.md"), "Second <script>document.title = 'run'</script> <img src=x onerror=alert(1)> [link](javascript:alert(1))")
	b.see("#revision", "has been edited")
	b.keys("k taint node worker-1 mine=yes:NoSchedule\r")
	b.see("#checks", "All done")
	b.inspect("edited")

	b.click("#revision .button")
	b.see(".brief", "Second")
	b.see(status("tainted", "unmet"), "it needs mine=no:NoSchedule")
	wantEqual(t, "what could run in the brief", b.js(`document.querySelectorAll('.brief :is(script, img, a[href^=javascript])').length`), "0")
	wantEqual(t, "the times the browser asked before leaving", b.asked.Load(), 0)
}
