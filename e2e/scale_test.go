package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/store"
)

const shells, planes, sandboxes = "kubedrome/role=workstation", "kubedrome/role=control-plane", "kubedrome/role in (workstation, control-plane)"

// school is a class on a campus. Each act of the story goes on from the one before.
type school struct {
	*campus
	class    *class
	learners []*site
	// bare is what the server had before any of them began.
	bare spending
}

func TestScale(t *testing.T) {
	s := &school{campus: newCampus(t)}
	for _, act := range []struct {
		name string
		play func()
	}{
		{"a cluster with no policy admits nobody", s.refuse},
		{"ten learners solve missions on both workers", s.solve},
		{"a shell reaches only its own cluster", s.confine},
		{"what the server spends", s.measure},
		{"a Pod is deleted", s.deletePods},
		{"the server restarts", s.restartServer},
		{"a worker is drained", s.drain},
		{"a worker is lost", s.loseNode},
		{"no result is lost", s.submit},
		{"an exam", s.examine},
		{"a quota queues", s.queue},
		{"a sandbox sleeps and expires", s.sleep},
	} {
		t.Run(act.name, func(inner *testing.T) {
			s.reportTo(inner)
			defer s.reportTo(t)
			act.play()
		})
	}
}

func (s *school) reportTo(t *testing.T) {
	if s.t = t; s.class != nil {
		s.class.t = t
	}
	for _, learner := range s.learners {
		learner.t = t
	}
}

// each has all the learners do it at once.
func (s *school) each(do func(learner *site, i int)) {
	var all sync.WaitGroup
	for i, learner := range s.learners {
		all.Go(func() {
			s.t.Run(fmt.Sprint("learner ", i), func(t *testing.T) {
				learner.t = t
				defer func() { learner.t = s.t }()
				do(learner, i)
			})
		})
	}
	if all.Wait(); s.t.Failed() {
		s.t.FailNow()
	}
}

func (s *school) configure(values ...string) {
	s.t.Helper()
	s.install(append(values, "url="+s.pages)...)
	s.awaitPages()
}

func (s *school) awaitPages() {
	s.t.Helper()
	check(s.t, drive.Until(patient(s.t), func() error {
		_, err := drive.At(s.pages).Fetch(patient(s.t), "/healthz")
		return err
	}))
}

func (s *school) refuse() {
	s.install()
	s.awaitLog("no learner is admitted.*allowWithoutNetworkPolicy")
	s.configure()
	admin := &site{t: s.t, Server: drive.At(s.pages)}
	check(s.t, admin.Enrol(patient(s.t), s.awaitLog(`(?m)^http\S+$`)[0], "The Admin", "admin"))
	path, link, err := admin.NewClass(patient(s.t), "The whole school")
	check(s.t, err)
	s.class = &class{site: admin, path: path, link: link, accounts: 1}
	for i := range 10 {
		s.learners = append(s.learners, s.class.join(fmt.Sprint("learner", i)))
	}
	s.awaitLog("no learner is admitted")
	ada := s.learners[0]
	ada.form("/missions/playground/start").want(s.t, http.StatusConflict, "does not keep them off its network")
	wantEqual(s.t, "the shells", len(s.sandboxPods(shells, ".metadata.name")), 0)

	s.configure("sandboxes.allowWithoutNetworkPolicy=true")
	ada.start("playground")
	wantIn(s.t, ada.sh("k create namespace kept; k get nodes"), "worker-2")

	s.configure()
	s.until("^$", "get", "pods", inSandboxes, "--selector="+sandboxes, "-o=name")
	s.enforcePolicy()
	s.awaitLog("the cluster enforces NetworkPolicy")
	ada.await(drive.Ready)
	wantIn(s.t, ada.sh("k get namespace kept"), "Active")
	ada.press("leave")
}

// missionOf gives some that need files, Helm and logs.
func missionOf(i int) string {
	return []string{"dedicated-node", "wrong-effect", "three-releases", "paper-trail", "new-colleague"}[i%5]
}

