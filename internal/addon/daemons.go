package addon

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// This file has the add-ons that run a pod on each real node.

var (
	//go:embed network-policy.yaml
	networkPolicyManifest string
	//go:embed traefik.yaml
	traefikManifest string
)

func (s Site) networkPolicy(ctx context.Context) error {
	// kind's own plug-in has kube-network-policies in it.
	if _, err := s.Typed.AppsV1().DaemonSets(metav1.NamespaceSystem).Get(ctx, "kindnet", metav1.GetOptions{}); !apierrors.IsNotFound(err) {
		return err
	}
	return s.runOnEachNode(ctx, networkPolicyManifest)
}

func (s Site) traefik(ctx context.Context) error {
	if err := s.gatewayAPI(ctx); err != nil {
		return err
	}
	return s.runOnEachNode(ctx, traefikManifest)
}

// runOnEachNode applies a manifest that ends with a DaemonSet, and waits for that.
func (s Site) runOnEachNode(ctx context.Context, manifest string) error {
	var objects []mission.Manifest
	for documents := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifest)); ; {
		object := &unstructured.Unstructured{}
		if err := documents.Decode(object); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		objects = append(objects, mission.Manifest{Unstructured: object})
	}
	if err := s.Apply(ctx, objects); err != nil {
		return err
	}
	last := objects[len(objects)-1]
	return await(ctx, 250*time.Millisecond, func() error { return s.available(ctx, last.GetNamespace(), last.GetName()) })
}

func (s Site) available(ctx context.Context, namespace, name string) error {
	set, err := s.Typed.AppsV1().DaemonSets(namespace).Get(ctx, name, metav1.GetOptions{})
	if err != nil || set.Status.NumberAvailable > 0 && set.Status.NumberUnavailable == 0 {
		return err
	}
	pods, err := s.Typed.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{LabelSelector: metav1.FormatLabelSelector(set.Spec.Selector)})
	if err != nil {
		return err
	}
	return fmt.Errorf("its pods are not Ready%s", hindrance(pods.Items))
}

// hindrance is what a kubelet says of a container that waits, such as for an image that it cannot pull.
func hindrance(pods []corev1.Pod) string {
	for _, pod := range pods {
		for _, status := range append(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses...) {
			if waiting := status.State.Waiting; waiting != nil && waiting.Message != "" {
				return ": " + waiting.Message
			}
		}
	}
	return ""
}
