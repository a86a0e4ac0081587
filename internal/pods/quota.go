package pods

import (
	"context"
	"log/slog"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	quota "k8s.io/apiserver/pkg/quota/v1"

	"github.com/kubedrome/kubedrome/internal/line"
	"github.com/kubedrome/kubedrome/internal/pause"
)

// FitSeats keeps the seats to as many as the namespace's quotas have room for, and most at most, until ctx ends. If sandboxes
// just took their turns at the quota, each might get one of its two Pods, and all wait for the other. It returns after its first look.
func (s *Site) FitSeats(ctx context.Context, seats *line.Line, most int) {
	fit := func() {
		quotas, err := s.client.CoreV1().ResourceQuotas(s.settings.Namespace).List(ctx, metav1.ListOptions{})
		if err != nil {
			return
		}
		if count, why := seatsWithin(quotas.Items, s.usage(), most); count != seats.Size() {
			seats.Resize(count)
			slog.Warn("the number of seats has changed, and learners beyond it wait in line", "seats", count, "limit", why)
		}
	}
	fit()
	go func() {
		for pause.For(ctx, 5*time.Second) {
			fit()
		}
	}()
}

// usage is what a sandbox that is awake counts for. Its claims count while it sleeps too, so fewer seats would not help with those.
func (s *Site) usage() (all corev1.ResourceList) {
	for _, shell := range []bool{true, false} {
		needs, one := s.needs(shell), resource.MustParse("1")
		pod := corev1.ResourceList{corev1.ResourcePods: one, "count/pods": one, corev1.ResourceSecrets: one, "count/secrets": one}
		for name, amount := range needs.Requests {
			pod[name], pod["requests."+name] = amount, amount
		}
		for name, amount := range needs.Limits {
			pod["limits."+name] = amount
		}
		all = quota.Add(all, pod)
	}
	return all
}

// seatsWithin is never 0, which would be no limit. A quota with scopes may not apply, and is met only when it refuses a Pod.
func seatsWithin(quotas []corev1.ResourceQuota, each corev1.ResourceList, most int) (seats int, limit string) {
	seats, limit = most, "--capacity"
	for _, q := range quotas {
		for name, hard := range q.Spec.Hard {
			used, counts := each[name]
			if !counts || used.IsZero() || len(q.Spec.Scopes) > 0 || q.Spec.ScopeSelector != nil {
				continue
			}
			// The margin is for fractions of a core, which floats do not hold exactly.
			if fit := hard.AsApproximateFloat64()/used.AsApproximateFloat64() + 1e-9; fit < float64(seats) {
				seats, limit = max(int(fit), 1), "the quota "+q.Name+", on "+string(name)
			}
		}
	}
	return seats, limit
}
