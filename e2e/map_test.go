package e2e

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func chip(pod string) string { return `.chip[data-of^="default/pod/` + pod + `"]` }

// recordMoves notes which workload's chip is flown to which node.
const recordMoves = `globalThis.moves = [], ((animate) => {
	Element.prototype.animate = function (frames, options) {
		if (options.id === "move") moves.push(this.dataset.workload + " to " + this.closest("section").id);
		return animate.call(this, frames, options);
	};
})(Element.prototype.animate)`

func TestTheMapShowsWhyAndWhatIf(t *testing.T) {
	t.Parallel()
	s := serve(t, "--missions", "testdata/sights")
	b := open(t, s)
	b.start("sights")
	b.see(`#node-worker-3 .taint[data-effect=NoSchedule]`, "gpu=true")
	b.see("#node-worker-1 .marks", "disk=ssd")
	b.see("#node-worker-2 .loads", "25%")
	b.count("#node-worker-2 "+chip("web-"), 2)
	b.see("#why", "Choose a workload here")
	b.inspect("map")

	b.click("#tray " + chip("trainer"))
	b.see("#why-summary", "trainer is Pending: no node will take it.")
	for node, reasons := range map[string][]string{
		"worker-1": {"nodeSelector wants topology.kubernetes.io/zone=west", "soft worker-1 has the taint spot:PreferNoSchedule", "soft It prefers disk In ssd"},
		"worker-2": {"anti-affinity shuns pods with app=web, and worker-2 has web-"},
		"worker-3": {"worker-3 has the taint gpu=true:NoSchedule, and the toleration's effect is NoExecute", "Its claim corpus does not exist"},
	} {
		for _, reason := range reasons {
			b.see(`#why [data-row="`+node+`"]`, reason)
		}
	}
	b.count(".node[data-mark=closed]", 4)
	b.inspect("why")

	// The terminal has each of the page's sentences.
	b.run("clear; k why trainer >why.txt; k -n default why deploy web | head -1; k why pod/keeper | head -1 | cut -c -40; k why svc/x; k why pod/gone")
	b.shows(`(?s)^One more web pod could go to worker-1 and worker-2\.\nkeeper names worker-2 in its nodeName.*name a pod, deployment.*There is no pod/gone`)
	printed := strings.ToLower(s.read("why.txt"))
	for sentence := range strings.Lines(b.js(`[...document.querySelectorAll("#why-summary, .remarks li > span:last-child")].map((e) => e.innerText).join("\n")`)) {
		wantIn(t, printed, strings.ToLower(strings.TrimPrefix(strings.TrimSuffix(strings.TrimSpace(sentence), "."), "soft ")))
	}

	// An explanation that is open follows the cluster.
	b.click(`.key[data-of="default/deployment/web"]`)
	b.see("#why-summary", "could go to worker-1 and worker-2")
	b.run("clear; k cordon worker-1")
	b.see("#why-summary", "could go to worker-2.")
	b.see("#node-worker-1[data-mark=closed]", "Cordoned")
	b.run("k uncordon worker-1")
	b.count(".node[data-mark=open]", 2)

	b.click("#node-worker-2 h3 button")
	b.see("#forecast", "4 pods would be evicted from worker-2, and 2 would stay.")
	b.until(`document.querySelector("#evicted").innerText`,
		`(?s)bare.*at once.*Nothing replaces.*web.*2 pods.*at once.*could go to worker-1\..*cache.*after 10 min.*may come back here`)
	b.see("#staying", "keeper")
	b.see("#staying", "kube-proxy")
	b.see("#barred", "web")
	b.count(".chip[data-mark=evicted]", 4)
	b.inspect("what-if")
	b.click("#what-if-form input")
	b.keys(kb.End + ":Never")
	b.see("#what-if .notice", "must end in :NoSchedule")
	b.keys(strings.Repeat(kb.Backspace, 4) + "oSchedule")
	b.see("#forecast", "0 pods would be evicted")
	b.see("#barred", "cache")

	// Nothing was changed by asking, and what was foretold comes true.
	b.js(recordMoves)
	b.run(`clear; k get pods -o name | wc -l; k get node worker-2 -o jsonpath='[{.spec.taints}]{"\n"}'; k taint node worker-2 maintenance=true:NoExecute`)
	b.shows(`\A6\n\[\]\nnode/worker-2 tainted`)
	b.count("#node-worker-1 "+chip("web-")+"[data-state=running]", 2)
	b.count("#node-worker-2 .chip", 2)
	b.until("moves", "(?s)(default/deployment/web to node-worker-1.*){2}")
	first := b.until(`document.querySelector("#node-worker-2 time").innerText`, `^[5-9]:\d\d$`)
	b.until(`document.querySelector("#node-worker-2 time").innerText < "`+first+`"`, "true")
	b.click("#tab-timeline")
	b.until(`document.querySelector("#timeline").innerText`, `(?s)are recorded.*\$ clear; k cordon worker-1.*worker-1 was cordoned.*got the taint maintenance=true:NoExecute.*web.* evicted from worker-2 by a taint`)
	b.inspect("evicted")
}

