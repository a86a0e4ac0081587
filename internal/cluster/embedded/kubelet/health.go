package kubelet

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"

	"github.com/kubedrome/kubedrome/internal/cluster"
)

// health is what a mission has done to a kubelet. It is kept in a file, so that a restart cures nothing.
type health struct {
	Stopped  bool                       `json:"stopped"`
	Pressure []corev1.NodeConditionType `json:"pressure"`
}

func (k *kubelet) healthFile() string { return "kubelet-" + k.node.Name + ".json" }

func (k *kubelet) loadHealth() error {
	saved, err := os.ReadFile(k.healthFile())
	if errors.Is(err, os.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return json.Unmarshal(saved, &k.health)
}

// Change returns once the kubelet's last report from before the change has been written.
func (f *Fleet) Change(change cluster.KubeletChange) error {
	k, ok := f.kubelets[change.Node]
	if !ok {
		return fmt.Errorf("no node %q", change.Node)
	}
	k.turn.Lock()
	defer k.turn.Unlock()
	if change.Running != nil {
		k.health.Stopped = !*change.Running
	}
	if change.Pressure != nil {
		k.health.Pressure = change.Pressure
	}
	select {
	case k.healthChanged <- struct{}{}:
	default:
	}
	// All that it missed while it was stopped.
	k.queue.Add(cache.ObjectName{Name: k.node.Name})
	for name := range k.running {
		k.queue.Add(name)
	}
	pods, _ := k.pods.List(labels.Everything()) // A lister cannot fail.
	for _, pod := range pods {
		f.wake(pod.Spec.NodeName, cache.MetaObjectToName(pod))
	}
	saved, _ := json.Marshal(k.health) // It has only plain types.
	return replaceFile(k.healthFile(), saved)
}

func (k *kubelet) stopped() bool {
	k.turn.Lock()
	defer k.turn.Unlock()
	return k.health.Stopped
}
