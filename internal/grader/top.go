package grader

import (
	"context"
	"encoding/json"
	"errors"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/types"
	metrics "k8s.io/metrics/pkg/apis/metrics/v1beta1"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// heaviest has no answer until all that run have been measured.
func (e *evidence) heaviest(ctx context.Context, want *mission.Ranking) (answer, finding, error) {
	e.polled = true
	all, err := e.test(ctx, &want.Selection, "")
	if err != nil {
		return answer{}, finding{}, err
	}
	usage, err := e.usage(ctx, want.Of.Kind, corev1.ResourceName(want.By))
	if _, ok := errors.AsType[*apierrors.StatusError](err); ok {
		return answer{}, settling("The metrics API does not answer."), nil
	} else if err != nil {
		return answer{}, finding{}, errUnreachable
	}
	var entries []entry
	for _, t := range filter(all, func(t tested) bool { return len(t.clauses) == 0 }) {
		if amount, ok := usage[types.NamespacedName{Namespace: t.GetNamespace(), Name: t.GetName()}]; ok {
			entries = append(entries, entry{t.GetName(), amount.String()})
		} else if e.now.measurable(t) {
			return answer{}, settling("%s has yet to be measured.", t.GetName()), nil
		}
	}
	if len(entries) == 0 {
		return answer{}, settling("There is no %s that has been measured.", describe(&want.Selection)), nil
	}
	ranked, found := rank(entries, true, want.First)
	return ranked, found, nil
}

func (s *Snapshot) measurable(t tested) bool {
	if pod, ok := t.Object.(*corev1.Pod); ok {
		return s.ready(pod)
	}
	return cluster.NodeReady(t.Object.(*corev1.Node))
}

// usage is that of every pod, or every node.
func (e *evidence) usage(ctx context.Context, kind mission.Kind, of corev1.ResourceName) (map[types.NamespacedName]resource.Quantity, error) {
	raw, err := asJSON(e.client.CoreV1().RESTClient().Get()).AbsPath(pathOf(metrics.SchemeGroupVersion), kind.Plural()).DoRaw(ctx)
	if err != nil {
		return nil, err
	}
	// A node has the one, and a pod the other.
	var list struct {
		Items []struct {
			metrics.NodeMetrics
			Containers []metrics.ContainerMetrics `json:"containers"`
		} `json:"items"`
	}
	err = json.Unmarshal(raw, &list)
	usage := map[types.NamespacedName]resource.Quantity{}
	for _, item := range list.Items {
		sum := item.Usage[of]
		for _, container := range item.Containers {
			sum.Add(container.Usage[of])
		}
		usage[types.NamespacedName{Namespace: item.Namespace, Name: item.Name}] = sum
	}
	return usage, err
}