// dueOn returns when the map says that the pod will be evicted.
func (b *tab) dueOn(pod string, after time.Time) time.Time {
	b.t.Helper()
	due := b.until(fmt.Sprintf(`((due) => due > %d && due)(document.querySelector('%s time')?.dataset.due)`, after.UnixMilli(), chip(pod)), `^\d+$`)
	millis, err := strconv.ParseInt(due, 10, 64)
	check(b.t, err)
	return time.UnixMilli(millis)
}

func TestACountdownIsTheControllersOwn(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := open(t, s)
	b.start("playground")
	const pod = `k run %s --image nginx --overrides '{"spec":{"nodeName":"worker-1","tolerations":[{"key":"a","operator":"Exists","effect":"NoExecute","tolerationSeconds":%d},` +
		`{"key":"b","operator":"Exists","effect":"NoExecute","tolerationSeconds":1}]}}'`
	b.run(fmt.Sprintf(pod, "long", 3600) + "; k taint node worker-1 a:NoExecute")
	due := b.dueOn("long", time.Time{})

	// A second taint with a shorter limit does not set a running timer again: the pod outlasts one that came later.
	b.run("k taint node worker-1 b:NoExecute; " + fmt.Sprintf(pod, "late", 3) + "; k wait --for delete pod/late --timeout 5m; k get pods")
	b.shows(`^long .* Running`)
	b.count("#map .chip", 1)
	// The first picture may have come before the taint reached the log.
	if kept := b.dueOn("long", time.Time{}); kept.After(due) || time.Until(kept) < 45*time.Minute {
		t.Errorf("the pod was due at %v, and now is at %v", due, kept)
	}

	// A restart does.
	b.run("clear; k taint node worker-1 b-")
	b.shows("untainted")
	s.interrupt()
	restarted := time.Now()
	s.up()
	b.dueOn("long", restarted.Add(time.Hour))
}

func TestALargeClusterStaysLegible(t *testing.T) {
	t.Parallel()
	text := "format: 1\nid: my-own\ntitle: Twenty nodes\ndomain: workloads\nbrief: brief.md\nnodes:\n  - {name: cp-1, role: control-plane}\n"
	for n := 1; n < 20; n++ {
		text += fmt.Sprintf("  - {name: worker-%d, zone: %c%s}\n", n, 'a'+n%3, map[int]string{4: `, taints: ["gpu=true:NoSchedule"]`}[n])
	}
	s := serve(t, "--missions", writeMission(t, t.TempDir(), text))
	b := open(t, s)
	b.start("my-own")
	b.run(`clear; k cordon worker-7; for app in api web worker warehouse queue search; do k create deployment $app --image nginx --replicas 50; done`)
	b.count("#map.dense .chip[data-state=running]", 300)
	wantEqual(t, "the first nodes", b.js(`[...document.querySelectorAll(".node")].slice(0, 3).map((n) => n.dataset.node)`), "cp-1,worker-1,worker-2")
	wantEqual(t, "the distinct tags and hues", b.js(`["innerText", "dataset"].map((by) =>
		new Set([...document.querySelectorAll(".chip:not([data-folds])")].map((c) => c[by].hue ?? c[by])).size)`), "6,6")
	b.inspect("large")
	b.click("#enlarge-map")
	b.click(chip("web-"))
	b.see("#why-summary", "and 14 more")
	b.inspect("enlarged")
	b.until(`((map) => map.scrollHeight - map.clientHeight)(document.querySelector("#map-scroll"))`, "^0$")
	b.click("#enlarge-map")
	b.do(chromedp.EmulateViewport(1920, 1080))
	b.shoot("desktop")
}

