package scene

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
	"github.com/kubedrome/kubedrome/internal/prose"
)

// Explanation is why a subject's pod goes here and not there.
type Explanation struct {
	Subject Subject
	// Found is false if there is no such subject. Summary then says so.
	Found   bool
	Summary string
	Rules   []placement.Rule
	Rows    []Row
	// Choices are the other things that can be asked about.
	Choices []Subject
}

// Footnote says what the soft words mean, if there are any.
func (e Explanation) Footnote() string {
	for _, row := range e.Rows {
		if slices.ContainsFunc(row.Remarks, func(r placement.Remark) bool { return r.Bearing.Soft() }) {
			return "A soft rule changes a node's score. It never keeps a pod off."
		}
	}
	return ""
}

// Row is what the rules say of one node.
type Row struct {
	placement.Account
	// Here is how many of the subject's pods are on the node now.
	Here int
}

// Bearing is the weightiest thing that a rule says of the node.
func (r Row) Bearing(rule placement.Rule) (bearing placement.Bearing) {
	for _, remark := range r.Remarks {
		if remark.Rule == rule {
			bearing = max(bearing, remark.Bearing)
		}
	}
	return bearing
}

// Word is a bearing as the page and the terminal both name it.
func Word(bearing placement.Bearing) string {
	return [...]string{placement.Passes: "ok", placement.Favours: "soft for", placement.Discourages: "soft against", placement.Limits: "timed", placement.Blocks: "blocks"}[bearing]
}

// Why explains a pod or a workload. With no subject it only lists the choices.
func (s *Scene) Why(ctx context.Context, subject Subject) (Explanation, error) {
	return Why(ctx, s.surveyor, subject)
}

// Why needs no history, so it works with any kubeconfig.
func Why(ctx context.Context, surveyor *grader.Surveyor, subject Subject) (Explanation, error) {
	ctx, cancel := context.WithTimeout(ctx, lookLimit)
	defer cancel()
	survey, err := surveyor.Survey(ctx)
	if err != nil {
		return Explanation{}, err
	}
	inOrder(survey.Nodes)
	e := Explanation{Subject: subject, Choices: subjects(survey)}
	if subject == (Subject{}) {
		return e, nil
	}
	next, err := survey.Prospect(ctx, subject.target())
	if e.Found = next != nil; !e.Found {
		e.Summary = fmt.Sprintf("There is no %s in the namespace %s, or it is being deleted.", subject.Ref, subject.Namespace)
		return e, err
	} else if err != nil || next.Pod == nil {
		e.Summary = fmt.Sprintf("A new %s pod would be refused by the API server: %s.", subject.Name, next.Refusal)
		return e, err
	}

	// A pod is not in its own way, and nor is a DaemonSet's on its node.
	var gone []*corev1.Pod
	if subject.Kind == mission.KindPod || subject.Kind == mission.KindDaemonSet {
		gone = next.Own
	}
	if subject.Kind == mission.KindPod {
		next.Pod.Spec.NodeName = ownNodeName(ctx, surveyor, subject)
	}
	around, err := survey.Surroundings(ctx, next.Pod, gone)
	if err != nil {
		return e, err
	}
	accounts, rules, err := placement.Recount(ctx, around, next.Pod)
	for _, account := range accounts {
		row := Row{Account: account}
		for _, pod := range next.Own {
			if pod.Spec.NodeName == account.Node.Name {
				row.Here++
			}
		}
		e.Rows = append(e.Rows, row)
	}
	e.Rules, e.Summary = rules, summarise(subject, next, e.Rows)
	return e, err
}

// ownNodeName is the nodeName that a pod was created with, or "". A binding leaves no trace in the managed fields.
func ownNodeName(ctx context.Context, surveyor *grader.Surveyor, subject Subject) string {
	pod, err := surveyor.Client().CoreV1().Pods(subject.Namespace).Get(ctx, subject.Name, metav1.GetOptions{})
	if err == nil && slices.ContainsFunc(pod.ManagedFields, func(entry metav1.ManagedFieldsEntry) bool {
		return entry.FieldsV1 != nil && bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:nodeName"`))
	}) {
		return pod.Spec.NodeName
	}
	return ""
}

func summarise(subject Subject, next *grader.Prospect, rows []Row) string {
	var open []string
	var home *Row
	for i, row := range rows {
		if row.Open() {
			open = append(open, row.Node.Name)
		}
		if row.Here > 0 {
			home = &rows[i]
		}
	}
	name, where := subject.Name, whereTo(open)
	switch {
	case subject.Kind != mission.KindPod && len(open) == 0:
		return fmt.Sprintf("No node would take one more %s pod.", name)
	case subject.Kind == mission.KindDaemonSet:
		return fmt.Sprintf("%s's pods could go to %s.", name, where)
	case subject.Kind != mission.KindPod:
		return fmt.Sprintf("One more %s pod could go to %s.", name, where)
	case next.Pod.Spec.NodeName != "":
		return fmt.Sprintf("%s names %s in its nodeName, which goes around the scheduler. Only the kubelet's checks apply.", name, next.Pod.Spec.NodeName)
	case len(next.Own) == 0:
		return fmt.Sprintf("%s has ended. One like it could go to %s.", name, where)
	case home == nil && len(open) == 0:
		return fmt.Sprintf("%s is Pending: no node will take it.", name)
	case home == nil:
		return fmt.Sprintf("%s waits for the scheduler, and can go to %s.", name, where)
	}
	summary := fmt.Sprintf("%s is on %s. Placed again now, it could go to %s.", name, home.Node.Name, where)
	if placement.Stay(next.Pod.Spec.Tolerations, home.Node.Spec.Taints) != placement.Forever {
		return summary + " A NoExecute taint will evict it."
	} else if !home.Open() {
		return summary + " It stays where it is, since these rules act only when a pod is placed."
	}
	return summary
}

func whereTo(open []string) string {
	if len(open) == 0 {
		return "no node"
	}
	return prose.Some(open)
}
