package grader

import (
	"context"
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// sources are the ConfigMaps and Secrets that a pod names.
type sources struct {
	keys map[mission.Origin]map[string]string
	// changed is when the last of them did, to the second.
	changed time.Time
}

// contents returns the keys of one, or nil if it is not there.
func (s sources) contents(of mission.Origin) map[string]string {
	of.Key = ""
	return s.keys[of]
}

// sourcesOf reads them outside the snapshot, since few grades need any.
func (e *evidence) sourcesOf(ctx context.Context, pod *corev1.Pod) (s sources, err error) {
	s.keys = map[mission.Origin]map[string]string{}
	keep := func(origin mission.Origin, about metav1.ObjectMeta, text map[string]string, binary map[string][]byte, failure error) bool {
		if failure != nil {
			if !apierrors.IsNotFound(failure) {
				err = errUnreachable
			}
			return err == nil
		}
		s.keys[origin] = map[string]string{}
		maps.Copy(s.keys[origin], text)
		for key, value := range binary {
			s.keys[origin][key] = string(value)
		}
		for _, write := range append(about.ManagedFields, metav1.ManagedFieldsEntry{Time: &about.CreationTimestamp}) {
			if write.Time != nil && write.Time.After(s.changed) {
				s.changed = write.Time.Time
			}
		}
		return true
	}
	// A volume's source may have any text for a name, and the client would refuse to ask for some.
	podutil.VisitPodConfigmapNames(pod, func(name string) bool {
		if len(validation.IsDNS1123Subdomain(name)) > 0 {
			return true
		}
		config, err := e.client.CoreV1().ConfigMaps(pod.Namespace).Get(ctx, name, metav1.GetOptions{})
		return keep(mission.Origin{ConfigMap: name}, config.ObjectMeta, config.Data, config.BinaryData, err)
	})
	podutil.VisitPodSecretNames(pod, func(name string) bool {
		if len(validation.IsDNS1123Subdomain(name)) > 0 {
			return true
		}
		secret, err := e.client.CoreV1().Secrets(pod.Namespace).Get(ctx, name, metav1.GetOptions{})
		return keep(mission.Origin{Secret: name}, secret.ObjectMeta, nil, secret.Data, err)
	})
	return s, err
}
