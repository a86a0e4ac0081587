package e2e

import (
	"testing"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/kubeversion"
)

// Each story has a namespace of its own in one cluster, and says what its script must print.
var clusterStories = []struct {
	name, script string
	want         []string
}{
	{"version", `k version`, []string{"Client Version: " + kubeversion.Release, "Server Version: " + kubeversion.Release}},
	{"whole-words-only", `k versio || :`, []string{`unknown command "versio"`}},
	{"explain", `k explain pod.spec.tolerations.effect`, []string{"FIELD: effect <string>", "NoExecute"}},
	{"schemas", `
		echo '{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {container: []}}' | yq -P | k apply -f - || :
		k explain deployment.spec.replicas --output plaintext-openapiv2
		k apply -f - <<<'{"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": "dials.example.com"},
			"spec": {"group": "example.com", "scope": "Namespaced", "names": {"kind": "Dial", "plural": "dials"}, "versions": [{"name": "v1", "served": true, "storage": true,
			"schema": {"openAPIV3Schema": {"type": "object", "properties": {"turns": {"type": "integer", "description": "At first."}}}}}]}}'
		until k explain dials.turns 2>/dev/null; do :; done
		k patch crd dials.example.com --type json -p '[{"op": "replace", "path": "/spec/versions/0/schema/openAPIV3Schema/properties/turns/description", "value": "Changed."}]'
		until k explain dials.turns | grep Changed; do :; done
		k explain dials.turns --output plaintext-openapiv2 | sed 's/^ */v2 /'
		k create -f - <<<'{"apiVersion": "example.com/v1", "kind": "Dial", "metadata": {"name": "a"}, "turn": 1}' || :
		k explain nodemetrics.usage`,
		[]string{`unknown field "spec.container"`, "Number of desired pods", "At first.", "v2 Changed.", `unknown field "turn"`, "FIELD: usage"}},
	{"policy-types", `
		k apply -f - <<<'{"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicy", "metadata": {"name": "slip"}, "spec": {
			"matchConstraints": {"resourceRules": [{"apiGroups": ["apps"], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["deployments"]}]},
			"validations": [{"expression": "object.replicas > 1"}]}}'
		until k get validatingadmissionpolicy slip -o yaml | grep 'undefined field'; do :; done`,
		[]string{"undefined field 'replicas'"}},
	{"token-secret", `
		k create -f - <<<'{"apiVersion": "v1", "kind": "Secret", "type": "kubernetes.io/service-account-token",
			"metadata": {"name": "old", "annotations": {"kubernetes.io/service-account.name": "default"}}}'
		k wait secret old --for jsonpath='{.data.token}' --timeout 2m
		k config set-credentials old --token "$(k get secret old -o jsonpath='{.data.token}' | base64 -d)"
		k auth whoami --user old`,
		[]string{"system:serviceaccount:token-secret:default"}},
	{"nodes", `k get nodes | tr -s ' '; k describe node cp-1 | tr -s ' '`, []string{
		"cp-1 Ready control-plane", "worker-1 Ready <none>", "worker-2 Ready <none>",
		"Taints: node-role.kubernetes.io/control-plane:NoSchedule\n", "kubernetes.io/hostname=cp-1",
		"HolderIdentity: cp-1", "kubelet is posting ready status", "Starting kubelet.",
	}},
	{"rbac", `k auth can-i delete nodes; k auth can-i list pods --as nobody; k auth whoami`, []string{"yes\nno\n", "kubeadm:cluster-admins"}},
	{"node-restriction", `k label node worker-2 a=b --as system:node:worker-1 --as-group system:nodes || :`, []string{"Forbidden"}},
	{"a-pods-life", `
		k run web --image nginx --overrides '{"spec":{"initContainers":[{"name":"first","image":"busybox"}]}}'
		k wait pod web --for condition=Ready --timeout 2m
		k get pod web -o jsonpath='{.status.phase} {.status.initContainerStatuses[0].state.terminated.reason} {.status.containerStatuses[0].ready} {.status.podIP}'
		k set image pod/web web=nginx:alpine
		k wait pod web --for jsonpath='{.status.containerStatuses[0].restartCount}'=1 --timeout 2m
		k delete pod web
		until k get events | grep -q 'Stopping container'; do :; done
		k get events | tr -s ' '`,
		[]string{"Running Completed true 10.244.", "Normal Scheduled", "Normal Pulled", "Normal Created", "Normal Started", "Normal Killing"}},
	{"admission", `
		refused() { k run "$1" --image nginx --overrides "$2" >/dev/null; k wait pod "$1" --for jsonpath='{.status.phase}'=Failed --timeout 2m >/dev/null; k get pod "$1" -o jsonpath='{.status.reason} '; }
		refused picky '{"spec":{"nodeName":"worker-1","nodeSelector":{"disk":"ssd"}}}'
		refused greedy '{"spec":{"nodeName":"worker-1","containers":[{"name":"c","image":"nginx","resources":{"requests":{"cpu":"500"}}}]}}'
		k taint node cp-1 closed:NoExecute >/dev/null
		k run unwelcome --image nginx --overrides '{"metadata":{"finalizers":["example.com/keep"]},"spec":{"nodeName":"cp-1"}}' >/dev/null
		k wait pod unwelcome --for jsonpath='{.status.phase}'=Failed --timeout 2m >/dev/null
		k get pod unwelcome -o jsonpath='{.status.containerStatuses[*].state.running}|'
		k taint node cp-1 closed- >/dev/null`,
		[]string{"NodeAffinity OutOfcpu |"}},
	{"graceful-deletion", `
		k run slow --image nginx --overrides '{"spec":{"containers":[{"name":"c","image":"nginx","lifecycle":{"preStop":{"sleep":{"seconds":600}}}}],"terminationGracePeriodSeconds":600}}'
		k wait pod slow --for condition=Ready --timeout 2m
		k delete pod slow --wait=false
		k get pod slow | tr -s ' '
		k delete pod slow --grace-period 1 --timeout 2m
		k get pods`,
		[]string{"slow 1/1 Terminating", "No resources found"}},
	{"forged-status", `
		k run web --image nginx
		k wait pod web --for condition=Ready --timeout 2m
		k patch pod web --subresource status -p '{"status":{"conditions":[{"type":"Ready","status":"False"}]}}'
		k wait pod web --for condition=Ready --timeout 2m && echo mended`,
		[]string{"mended"}},
	{"followed-log", `
		k run count --image busybox --restart Never -- sh -c 'echo one; sleep 2; echo two; exit 3' >/dev/null
		until k logs count 2>/dev/null | grep -q one; do :; done
		k logs -f count
		k wait pod count --for jsonpath='{.status.phase}'=Failed --timeout 2m >/dev/null
		k logs count --tail 1`,
		[]string{"one\ntwo\ntwo"}},
	{"never-pulled", `
		start() { k run "$1" --image httpd:2.4 --image-pull-policy "$2" --overrides '{"spec":{"nodeName":"worker-1"}}'; }
		start early Never
		k wait pod early --for jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=ErrImageNeverPull --timeout 2m
		start puller IfNotPresent
		k wait pod puller --for condition=Ready --timeout 2m
		start late Never
		k wait pod late --for condition=Ready --timeout 2m`,
		[]string{"pod/early condition met", "pod/late condition met"}},
	{"no-containers", `
		k run web --image nginx
		k wait pod web --for condition=Ready --timeout 2m
		k exec web -- true; k port-forward web :80; echo "status $?"`,
		[]string{"exec needs a real container", "port-forward needs a real container", "status 1"}},
}

func TestTheEmbeddedClusterActsLikeARealOne(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.start("playground")
	for _, story := range clusterStories {
		s.sh("k create namespace " + story.name + "; k config set-context --current --namespace " + story.name +
			"; k wait serviceaccount default --for create --timeout 2m")
		wantIn(t, s.sh(story.script), story.want...)
	}
}

// A restart runs upstream's own hooks, which would add or change whatever the seed had got wrong.
func TestANewClusterHasJustUpstreamsDefaults(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.start("playground")
	const list = `k get clusterroles,clusterrolebindings,roles,rolebindings,priorityclasses,namespaces -A -o json |
		jq -c '.items[] | select(.aggregationRule | not) | [.kind, .metadata.name, .metadata.uid, .metadata.resourceVersion]'`
	before := s.sh(list)
	wantIn(t, before, "system:kube-scheduler", "system-node-critical", "extension-apiserver-authentication-reader")
	s.press("restart")
	s.await(drive.Ready)
	wantEqual(t, "the defaults after upstream has reconciled them", s.sh(list), before)
	wantIn(t, s.sh("k get namespace default -o jsonpath='{.status.phase}'; k get serviceaccounts -n kube-system"), "Active", "deployment-controller")
}
