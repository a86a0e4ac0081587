package grader

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// selects goes by the template, since labels put on today's pods would not reach their replacements.
func (e *evidence) selects(ctx context.Context, w *workload, name string) (finding, error) {
	service, err := e.client.CoreV1().Services(w.GetNamespace()).Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return unmet("There is no Service %s in the namespace %s.", name, w.GetNamespace()), nil
	} else if err != nil {
		return finding{}, errUnreachable
	}
	selector := labels.SelectorFromSet(service.Spec.Selector)
	switch podLabels := labels.Set(w.template.Labels); {
	case selector.Empty():
		return unmet("The Service %s has no selector, so it would not follow %s's pods.", name, w.name), nil
	case !selector.Matches(podLabels):
		return unmet("The Service %s selects %s, and a new %s pod would have %s.", name, selector, w.name, podLabels), nil
	}
	for _, pod := range e.now.Pods {
		if pod.Namespace == service.Namespace && live(pod) && selector.Matches(labels.Set(pod.Labels)) && !w.owns(pod) {
			return unmet("The Service %s also selects %s, which is not one of %s's pods.", name, pod.Name, w.name), nil
		}
	}
	return met("The Service %s selects %s's pods, and no others.", name, w.name), nil
}
