package placement_test

import (
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	"github.com/kubedrome/kubedrome/internal/placement"
)

// twoZones has the node a in east, with two web pods, db and guard, and the node b in west, with none.
func twoZones(t *testing.T) placement.Cluster {
	t.Helper()
	const onB = `nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [west]}]}]}}`
	const bound = `annotations: {pv.kubernetes.io/bind-completed: "yes"}`
	return placement.Cluster{
		Nodes: *parse[[]*corev1.Node](t, `
- {metadata: {name: a, labels: {zone: east, kubernetes.io/hostname: a}}, status: {allocatable: {cpu: 2, memory: 1Gi, pods: 10}},
   spec: {taints: [{key: spot, effect: PreferNoSchedule}]}}
- {metadata: {name: b, labels: {zone: west, disk: ssd, kubernetes.io/hostname: b}}, status: {allocatable: {cpu: 2, memory: 1Gi, pods: 10}}}`),
		Pods: *parse[[]*corev1.Pod](t, `
- {metadata: {name: web-1, namespace: ns, uid: w1, labels: {app: web}}, spec: {nodeName: a, containers: [{ports: [{hostPort: 80}]}]}}
- {metadata: {name: web-2, namespace: ns, uid: w2, labels: {app: web}}, spec: {nodeName: a, containers: [{resources: {requests: {memory: 768Mi}}}]}}
- {metadata: {name: db, namespace: ns, uid: db, labels: {app: db}}, spec: {nodeName: a, volumes: [{name: v, persistentVolumeClaim: {claimName: solo}}]}}
- {metadata: {name: guard, namespace: ns, uid: g}, spec: {nodeName: a, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution:
    [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: noisy}}}]}}}}`),
		Claims: *parse[[]*corev1.PersistentVolumeClaim](t, `
- {metadata: {name: data, namespace: ns, `+bound+`}, spec: {volumeName: disk-1}}
- {metadata: {name: solo, namespace: ns, `+bound+`}, spec: {volumeName: shared, accessModes: [ReadWriteOncePod]}}
- {metadata: {name: unbound, namespace: ns}}
- {metadata: {name: late, namespace: ns}, spec: {storageClassName: local}}
- {metadata: {name: later, namespace: ns}, spec: {storageClassName: local}}`),
		Volumes: *parse[[]*corev1.PersistentVolume](t, `
- {metadata: {name: disk-1}, spec: {`+onB+`}}
- {metadata: {name: shared}}
- {metadata: {name: disk-2}, spec: {storageClassName: local, `+onB+`}, status: {phase: Available}}`),
		Classes: *parse[[]*storagev1.StorageClass](t, `[{metadata: {name: local}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}]`),
	}
}

