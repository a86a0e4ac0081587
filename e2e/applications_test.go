package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/mission"
)

const applicationsMission, symptomsMission = "testdata/applications", "testdata/symptoms"

func wantObserved(t *testing.T, observed, want map[string]string) {
	t.Helper()
	for id, words := range want {
		wantIn(t, observed[id], words)
	}
}

func TestApplicationsAreGradedByMeaning(t *testing.T) {
	t.Parallel()
	for index := range 2 {
		wantVerdict(t, nil, applicationsMission, answerOf(t, applicationsMission, index))
	}
}

func TestANearMissOfAnApplicationIsToldWhy(t *testing.T) {
	t.Parallel()
	wantObserved(t, wantVerdict(t, nil, applicationsMission, answerOf(t, applicationsMission, 2)), map[string]string{
		"release":  "is at revision 1; it needs to have kept its history, and be at 2 or later. The release shop has size 2; it needs 3.",
		"gone":     "The release old is deployed; it needs to be uninstalled.",
		"rendered": "the ConfigMap x-notes has data.app 1.26; it needs object.data.app == '1.27'. In ~/out.yaml, the Secret db is a match; the file may have no Secret.",
		"edited":   "~/base/edited.yaml is as set-up left it.",
		"empty":    "~/none.yaml has no document",
		"sorted":   "has the right lines, in the wrong order.",
		"decoded":  "has the line “open sesame”, which does not belong",
		"policy":   "web can reach db on 5433/TCP, and should not. A pod labelled app=web in the namespace other can reach db on 5432/TCP, and should not.",
		"ingress":  "would go nowhere, since it has no TLS for shop.example; it needs to go to web:80.",
		"gateway":  "would go 50% to web:80 and 50% to port 8080 of next, which has no such port; it needs to go 67% to web and 33% to next.",
		"schema":   `unknown field "spec.size". A Widget of size 9 would be accepted; it needs to be refused.`,
		"guarded":  "it needs one about “restricted”.",
		"budget":   "The eviction of a pod of db would be refused, and should not be",
		"env":      "gets DB_password from its manifest; it needs it from the key password of the Secret db.",
		"mounts":   "has the key MODE of the ConfigMap app at /etc/app/app.conf; it needs the key app.conf of the ConfigMap app.",
		"security": "has runAsUser 0; it needs 1000. In web, the container app adds the capability SYS_ADMIN",
	})
}

func TestSymptomsAreNamedUntilTheyAreMended(t *testing.T) {
	t.Parallel()
	wantVerdict(t, nil, symptomsMission, answerOf(t, symptomsMission, 0))
	wantObserved(t, wantVerdict(t, nil, symptomsMission, answerOf(t, symptomsMission, 1)), map[string]string{
		"errors":   "in the wrong order",
		"pod":      "“heavy”, is not right.",
		"said":     "has logged no line that matches ^hello$",
		"image":    "the image ngnix cannot be pulled.",
		"variable": "it needs the key a of the ConfigMap settings, which is not there.",
		"volume":   "it needs the Secret token, which is not there.",
		"crash":    "keeps ending (Error, status 1).",
		"probe":    "has not passed its probe. It has an earlier template",
		"by-path":  "it needs one that this cluster has signed.",
		"embedded": "has a certificate for “kubernetes-admin”; it needs one for ada.",
	})
}

func TestTheShellHasItsToolsAndSetUpLosesNoWork(t *testing.T) {
	t.Parallel()
	dir := writeMission(t, t.TempDir(), smallMission+`setup:
  - shell: mkdir notes; echo mine >notes/own
  - copy: {from: notes}
`)
	write(t, filepath.Join(dir, "notes", "given"), "given")
	got := kubedrome(t, "mission", "try", dir, "--script", script(t, `echo notes/* $(cat .replaced/*/notes/own)
		echo "yq $(echo 'a: [x, y]' | yq '.a[1]') $(yq -n -o json -I 0 '.b = 1')"
		echo "jq $(echo '{"a": [1, 2]}' | "${PATH##*:}/jq" '.a | add')"
		helm create web >/dev/null && helm install shop ./web --wait --timeout 2m >/dev/null
		echo "helm $(helm list --short) $(k get deployment shop-web --show-managed-fields -o 'jsonpath={.metadata.managedFields[0].manager}')"
		helm repo add none http://charts.example/none; echo "status $?"`))
	wantIn(t, got.stderr, "notes/given mine\n", `yq y {"b":1}`, "jq 3\n", "helm shop helm\n", "404 Not Found", "status 1\n")
}

func TestLintFindsABadChartAndABadScript(t *testing.T) {
	t.Parallel()
	dir := writeMission(t, t.TempDir(), smallMission+`setup:
  - shell: echo 'open
  - charts: {repo: a, publish: [{from: web, version: newest}]}
  - charts: {repo: b, publish: [{from: web}, {from: web}]}
  - apply: headless.yaml
`)
	write(t, filepath.Join(dir, "web", "Chart.yaml"), "{apiVersion: v2, name: web, version: 1.0.0}")
	write(t, filepath.Join(dir, "headless.yaml"), "{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {clusterIP: None}}")
	wantIn(t, kubedrome(t, "mission", "lint", dir).stdout, "mission.yaml:11:5: the script is not valid bash",
		"mission.yaml:12:5: web is no chart", "mission.yaml:13:5: web 1.0.0 is published twice", "3 faults.")
}

// The volume controller takes up to 15 seconds to notice a volume that comes after its claim.
func TestAVerdictWaitsForAClaimToBind(t *testing.T) {
	t.Parallel()
	head, _, _ := strings.Cut(smallMission, "checks:")
	dir := writeMission(t, t.TempDir(), head+"checks:\n  - {id: bound, title: data is Bound, matches: {of: pvc/data, manifest: {status: {phase: Bound}}}}\n")
	wantVerdict(t, nil, dir, mission.Answer{Passes: true, Run: `
		make() { printf 'apiVersion: v1\nkind: %s\nmetadata: {name: data}\nspec: {accessModes: [ReadWriteOnce], storageClassName: "", %s}\n' "$@" | k create -f -; }
		make PersistentVolumeClaim 'resources: {requests: {storage: 1Gi}}'
		until k get events | grep -q FailedBinding; do :; done
		make PersistentVolume 'capacity: {storage: 1Gi}, hostPath: {path: /data}'`})
}

// After ten refusals a ReplicaSet waits longer than a failing verdict is held.
func TestAVerdictWaitsForARefusedWorkloadToTryAgain(t *testing.T) {
	t.Parallel()
	head, _, _ := strings.Cut(smallMission, "checks:")
	dir := writeMission(t, t.TempDir(), head+"checks:\n  - {id: runs, title: web is Ready, running: {of: deployment/web}}\n")
	wantVerdict(t, nil, dir, mission.Answer{Passes: true, Run: `
		k create quota none --hard pods=0; k wait quota none --for jsonpath='{.status.used.pods}'=0 --timeout 2m
		k create deployment web --image nginx
		until k get events | grep -q 'combined from similar'; do sleep 0.1; done
		k delete quota none`})
}
