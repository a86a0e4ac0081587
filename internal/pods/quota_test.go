package pods

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/kubedrome/kubedrome/internal/limit"
)

func TestSeatsAreAsManyAsTheQuotaHasRoomFor(t *testing.T) {
	s := &Site{policy: limit.Default()}
	check(t, yaml.Unmarshal([]byte("{shellRequests: {cpu: 20m, memory: 64Mi}, clusterRequests: {cpu: 30m, memory: 192Mi}}"), &s.settings))
	for spec, want := range map[string]int{
		"hard: {}":                                    100,
		"hard: {pods: 9}":                             4,
		"hard: {pods: 0}":                             1,
		"hard: {pods: 900}":                           100,
		"hard: {cpu: 350m}":                           7,
		"hard: {requests.memory: 1Gi, pods: 20}":      4,
		"hard: {limits.cpu: 30}":                      10,
		"hard: {persistentvolumeclaims: 2}":           100,
		"{hard: {pods: 2}, scopes: [BestEffort]}":     100,
		"hard: {count/secrets: 6, limits.memory: 1T}": 3,
	} {
		var quota corev1.ResourceQuota
		check(t, yaml.Unmarshal([]byte(spec), &quota.Spec))
		if got, _ := seatsWithin([]corev1.ResourceQuota{quota}, s.usage(), 100); got != want {
			t.Errorf("%s gives %d seats, want %d", spec, got, want)
		}
	}
}
