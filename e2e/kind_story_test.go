package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestKindStory(t *testing.T) {
	d := findDocker(t)
	home := t.TempDir()
	kubeconfig := write(t, filepath.Join(home, ".kube", "config"), "the operator's")
	s := serveWith(t, append(d.env, "HOME="+home, "KUBECONFIG="+kubeconfig, "KUBEDROME_ENGINE=auto"))
	s.attempt = "/attempts/1"
	b := open(t, s)
	b.see("#mission-stopped-kubelet", "real nodes")
	b.inspect("missions")

	b.click("#mission-stopped-kubelet .button")
	b.see(".steps", "Joining the workers")
	b.inspect("starting")
	s.await("#status[data-ready]")
	b.awaitShell()
	b.see("#engine", "Real nodes")
	b.see(status("mended", "unmet"), "worker-1 is NotReady")
	b.see("#node-worker-1", "NotReady")
	b.keys("k get nodes; ssh worker-1\r")
	b.shows(`(?s)^worker-1 +NotReady.*^root@worker-1:~#$`)
	b.keys("sudo -i\r")
	b.keys("systemctl is-active kubelet; vim notes.yaml\r")
	b.shows(`notes.yaml.*New`)
	b.keys("ikubelet: stopped" + kb.Escape + ":wq\r")
	b.shows(`^inactive\n.*#$`)

	rows := b.js(xterm + ".rows")
	b.do(chromedp.EmulateViewport(1400, 800))
	b.until(xterm+".rows > "+rows, "true")
	size := b.js(xterm + `.rows + " " + ` + xterm + `.cols`)
	b.keys(`until [ "$(stty size)" = "` + size + `" ]; do sleep 0.1; done; cat notes.yaml; systemctl enable --now kubelet` + "\r")
	b.shows("^kubelet: stopped$")
	b.see("#checks", "All done")
	b.keys("crictl ps --name ledger | tr -s ' '\r")
	b.shows(`Running ledger`)
	b.count("#map .node:not([data-down])", 3)
	b.inspect("solved")
	b.count("#map .chip[data-of^='kube-system/pod/etcd']", 0)
	b.click("#show-system")
	b.count("#map .chip[data-of^='kube-system/pod/etcd']", 1)
	b.inspect("system-pods")
	b.click("#terminal")

	b.keys("exit\r")
	b.shows(`^exit\n.*#$`)
	b.keys("exit\r")
	b.shows(`^learner@workstation:~\$$`)
	b.keys("clear; k run visitor --rm -it --restart Never --image busybox:1.36\r")
	b.shows("command prompt")
	b.keys("\recho I am $(hostname); exit\r")
	b.shows(`(?s)^I am visitor.*pod "visitor" deleted`)

	b.click(allDone)
	b.see("#verdict h1", "Passed")
	b.see("#timeline", "worker-1$ systemctl is-active kubelet")
	b.inspect("debrief")
	s.interrupt()
	d.wantNothingLeft()
	kept, err := os.ReadFile(kubeconfig)
	check(t, err)
	wantEqual(t, "the operator's kubeconfig", string(kept), "the operator's")
}
