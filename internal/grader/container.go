package grader

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubedrome/kubedrome/internal/match"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// inside is one container of a workload's next pod.
type inside struct {
	*corev1.Container
	pod *corev1.Pod
	w   *workload
	sources
	// subject begins a sentence about it.
	subject string
}

func (e *evidence) container(ctx context.Context, w *workload, next *corev1.Pod, want *mission.Container) (finding, error) {
	from, err := e.sourcesOf(ctx, next)
	if err != nil {
		return finding{}, err
	}
	c := inside{Container: containerOf(next, want.Name), pod: next, w: w, sources: from}
	if c.Container == nil {
		return unmet("%s has no container %s; it needs one.", w.name, want.Name), nil
	}
	c.subject = fmt.Sprintf("In %s, the container %s", w.name, c.Name)
	faults := c.environmentFaults(want.Env)
	for _, mount := range want.Mounts {
		faults = append(faults, c.mounted(mount))
	}
	if want.Security != nil {
		clauses, err := c.securityShortfalls(want.Security)
		if err != nil {
			return finding{}, err
		}
		faults = append(faults, faultsOf(c.subject, clauses)...)
	}
	return met("%s gets what it should.", c.subject).unless(faults), nil
}

// containerOf returns the first if there is no name, and nil if there is no such container.
func containerOf(pod *corev1.Pod, name string) *corev1.Container {
	for _, c := range slices.Concat(pod.Spec.Containers, pod.Spec.InitContainers) {
		if name == "" || c.Name == name {
			return &c
		}
	}
	return nil
}

// spellOrigin is as "the key a of the Secret b", or "" for none.
func spellOrigin(o mission.Origin) string {
	whole := "the ConfigMap " + o.ConfigMap
	switch {
	case o.Secret != "":
		whole = "the Secret " + o.Secret
	case o.ConfigMap == "":
		return ""
	}
	if o.Key != "" {
		return "the key " + o.Key + " of " + whole
	}
	return whole
}

// comesFrom takes any key where none is wanted.
func comesFrom(have, want mission.Origin) bool {
	want.Key = cmp.Or(want.Key, have.Key)
	return have == want
}

func (c inside) securityShortfalls(want *mission.Fragment) ([]string, error) {
	have := c.security()
	tree, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&have)
	clauses := mismatches(want, tree)
	// A manifest is partial, but a capability too many is the very thing to catch.
	for _, allowed := range match.At(want.Tree.JSON(), []string{"capabilities", "add"}) {
		for _, added := range have.Capabilities.Add {
			if list, _ := allowed.([]any); len(list) > 0 && !slices.Contains(list, any(string(added))) {
				clauses = append(clauses, fmt.Sprintf("adds the capability %s; it needs only %s", added, match.Spell(list)))
			}
		}
	}
	return clauses, err
}

// security lays the container's context over the pod's, and fills in what the kubelet takes for granted.
func (c inside) security() mission.Security {
	pod := cmp.Or(c.pod.Spec.SecurityContext, &corev1.PodSecurityContext{})
	s := mission.Security{SecurityContext: *cmp.Or(c.SecurityContext.DeepCopy(), &corev1.SecurityContext{}), FSGroup: pod.FSGroup, SupplementalGroups: pod.SupplementalGroups}
	s.RunAsUser, s.RunAsGroup = cmp.Or(s.RunAsUser, pod.RunAsUser), cmp.Or(s.RunAsGroup, pod.RunAsGroup)
	s.RunAsNonRoot = cmp.Or(s.RunAsNonRoot, pod.RunAsNonRoot, new(false))
	s.SELinuxOptions, s.WindowsOptions = cmp.Or(s.SELinuxOptions, pod.SELinuxOptions), cmp.Or(s.WindowsOptions, pod.WindowsOptions)
	s.SeccompProfile, s.AppArmorProfile = cmp.Or(s.SeccompProfile, pod.SeccompProfile), cmp.Or(s.AppArmorProfile, pod.AppArmorProfile)
	s.Privileged, s.ReadOnlyRootFilesystem = cmp.Or(s.Privileged, new(false)), cmp.Or(s.ReadOnlyRootFilesystem, new(false))
	s.AllowPrivilegeEscalation = cmp.Or(s.AllowPrivilegeEscalation, new(true))
	// Runtimes take a capability in either case.
	s.Capabilities = cmp.Or(s.Capabilities, &corev1.Capabilities{})
	for _, list := range [][]corev1.Capability{s.Capabilities.Add, s.Capabilities.Drop} {
		for i, name := range list {
			list[i] = corev1.Capability(strings.ToUpper(string(name)))
		}
	}
	return s
}
