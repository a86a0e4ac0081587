package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/jail"
)

const etcdctl = "etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key"

func TestKindNodesAreLikeTheExams(t *testing.T) {
	d := needKind(t)
	// On a port where nothing listens. Only the server's own way out may use it.
	s := serveWith(t, append(d.env, "HTTPS_PROXY=http://operator:hush@127.0.0.1:1"))
	s.start("playground")
	for _, story := range []struct {
		script string
		want   []string
	}{
		{`k get nodes | tr -s ' '`, []string{"cp-1 Ready control-plane", "worker-1 Ready", "worker-2 Ready"}},
		{`k run web --image nginx:1.27; k wait pod web --for condition=Ready --timeout 2m; k exec web -- hostname
		  k port-forward web 8888:80 >/dev/null &
		  until (exec 3<>/dev/tcp/127.0.0.1/8888 && printf 'GET /forwarded HTTP/1.0\r\n\r\n' >&3 && head -1 <&3) 2>/dev/null; do sleep 0.1; done; kill %1
		  until k logs web | grep forwarded; do sleep 0.1; done`, []string{"\nweb\n", "404 Not Found", "/forwarded"}},
		{`ssh worker-2 'id -un; hostname; journalctl -u kubelet | grep -c . >/dev/null && echo journal; crictl pods --name kube-proxy | grep -o Ready'`,
			[]string{"root\nworker-2\njournal\nReady"}},
		{`ssh -o StrictHostKeyChecking=no root@cp-1 -q 'echo wrong >&2; exit 7' 2>complaint; echo "$? $(cat complaint)"`, []string{"7 wrong"}},
		{`head -c 5000000 /dev/urandom >sent; ssh worker-1 cat <sent | (sleep 2; cmp - sent) && echo same`, []string{"same"}},
		{`ssh --privileged || ssh -- --privileged || ssh worker-9 || echo "status $?"`, []string{"usage: ssh", `no node "--privileged"`, "[cp-1 worker-1 worker-2]", "status 255"}},
		{`ssh cp-1 '` + etcdctl + ` snapshot save /root/etcd.db && etcdutl snapshot restore /root/etcd.db --data-dir /root/restored && ls /root/restored' 2>&1 | tail -1`,
			[]string{"member"}},
		// The image's own kubeadm, on whichever version of its configuration kind wrote.
		{`for node in cp-1 worker-1; do ssh $node kubeadm config validate --config /kind/kubeadm.conf 2>/dev/null; done`, []string{"ok\nok"}},
		{`echo "[$(ssh cp-1 'kubeadm token list; env; systemctl show-environment' | grep -e abcdef.0123456789abcdef -e hush)]"`, []string{"[]"}},
	} {
		wantIn(t, s.sh(story.script), story.want...)
	}

	// The learner's own kubectl streams through the server too.
	wantEqual(t, "the pod's name", run(t, ownKubectl(t, s.kubeconfig(), "exec", "web", "--", "hostname")).stdout, "web\n")
	wantIn(t, s.sh(`k run guest --image nginx:1.27 --overrides '{"spec":{"nodeName":"worker-1","tolerations":[{"operator":"Exists","effect":"NoExecute","tolerationSeconds":3000}]}}'
		k taint node worker-1 a:NoExecute; k why guest; k why daemonset/kube-proxy -n kube-system`),
		"lets it stay on worker-1 for 3000 seconds", "kube-proxy's pods could go to cp-1, worker-1 and worker-2")
	wantIn(t, s.get(s.attempt+"/what-if?node=worker-1&taint=b:NoExecute").Words("#evicted"), "guest", " min", "running already")

	name := s.kindName()
	wantEqual(t, "a node's limits and networks", d.run("inspect", "--format",
		"{{.HostConfig.Memory}} {{.HostConfig.PidsLimit}}{{range $name, $_ := .NetworkSettings.Networks}} {{$name}}{{end}}", name+"-worker2"),
		"2147483648 4096 "+name)
	if _, err := jail.Find(t.Context()); err == nil {
		socket := strings.TrimPrefix(d.Endpoint, "unix://")
		wantEqual(t, "what the shell has of Docker", s.sh(fmt.Sprintf(`ls %q 2>/dev/null; env | grep DOCKER; :`, socket)), "")
	}
}