func (s *school) solve() {
	s.bare = s.spending()
	s.each(func(learner *site, i int) {
		learner.start(missionOf(i))
		learner.sh(fmt.Sprintf("echo %d >mine; k create configmap mine --namespace kube-public --from-file mine", i))
		learner.sh(solution(learner.t, missionOf(i)))
		learner.await(allDone)
	})
	wantEqual(s.t, "the nodes with shells", len(slices.Compact(slices.Sorted(slices.Values(s.sandboxPods(shells, ".spec.nodeName"))))), 2)
	b := s.browse()
	b.keys("clear; id; k get nodes\r")
	b.shows(`(?s)\(learner\).*worker-2 +Ready`)
	b.inspect("in-pods")
	b.visit("about:blank")
}

// browse opens the first learner's workspace.
func (s *school) browse() *tab {
	ada := s.learners[0]
	ada.Link = ada.URL + "/signin"
	b := open(s.t, ada)
	b.fill("username", "learner0", "password", drive.Password)
	b.see("#up-next", "")
	b.visit(ada.URL + ada.attempt)
	b.awaitShell()
	return b
}

func (s *school) confine() {
	ada := s.learners[0]
	wantEqual(s.t, "what the shell finds", ada.sh(`whoami; ls /var/run/secrets /var/lib/kubernetes /data/* /etc/kubedrome 2>/dev/null
		env | grep -c KEEPER; cat /proc/1/environ; touch /usr/x /etc/passwd 2>&1 | grep -c 'cannot touch'; pgrep -fc 'kubedrome control-[p]lane'; grep CapEff /proc/self/status | tr -d '\t'`),
		"learner\n0\ncat: /proc/1/environ: Permission denied\n2\n0\nCapEff:0000000000000000")
	targets := []string{s.kubectl("get", "service/kubernetes", "-o=jsonpath={.spec.clusterIP}") + "/443",
		s.kubectl("get", "pods", "--selector=app.kubernetes.io/name=kubedrome", "-o=jsonpath={.items[0].status.podIP}") + "/8080"}
	for _, address := range s.sandboxPods(sandboxes, ".status.podIP") {
		targets = append(targets, address+"/7717")
	}
	wantEqual(s.t, "what the shell reaches, which is to be only its own Pod", len(strings.Fields(ada.sh(
		`(for target in `+strings.Join(targets, " ")+`; do timeout 3 bash -c ": </dev/tcp/$target" 2>/dev/null && echo $target & done; wait)`))), 1)

	hog := s.learners[1]
	terminal, err := hog.Terminal(patient(s.t))
	check(s.t, err)
	defer terminal.Close()
	check(s.t, terminal.Type(patient(s.t), "for i in {1..300}; do sleep 600 & done\r"))
	hog.await(`:contains("ran over 256 processes")`)
	hog.press("dismiss")
	s.wantWorkKept()
}

// wantWorkKept waits until all have their shells and clusters again.
func (s *school) wantWorkKept() {
	s.each(func(learner *site, i int) {
		check(learner.t, drive.Until(patient(learner.t), func() error {
			terminal, err := learner.Terminal(patient(learner.t))
			if err != nil {
				return err
			}
			defer terminal.Close()
			kept, err := terminal.Run(patient(learner.t), "cat ~/mine; k get configmap mine --namespace kube-public -o jsonpath={.data.mine}")
			if err == nil {
				wantEqual(learner.t, "the file and the object", kept, fmt.Sprintf("%d\n%[1]d", i))
			}
			return err
		}))
		learner.await(allDone)
	})
}

func (s *school) deletePods() {
	b := s.browse()
	s.kubectl("delete", "pods", inSandboxes, "--selector="+planes, "--wait=false")
	b.see("body", "Restarting your sandbox")
	b.shoot("restarting")
	b.visit("about:blank")
	s.wantWorkKept()
	s.kubectl("delete", "pods", inSandboxes, "--selector="+shells, "--grace-period=0", "--force")
	s.wantWorkKept()
}

