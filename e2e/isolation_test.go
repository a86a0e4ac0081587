package e2e

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/socket"
)

// eachAccount runs a test on a class that is served as whoever runs the tests, with cgroups if they are
// delegated, and on one with none. If that is root, the second is served by an account that is not.
func eachAccount(t *testing.T, test func(*testing.T, *site)) {
	t.Helper()
	t.Run("as is", func(t *testing.T) {
		t.Parallel()
		test(t, newClassSite(t))
	})
	t.Run("unprivileged", func(t *testing.T) {
		t.Parallel()
		s := newClassSite(t, "--no-cgroups")
		if os.Getuid() == 0 {
			const uid = 65531
			dir := openDir(t)
			s.program, s.data, s.env = filepath.Join(dir, "kubedrome"), filepath.Join(dir, "data"), []string{"XDG_CACHE_HOME=" + dir}
			wantEqual(t, "the copy of the program", run(t, exec.CommandContext(t.Context(), "install", program, s.program)), outcome{})
			check(t, os.Chown(dir, uid, uid))
			s.wrapper = []string{"setpriv", fmt.Sprint("--reuid=", uid), fmt.Sprint("--regid=", uid), "--clear-groups"}
		}
		test(t, s)
	})
}

// openDir is a temporary folder that any account can read, so that only a jail can be what hides it.
func openDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "kubedrome-open-")
	check(t, err)
	t.Cleanup(func() { check(t, os.RemoveAll(dir)) })
	check(t, os.Chmod(dir, 0o755))
	return dir
}

// lure listens, and counts whoever connects.
func lure(t *testing.T, network, address string) (string, *atomic.Int32) {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), network, address)
	check(t, err)
	t.Cleanup(func() { listener.Close() })
	var callers atomic.Int32
	go socket.Accept(listener, func(net.Conn) { callers.Add(1) })
	return listener.Addr().String(), &callers
}

func TestAShellReachesNothingButItsOwnSandbox(t *testing.T) {
	t.Parallel()
	eachAccount(t, func(t *testing.T, s *site) {
		const secret = "never-in-a-sandbox"
		outside := openDir(t)
		for name, text := range map[string]string{"file": secret, "own/brief.md": "Write the word in `~/answer`.", "own/mission.yaml": `{format: 1, id: own, title: Own, domain: workloads, brief: brief.md,
  checks: [{id: file, title: The file is right, file: {path: answer, pattern: "` + secret + `|learner"}}]}`} {
			check(t, os.MkdirAll(filepath.Dir(filepath.Join(outside, name)), 0o755))
			check(t, os.WriteFile(filepath.Join(outside, name), []byte(text), 0o644))
		}
		s.args, s.env = append(s.args, "--missions", outside+"/own"), append(s.env, "SERVER_SECRET="+secret)
		c := s.openClass()
		tcp, tcpCallers := lure(t, "tcp", "127.0.0.1:0")
		abstract, abstractCallers := lure(t, "unix", "@"+filepath.Base(outside))
		bystander := exec.CommandContext(t.Context(), "sleep", "987654")
		check(t, bystander.Start())
		t.Cleanup(func() { _ = bystander.Wait() })

		neighbour, learner := c.join("neighbour"), c.join("learner")
		neighbour.start("playground")
		neighbour.sh("echo " + secret + " | tee ~/file /tmp/file /dev/shm/file; k create namespace neighbours; sleep 987653 &")
		sockets, err := os.Readlink(neighbour.sandbox("sockets"))
		check(t, err)
		learner.start("own")
		devTCP := func(address string) string { return "/dev/tcp/" + strings.Replace(address, ":", "/", 1) }

		// The word is in two halves, or the shell's own history would hold it.
		wantEqual(t, "what the shell reaches", learner.sh(fmt.Sprintf(`
			for path in %q %q %q %q /etc/shadow /root /sys /var /home/*/file /tmp/file /dev/shm/file; do test -e "$path" && echo "sees $path"; done
			for path in / /usr /usr/bin /etc /dev /opt/kubedrome /opt/workstation /run/clusters; do (: >"$path/new") 2>/dev/null && echo "writes in $path"; done
			for path in /dev/null /proc/version /opt/kubedrome/kubedrome; do test -O $path && echo "owns $path"; done | grep -v opt
			grep -rlasD skip 'never-in-a'-sandbox /etc /home /opt /run /tmp /proc/[0-9]*/environ /proc/[0-9]*/cmdline
			grep -las '98765[34]\|--[m]ode' /proc/[0-9]*/cmdline
			for target in %s %s; do (: <>$target) 2>/dev/null && echo "reaches $target"; done
			curl -sm 5 --abstract-unix-socket %s http://lure/ ; test $? = 7 || echo 'reaches an abstract socket'
			tail -n +3 /proc/net/dev | grep -v 'lo:\|^ *\(tunl\|sit\|gre\|gretap\|erspan\|ip6tnl\|ip6gre\|ip_vti\|ip6_vti\)0:'; tail -n +2 /proc/net/route
			readlink /proc/1/fd/1 2>/dev/null
			unshare --user true 2>/dev/null && echo 'makes a user namespace'
			fallocate --keep-size -l 1M $(mktemp -p ~) 2>/dev/null && echo 'takes disk at a stroke'
			grep -v 0000000000000000 <(grep ^Cap /proc/self/status)
			k get namespace neighbours -o name --ignore-not-found
			k get node cp-1 -o name`,
			c.data, outside, sockets, neighbour.sandbox("home"), devTCP(tcp), devTCP(c.address), abstract[1:])), "node/cp-1")
		wantEqual(t, "the connections from the shell", tcpCallers.Load()+abstractCallers.Load(), 0)

		// Signalling all that it can see ends its own programs, and no more.
		learner.sh("kill -KILL -1 1; :")
		wantIn(t, neighbour.sh("pgrep -c sleep"), "1")
		for _, target := range []string{outside + "/file", neighbour.sandbox("home/file"), "/etc/passwd"} {
			learner.sh("rm -f answer; echo learner >answer")
			learner.await(status("file", "met"))
			learner.sh(fmt.Sprintf("ln -sfn %q answer", target))
			learner.await(status("file", "unmet"))
		}

		// Through the API server. Each error is the proof that it tried.
		host, port, _ := net.SplitHostPort(tcp)
		wantIn(t, learner.sh(fmt.Sprintf(`k apply -f - <<EOF
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: lure}
webhooks:
- {name: lure.example.org, clientConfig: {url: "https://%[1]s:%[2]s/"}, sideEffects: None, admissionReviewVersions: [v1], timeoutSeconds: 2,
   rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [secrets]}]}
---
{apiVersion: v1, kind: Service, metadata: {name: lure}, spec: {type: ExternalName, externalName: %[1]s, ports: [{port: %[2]s}]}}
---
{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.lure.example.org},
 spec: {group: lure.example.org, version: v1, groupPriorityMinimum: 1, versionPriority: 1, insecureSkipTLSVerify: true, service: {namespace: default, name: lure, port: %[2]s}}}
---
{apiVersion: v1, kind: Node, metadata: {name: lure}, status: {addresses: [{type: InternalIP, address: %[1]s}], daemonEndpoints: {kubeletEndpoint: {Port: %[2]s}}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: lure}, spec: {nodeName: lure, containers: [{name: c, image: nginx}]}}
EOF
			while k create secret generic s --dry-run=server >/dev/null; do sleep 0.2; done
			until k get apiservice v1.lure.example.org -o jsonpath='{.status.conditions[0].message}' | grep 'refused'; do sleep 0.2; done
			for path in nodes/lure/proxy/ nodes/lure:%[2]s/proxy/ namespaces/default/{pods,services}/lure:%[2]s/proxy/; do
				k get --raw /api/v1/$path 2>&1 | grep -c 'needs a real container'
			done | tr -d '\n'
			k logs lure || :`, host, port)), "failed calling webhook", "failing or missing response", "1111", `/containerLogs/default/lure/c": dial tcp `+tcp)
		wantEqual(t, "the connections from the API server", tcpCallers.Load(), 0)

		// The lure does count.
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", tcp)
		check(t, err)
		defer conn.Close()
		check(t, drive.Until(patient(t), func() error {
			if tcpCallers.Load() != 1 {
				return fmt.Errorf("the lure counts %d", tcpCallers.Load())
			}
			return nil
		}))
	})
}