func TestEveryReasonIsGivenAndSoftOnesCloseNoNode(t *testing.T) {
	const required, preferred = "requiredDuringSchedulingIgnoredDuringExecution", "preferredDuringSchedulingIgnoredDuringExecution"
	term := func(key, app string) string {
		return fmt.Sprintf("{topologyKey: %s, labelSelector: {matchLabels: {app: %s}}}", key, app)
	}
	spread := func(key, action, more string) string {
		return fmt.Sprintf("{topologyKey: %s, whenUnsatisfiable: %s, maxSkew: 1, labelSelector: {matchLabels: {app: web}}, %s}", key, action, more)
	}
	claims := func(names ...string) (text string) {
		for _, name := range names {
			text += fmt.Sprintf("{name: %s, persistentVolumeClaim: {claimName: %[1]s}},", name)
		}
		return "volumes: [" + text + "]"
	}
	marks := map[placement.Bearing]string{placement.Favours: "+", placement.Discourages: "-", placement.Blocks: "!"}
	for _, c := range []struct {
		app, spec string
		want      []string
	}{
		{"x", "containers: [{ports: [{hostPort: 80}], resources: {requests: {memory: 512Mi, a.io/gpu: 1}}}]", []string{
			"a ! Resources: it requests 1 a.io/gpu, and a has none",
			"a ! Resources: it requests 512Mi memory, and a has 256Mi free of 1Gi",
			"a ! Host ports: its hostPort 80 is taken on a, by web-1",
			"b ! Resources: it requests 1 a.io/gpu, and b has none",
		}},
		{"x", `affinity: {nodeAffinity: {` + required + `: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: Exists}, {key: disk, operator: In, values: [ssd, nvme]}]}]},
			` + preferred + `: [{weight: 30, preference: {matchExpressions: [{key: zone, operator: In, values: [east]}]}}]}}`, []string{
			"a ! Node affinity: its required node affinity wants disk In ssd|nvme, but a has no label disk",
			"a + Node affinity: it prefers zone In east with weight 30, and a meets that",
			"b - Node affinity: with weight 30 it prefers zone In east, but b has zone=west",
		}},
		{"noisy", `affinity: {podAffinity: {` + required + `: [` + term("disk", "db") + `]},
			podAntiAffinity: {` + required + `: [` + term("zone", "web") + `, ` + term("kubernetes.io/hostname", "db") + `]}}`, []string{
			"a ! Pod affinity: its required pod affinity wants a pod with app=db in its own namespace with the same disk, and a has no label disk",
			"a ! Pod affinity: its required anti-affinity shuns pods with app=web, and a's zone (east) has web-1 and web-2",
			"a ! Pod affinity: its required anti-affinity shuns pods with app=db, and a has db",
			"a ! Pod affinity: the required anti-affinity of guard keeps it off a",
			"b ! Pod affinity: its required pod affinity wants a pod with app=db in its own namespace, and b's disk (ssd) has none",
		}},
		{"x", `affinity: {podAntiAffinity: {` + preferred + `: [{weight: 5, podAffinityTerm: ` + term("zone", "db") + `}]}}`, []string{
			"a - Pod affinity: with weight 5 it prefers to be away from pods with app=db, and a's zone (east) has db",
			"b + Pod affinity: with weight 5 it prefers to be away from pods with app=db, and b's zone (west) has none",
		}},
		{"web", "topologySpreadConstraints: [" + spread("zone", "DoNotSchedule", "") + "," + spread("kubernetes.io/hostname", "DoNotSchedule", "minDomains: 3") + "]", []string{
			"a ! Spread: a's zone (east) has 2 of the pods with app=web, and west has 0, so it would go past maxSkew 1",
			"a ! Spread: a has 2 of the pods with app=web, and with 2 of its 3 minDomains the fewest counts as 0, so it would go past maxSkew 1",
		}},
		{"web", "topologySpreadConstraints: [" + spread("zone", "DoNotSchedule", "") + "," + spread("disk", "DoNotSchedule", "") + "]", []string{
			"a ! Spread: it must spread over disk, and a has no label disk",
		}},
		{"web", "topologySpreadConstraints: [" + spread("zone", "ScheduleAnyway", "") + "]", []string{
			"a - Spread: it prefers to spread pods with app=web, and a's zone (east) has more of them than another",
			"b + Spread: it prefers to spread pods with app=web, and b's zone (west) has the fewest",
		}},
		{"x", claims("data", "late"), []string{
			"a ! Volumes: its claim data is bound to the volume disk-1, which a cannot reach",
			"a ! Volumes: its claim late waits for a volume, and none that fits is free on a",
		}},
		{"x", claims("late", "later"), []string{
			"a ! Volumes: its claim late waits for a volume, and none that fits is free on a",
			"a ! Volumes: its claim later waits for a volume, and none that fits is free on a",
			"b ! Volumes: b can reach too few free volumes for all of its claims",
		}},
		{"x", claims("lost", "unbound", "solo"), []string{
			"a ! Volumes: its claim lost does not exist",
			"a ! Volumes: its claim unbound is not bound to a volume",
			"a ! Volumes: its claim solo is ReadWriteOncePod, and another pod has it",
			"b ! Volumes: its claim lost does not exist",
			"b ! Volumes: its claim unbound is not bound to a volume",
			"b ! Volumes: its claim solo is ReadWriteOncePod, and another pod has it",
		}},
	} {
		pod := parse[corev1.Pod](t, "{metadata: {namespace: ns, labels: {app: "+c.app+"}}, spec: {"+c.spec+"}}")
		accounts, _, err := placement.Recount(t.Context(), twoZones(t), pod)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, account := range accounts {
			for _, r := range account.Remarks {
				got = append(got, fmt.Sprintf("%s %s %s: %s", account.Node.Name, marks[r.Bearing], r.Rule, r.Words))
			}
			if blocked := slices.ContainsFunc(account.Remarks, func(r placement.Remark) bool { return r.Bearing == placement.Blocks }); account.Open() == blocked {
				t.Errorf("%s: %s is open %v, with %v", c.spec, account.Node.Name, account.Open(), account.Remarks)
			}
		}
		want := append(c.want, "a - Taints: a has the taint spot:PreferNoSchedule, and the pod has no toleration for spot")
		if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s:\n got %q\nwant %q", c.spec, got, want)
		}
	}
}
