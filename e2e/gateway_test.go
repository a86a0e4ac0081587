package e2e

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/kubedrome/kubedrome/internal/drive"
)

// ownKubectl is the learner's kubectl on their own machine, outside the sandbox.
func ownKubectl(t *testing.T, kubeconfig string, args ...string) *exec.Cmd {
	t.Helper()
	cmd := command(t, []string{"KUBECONFIG=" + kubeconfig, "HOME=" + t.TempDir()}, args...)
	cmd.Args[0] = "kubectl"
	return cmd
}

func (s *site) kubeconfig() string {
	s.t.Helper()
	response, err := s.Client.Get(s.URL + s.attempt + "/kubeconfig") //nolint:noctx // The test's own limit ends it.
	check(s.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	check(s.t, err)
	return write(s.t, filepath.Join(s.t.TempDir(), "config"), string(text))
}

// seeNamespaceCome starts a watch, has the namespace "watched" made once it has listed the others, and returns the lines after that.
func seeNamespaceCome(t *testing.T, watch *exec.Cmd, create func()) *bufio.Scanner {
	t.Helper()
	stdout, err := watch.StdoutPipe()
	check(t, err)
	check(t, watch.Start())
	lines := bufio.NewScanner(stdout)
	await := func(want string) {
		for lines.Scan() && lines.Text() != want {
		}
		wantEqual(t, "the watch's line", lines.Text(), want)
	}
	await("namespace/shop")
	create()
	await("namespace/watched")
	return lines
}

func TestADownloadedKubeconfigWorksUntilItsAttemptEnds(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.attempt = "/attempts/1"
	b := open(t, s)
	downloads := t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	check(t, err)
	b.start("dedicated-node")
	b.click("#connect")
	b.click("#kubeconfig")
	config := filepath.Join(downloads, "kubedrome.yaml")
	check(t, drive.Until(patient(t), func() error {
		_, err := os.Stat(config)
		return err
	}))
	wantEqual(t, "the times the browser asked before leaving", b.asked.Load(), 0)
	kubectl := func(args string) outcome { return run(t, ownKubectl(t, config, strings.Fields(args)...)) }

	wantIn(t, kubectl("auth whoami").stdout, "kubernetes-admin", "kubeadm:cluster-admins")
	wantIn(t, kubectl("get pods --as nobody").stderr, `User "nobody" cannot list`)
	wantIn(t, kubectl("get nodes --token wrong").stderr, "must be logged in")
	wantIn(t, kubectl("get --raw /version").stdout, "gitVersion")
	kubectl("taint node worker-2 dedicated=batch:NoSchedule")
	b.see(status("tainted", "met"), "")

	s.press("reset")
	s.await(drive.Ready)
	s.interrupt()
	s.up()
	s.await(drive.Ready)
	watch := ownKubectl(t, config, "get", "namespaces", "--watch", "-o", "name")
	lines := seeNamespaceCome(t, watch, func() { kubectl("create namespace watched") })

	s.press("leave")
	for lines.Scan() {
	}
	if _ = watch.Wait(); !watch.ProcessState.Exited() {
		t.Error("the watch outlived the attempt")
	}
	s.start("playground")
	wantIn(t, kubectl("get --raw /api").stderr, "attempt has ended")
	wantIn(t, run(t, ownKubectl(t, config, "get", "--raw", "/api", "--token", " ")).stderr, "must be logged in")
	wantIn(t, run(t, ownKubectl(t, s.kubeconfig(), "get", "nodes")).stdout, "worker-1")
}