func TestAClassRefusesToStartUnsafely(t *testing.T) {
	t.Parallel()
	s := newClassSite(t)
	refusal := func(args ...string) string {
		got := run(t, command(t, s.env, append([]string{"--listen", "127.0.0.1:0", "--data", s.data, "--mode", "class"}, args...)...))
		wantEqual(t, "the status", got.status, 2)
		return got.stderr
	}
	wantIn(t, refusal("--engine", "kind"), "root on Docker's machine", "--kind-gives-learners-root")
	wantIn(t, refusal("--missions", "/usr/share"), "every learner could read /usr/share")
	wantIn(t, refusal("--data", "/usr/bin/env/not-there"), "every learner could read")
	wantIn(t, refusal("--oidc-issuer", "http://provider.invalid", "--oidc-client-id", "id"), "must begin https://")
	wantIn(t, refusal("--url", "https://example.org/k8s"), "a host name or a port of its own")
	wantIn(t, refusal("--shell-memory", "512m"), "too little")
	wantIn(t, refusal("--mode", "solo", "--capacity", "3"), "--capacity is for a class")
	wantIn(t, kubedrome(t, "doctor", "--mode", "class", "--data", s.data, "--home-size", "1Gi").stdout, "rlimits and a watchdog", "1.0 GiB of home folder", "500 pods", "at once")

	c := s.openClass()
	learner := c.join("learner")
	wantIn(t, learner.get("/").Words("#mission-stopped-kubelet"), "needs real nodes, which are off on this server")
	learner.form("/missions/stopped-kubelet/start").want(t, http.StatusConflict, "off on this server")
	learner.form("/missions/stopped-kubelet/start", "approve", "anything").want(t, http.StatusForbidden)
	c.interrupt()

	s.withoutJail()
	wantIn(t, refusal(), "a class needs a jail")
	wantEqual(t, "doctor's status", run(t, command(t, s.env, "doctor", "--mode", "class", "--data", s.data)).status, 1)
}