const ownKindMission = `format: 1
id: my-own
title: My own
domain: workloads
brief: brief.md
nodes:
  - {name: alone, role: control-plane}
setup:
  - apply: pod.yaml
  - run: {of: pod/box, script: "cat; echo planted >/tmp/fault"}
checks:
  - id: mended
    title: The fault is gone
    succeeds: {of: pod/box, script: "! cat /tmp/fault"}
`

func TestKindRunsAnOutsideMissionOnlyOnceApproved(t *testing.T) {
	d := needKind(t)
	dir := writeMission(t, t.TempDir(), ownKindMission)
	write(t, filepath.Join(dir, "pod.yaml"), `{apiVersion: v1, kind: Pod, metadata: {name: box},
  spec: {tolerations: [{operator: Exists}], containers: [{name: c, image: "busybox:1.36", command: [sleep, 1d]}]}}`)
	auto := append(d.env, "KUBEDROME_ENGINE=auto")
	wantIn(t, run(t, command(t, auto, "mission", "try", dir)).stderr, "if you trust it, say so with --engine kind")

	s := serveWith(t, auto, "--missions", dir)
	b := open(t, s)
	b.click("#mission-my-own .button")
	b.see("#approval", "Do you trust “My own”?")
	b.inspect("approval")
	if !s.post("/missions/my-own/start", url.Values{"approve": {"another version"}}).Has("#approval") {
		t.Error("the approval of another version started it")
	}
	d.wantNothingLeft()

	b.click("#approval .primary")
	b.see("#workspace", "")
	b.do(chromedp.Navigate("about:blank")) // Or the page would have the terminal.
	s.attempt = "/attempts/1"
	wantIn(t, s.await(drive.Ready).Words(status("mended", "unmet")), "planted")
	wantEqual(t, "the node", s.sh(`k exec box -- rm /tmp/fault; k get nodes -o jsonpath='{..metadata.name} {..taints[*].key}'`), "alone node-role.kubernetes.io/control-plane")
	s.await(allDone)
	s.press("leave")

	s.interrupt()
	check(t, os.WriteFile(filepath.Join(dir, "brief.md"), []byte("Changed."), 0o600))
	s.up()
	if !s.post("/missions/my-own/start", nil).Has("#approval") {
		t.Error("a changed mission was not asked about")
	}
}

func TestKindNeverPassesAPodThatCrashes(t *testing.T) {
	dir := writeMission(t, t.TempDir(), `{format: 1, id: my-own, title: t, domain: workloads, brief: brief.md, nodes: [{name: alone, role: control-plane}],
  setup: [{apply: pod.yaml}], checks: [{id: up, title: t, running: {of: pod/box}}], answers: [{name: mended, passes: true, run: 'k set image pod/box c=nginx:1.27'}]}`)
	write(t, filepath.Join(dir, "pod.yaml"), `{apiVersion: v1, kind: Pod, metadata: {name: box},
  spec: {tolerations: [{operator: Exists}], containers: [{name: c, image: "busybox:1.36", command: [sh, -c, "sleep 2; exec nginx -g 'daemon off;'"]}]}}`)
	got := run(t, command(t, needKind(t).env, "mission", "test", dir, "--quick", "--watch", "30s"))
	wantIn(t, got.stdout, "2 proved, 0 failed")
}

func TestKindInAClassIsOnlyForThoseWhoAcceptIt(t *testing.T) {
	d := needKind(t)
	s := newClassSite(t, "--kind-gives-learners-root", "--engine", "auto")
	s.env = d.env
	c := s.openClass()
	learner := c.join("learner")
	learner.start("stopped-kubelet")
	wantEqual(t, "who the learner is on a node", learner.sh("ssh worker-1 id -un"), "root")

	files := uploadable("private")
	files["private/mission.yaml"] += "needs: [node-shell]\n"
	c.upload(zipOf(t, files)).want(t, http.StatusSeeOther)
	c.post(c.path+"/assignments", values("mission", "private"))
	asked := learner.form("/missions/private/start")
	asked.want(t, http.StatusForbidden, "an admin has yet to approve")
	wantEqual(t, "that the learner is shown the answers", strings.Contains(asked.body, "private-answer"), false)

	admin := c.Client
	c.interrupt()
	c.args = []string{"--mode", "class", "--engine", "auto"}
	c.up()
	c.Client = admin
	wantIn(t, learner.await("#restart").Words("#status"), "now off on this server")
	c.post(learner.person()+"/delete", nil)
	d.awaitClusters(0)
}
