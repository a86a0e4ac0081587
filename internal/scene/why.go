package scene

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/placement"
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
	if err := s.looks.Take(ctx, func(int) {}); err != nil {
		return Explanation{}, err
	}
	defer s.looks.Give()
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
	} else if i := slices.IndexFunc(next.Own, func(p *corev1.Pod) bool { return p.Spec.NodeName == "" }); i >= 0 && next.OwnClaims {
		next.Pod, next.OwnClaims = withClaimsOf(next.Pod, next.Own[i]), false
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
	e.Rules, e.Summary = rules, strings.Join(append([]string{summarise(subject, next, e.Rows)}, caveats(next, e.Rows, survey.Pods)...), " ")
	return e, err
}

// withClaimsOf returns pod as if it had the claims that were made for another.
func withClaimsOf(pod, other *corev1.Pod) *corev1.Pod {
	pod = pod.DeepCopy()
	pod.Name, pod.UID, pod.Spec.Volumes, pod.Status.Conditions = other.Name, other.UID, other.Spec.Volumes, other.Status.Conditions
	return pod
}

// ownNodeName is the nodeName that a pod was created with, or "". A binding leaves no trace in the managed fields.
func ownNodeName(ctx context.Context, surveyor *grader.Surveyor, subject Subject) string {
	pod, err := surveyor.Client().CoreV1().Pods(subject.Namespace).Get(ctx, subject.Name, metav1.GetOptions{})
	if err == nil && slices.ContainsFunc(pod.ManagedFields, func(entry metav1.ManagedFieldsEntry) bool {
		var fields struct {
			Spec struct {
				NodeName *struct{} `json:"f:nodeName"`
			} `json:"f:spec"`
		}
		return entry.FieldsV1 != nil && json.Unmarshal(entry.FieldsV1.GetRawBytes(), &fields) == nil && fields.Spec.NodeName != nil
	}) {
		return pod.Spec.NodeName
	}
	return ""
}