func (s *school) restartServer() {
	orphan := `{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: %s, labels: {kubedrome/server: "%s"}},
		spec: {storageClassName: none, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}}`
	for name, server := range map[string]string{"orphan": s.sandboxPods(shells, ".metadata.labels.kubedrome/server")[0], "anothers": "0123"} {
		s.kubectl("create", inSandboxes, "-f", script(s.t, "---\n"+strings.ReplaceAll(fmt.Sprintf(orphan, name, server), "\t", " ")))
	}
	before := s.sandboxPods(shells, ".metadata.name")
	s.each(func(learner *site, _ int) { learner.sh("export same=shell") })
	for _, end := range []func(){
		func() { s.kubectl("delete", "pods", "--selector=app.kubernetes.io/name=kubedrome") },
		func() {
			s.run("exec", campusName+"-control-plane", "pkill", "-KILL", "-f", "^kubedrome --mode=class")
			s.until("^1$", "get", "pods", "--selector=app.kubernetes.io/name=kubedrome", "-o=jsonpath={.items[0].status.containerStatuses[0].restartCount}")
		},
	} {
		end()
		s.awaitServer()
		s.awaitPages()
		s.wantWorkKept()
		s.each(func(learner *site, _ int) { wantEqual(learner.t, "a variable", learner.sh("echo $same"), "shell") })
	}
	wantEqual(s.t, "the shells' Pods", fmt.Sprint(s.sandboxPods(shells, ".metadata.name")), fmt.Sprint(before))
	s.until(`^persistentvolumeclaim/anothers$`, "get", "pvc", "orphan", "anothers", inSandboxes, "--ignore-not-found", "-o=name")
}

func (s *school) drain() {
	// Its Pods have no controller that kubectl knows of, and have scratch space.
	s.kubectl("drain", campusName+"-worker", "--ignore-daemonsets", "--force", "--delete-emptydir-data")
	s.wantWorkKept()
	s.kubectl("uncordon", campusName+"-worker")
}

func (s *school) loseNode() {
	s.run("kill", campusName+"-worker2")
	s.until("NotReady", "get", "node", campusName+"-worker2")
	s.wantWorkKept()
	s.kubectl("delete", "node", campusName+"-worker2")
}

func (s *school) submit() {
	s.each(func(learner *site, _ int) {
		if debrief := learner.submit(); !debrief.Has(drive.Verdict(store.Passed)) {
			learner.t.Errorf("the debrief says: %s", debrief.Words("main"))
		}
	})
	type attempt struct{ State store.State }
	var export struct{ Attempts []attempt }
	check(s.t, json.Unmarshal([]byte(s.class.send("GET "+s.class.path+"/results.json", nil).body), &export))
	passes := slices.DeleteFunc(export.Attempts, func(a attempt) bool { return a.State != store.Passed })
	wantEqual(s.t, "the passes in the export", len(passes), len(s.learners))
}

func (s *school) examine() {
	e := s.learners[0].sit(s.class.setPaper("one", "two", "three"))
	e.on(1, taintIt+";"+noteIt)
	e.on(2, noteIt)
	wantIn(s.t, e.on(3, "unset KUBEDROME_HOST; rm -f /etc/exam; kubectl why pod/x || :"), `no "why" in an exam`)
	wantEqual(s.t, "the first task", e.on(1, "cat note"), "done")
	// 100/3 + 200/9
	wantEqual(s.t, "the score", e.finish().Words("#score"), "55%")
}

func (s *school) queue() {
	// The shells of those who have finished still run, and give way within a minute.
	s.configure("sandboxes.quota.pods=4")
	s.awaitLog(`seats=2 limit="the quota sandboxes, on pods"`)
	first, second, third := s.learners[1], s.learners[2], s.learners[3]
	for _, learner := range []*site{first, second} {
		learner.start("playground")
		go learner.Follow(patient(s.t), learner.attempt+"/events") //nolint:errcheck // It keeps the seat.
	}
	third.attempt = third.post("/missions/playground/start", nil).Path
	wantIn(s.t, third.await(drive.InLine).Words("#status"), "number 1 in line")
	first.press("leave")
	third.await(drive.Ready)
	s.awaitLog("a sandbox is waiting for the cluster.*exceeded quota")
	wantEqual(s.t, "the file", third.sh("cat ~/mine"), "3")
	second.press("leave")
	third.press("leave")
}

func (s *school) sleep() {
	s.configure("args={--sleep-after=10s,--expire-after=90s,--pool=0}")
	ada := s.learners[0]
	ada.start("playground")
	ada.sh("k create namespace kept")
	none := func(kind, selector string) {
		s.until("^$", "get", kind, inSandboxes, "--selector="+selector, "-o=name")
	}
	none("pods", sandboxes)
	ada.await(drive.Ready)
	wantIn(s.t, ada.sh("cat ~/mine; k get namespace kept"), "0\n", "Active")
	none("pvc", planes)

	for _, learner := range s.learners {
		s.class.post(learner.person()+"/delete", nil)
	}
	none("pods,pvc,secrets", "kubedrome/volume")
}
