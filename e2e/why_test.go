package e2e

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/drive"
)

// Each story has a namespace of its own, and ends once the real controllers have shown what they do.
func TestExplanationsHoldInAwkwardCases(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.start("playground")
	const template = `selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: nginx}]`
	for _, story := range []struct {
		name, script, whatIf string
		want                 []string
	}{
		{"quota", `k create quota q --hard pods=1; until k get quota q -o jsonpath={.status.used} | grep -q pods; do sleep 0.1; done
			k run filler --image nginx; k create deploy a --image nginx; k set resources deploy a --limits cpu=500; k why deploy/a`, "",
			[]string{"would be refused: exceeded quota: q", "it requests 500 cpu"}},
		{"claims", `k apply -f - <<<'{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: a}, spec: {replicas: 0, ` + template + `}},
				volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}}'
			k why sts/a; k scale sts a --replicas 1; k wait pod a-0 --for create; k why sts/a`, "",
			[]string{"claims of its own, which are not weighed", "its claim data-a-0 is not bound"}},
		{"revision", `k apply -f - <<<'{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {replicas: 3, ` + template + `, affinity: {podAntiAffinity:
				{requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/os, labelSelector: {matchLabels: {app: a}}, mismatchLabelKeys: [pod-template-hash]}]}}}}}}'
			k rollout status deploy a; k why deploy/a; k delete deploy a`, "",
			[]string{"One more a pod could go to worker-1 and worker-2"}},
		{"priority", `k run small --image nginx -l nodeName=x --overrides '{"spec":{"nodeSelector":{"kubernetes.io/hostname":"worker-1"},"containers":[{"name":"c","image":"nginx","resources":{"requests":{"cpu":"3"}}}]}}'
			k wait pod small --for condition=Ready; k create priorityclass high --value 9; k why small
			k apply -f - <<<'{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {replicas: 0, ` + template + `, priorityClassName: high, nodeSelector: {kubernetes.io/hostname: worker-1}}}}}'
			k set resources deploy a --requests cpu=2; k why deploy/a`, "",
			[]string{"small is on worker-1", "No node is open", "may preempt"}},
		{"rollout", `k cordon worker-1; k create deploy stuck --image nginx; k create job once --image nginx; k rollout status deploy stuck; k wait pod -l job-name=once --for condition=Ready
			k uncordon worker-1; k patch deploy stuck -p '{"spec":{"template":{"spec":{"nodeSelector":{"no":"where"}}}}}'`, "node=worker-2&taint=a:NoExecute",
			[]string{"for a. A replacement could go to worker-1.", "If the Job tries again, its pod could go to worker-1."}},
		{"mirror", ":", "node=worker-2&taint=node.kubernetes.io/unreachable:NoExecute", []string{"after 5 min", "only while the node really is in that state"}},
		{"orphan", `k run lost --image nginx --overrides '{"spec":{"nodeName":"worker-9"}}'; k why lost`, "", []string{"bound to worker-9, and there is no such node"}},
	} {
		got := s.sh("k create ns " + story.name + "; k config set-context --current --namespace " + story.name + "; k wait sa default --for create\n{\n" + story.script + "\n} | cat")
		if story.whatIf != "" {
			got = s.get(s.attempt + "/what-if?" + story.whatIf).Words("body")
		}
		wantIn(t, got, story.want...)
	}
}

func TestTheTimelineOutlastsACrashAndAResetInMidRestart(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.start("playground")
	terminal, err := s.Terminal(patient(t))
	check(t, err)
	// The second is entered while the server is down.
	check(t, terminal.Type(patient(t), "echo begun-$?; until [ -e go ]; do sleep 0.1; done\rk delete node worker-2; touch done\r"))
	_, err = terminal.Expect(patient(t), "begun-0")
	check(t, err)
	s.kill()
	write(t, s.home("go"), "")
	check(t, drive.Until(patient(t), func() error {
		_, err := os.Stat(s.home("done"))
		return err
	}))
	s.up()
	s.await(drive.Ready)
	check(t, drive.Until(patient(t), func() error {
		if words := s.get(s.attempt + "/timeline").Words("body"); !strings.Contains(words, "k delete node") {
			return errors.New(words)
		}
		return nil
	}))
	s.press("restart")
	s.press("reset")
	s.await(drive.Ready)
	words := s.get(s.attempt + "/timeline").Words("body")
	wantIn(t, words, "worker-2 was deleted", "The cluster was reset")
	wantEqual(t, "the times that the first command is there", strings.Count(words, "echo begun"), 1)
}

func TestARightAnswerIsNotFailedWhileItsClaimBinds(t *testing.T) {
	t.Parallel()
	dir := writeMission(t, t.TempDir(), `{format: 1, id: my-own, title: t, domain: storage, brief: brief.md,
  checks: [{id: up, title: app runs, running: {of: deployment/app}}, {id: open, title: app can go to worker-1, placement: {of: deployment/app, can: [worker-1]}}]}`)
	// The controller does not look at a waiting claim again when a volume comes.
	got := kubedrome(t, "mission", "try", dir, "--script", script(t, `
		k apply -f - <<<'{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}'
		k apply -f - <<<'{apiVersion: apps/v1, kind: Deployment, metadata: {name: app}, spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}},
			spec: {containers: [{name: c, image: nginx}], volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}}}}'
		k apply -f - <<<'{apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /data}}}'`))
	if got.status != 0 {
		t.Errorf("it ended with %d:\n%s%s", got.status, got.stdout, got.stderr)
	}
}