func TestTheClustersTextStaysText(t *testing.T) {
	t.Parallel()
	const markup = `<img src=x onerror=alert(1)>`
	s := serve(t)
	b := open(t, s)
	b.start("playground")
	// Names and labels cannot hold markup. A status, a claim's name, an owner, a policy's message and a command can.
	write(t, s.home("hostile.yaml"), strings.ReplaceAll(`
{apiVersion: v1, kind: Pod, metadata: {name: odd, annotations: {note: "MARKUP"}}, spec: {containers: [{name: c, image: "MARKUP"}], volumes: [{name: v, persistentVolumeClaim: {claimName: "MARKUP"}}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: nameless, finalizers: [a.io/b], ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: "-", uid: u, controller: true}]}, spec: {containers: [{name: c, image: x}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: owned, ownerReferences: [{apiVersion: a.io/v1, kind: Job, name: "MARKUP", uid: u, controller: true}]}, spec: {nodeName: nowhere, containers: [{name: c, image: x}]}}
`, "MARKUP", markup))
	b.run(`k apply -f hostile.yaml; k patch pod owned --subresource status -p '{"status":{"phase":"Failed","reason":"` + markup + `"}}'`)
	b.see(chip("owned"), markup)
	b.see(chip("nameless"), "")
	b.click(chip("odd"))
	b.see("#why", "Its claim "+markup+" does not exist")
	b.click("#tab-timeline")
	b.see("#timeline", markup)
	b.count("[onerror]", 0)

	// Were markup to get in, it could neither run nor style. The terminal's own colours still show.
	response, err := s.Client.Get(s.URL + "/attempts/1") //nolint:noctx // The test's own limit ends it.
	check(t, err)
	defer response.Body.Close()
	if policy := response.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'; script-src 'self';") || regexp.MustCompile(`unsafe|\*|data:`).MatchString(policy) {
		t.Errorf("the policy is %s", policy)
	}
	b.run(`clear; printf '\e[38;2;255;200;100mamber\e[0m\n'`)
	b.until(`getComputedStyle([...document.querySelectorAll(".xterm-rows span")].find((span) => span.innerText === "amber")).color`, `rgb\(255, 200, 100\)`)
}

// The README's picture is this test's.
func TestAMissionsFaultIsNamedWhereKubernetesOnlyCountsNodes(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := open(t, s)
	b.do(chromedp.EmulateViewport(1280, 720, chromedp.EmulateScale(2)))
	b.start("wrong-effect")
	b.run("k create deployment web --image nginx --replicas 3; k create deployment cache --image redis --replicas 2; k set resources deployment --all --requests cpu=500m,memory=768Mi")
	b.see("#node-worker-2 .loads", "63%")
	b.count(".node .chip", 5)
	b.count(".chip", 7)
	b.run("clear")
	b.run("kubectl why deployment/trainer -n ml")
	b.shows(`(?s)^worker-1 +no +0 +blocks +ok +ok.*^  blocks: worker-1 has the taint gpu=true:NoSchedule.*^ {10}.*is NoExecute`)
	b.click("#tray .chip")
	b.see(`[data-row="worker-1"]`, "worker-1 has the taint gpu=true:NoSchedule, and the toleration's effect is NoExecute.")
	b.inspect("workspace")
}

func TestTheMapSaysWhenItIsStaleAndComesBack(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := open(t, s)
	b.start("wrong-effect")
	b.click("#tray .chip")
	b.see("#why-summary", "no node will take it")
	s.attempt = "/attempts/1"
	s.crashForGood()
	b.see("#map-stale", "does not answer")
	b.see("#why .notice", "does not answer")
	b.count("#tray .chip", 2)
	b.inspect("stale")
	b.click("#restart")
	b.see("#why-summary", "no node will take it")
	b.count("#map-stale", 0)
	b.run("k delete nodes --all")
	b.see("#map-bare", "no nodes")
}
