package kubelet

import (
	"context"
	"reflect"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	resourcehelper "k8s.io/kubernetes/pkg/api/v1/resource"
	"k8s.io/kubernetes/pkg/fieldpath"
	"k8s.io/utils/ptr"
)

// fetch asks the API server and no cache: a container that started with an old value would keep it.
// An optional object that is missing comes back empty.
func fetch[Object any](ctx context.Context, get func(context.Context, string, metav1.GetOptions) (*Object, error), name string, optional *bool) (*Object, error) {
	// No object has a name that the client refuses to send.
	if name != "" && len(rest.IsValidPathSegmentName(name)) == 0 {
		if object, err := get(ctx, name, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
			return object, err
		}
	}
	if ptr.Deref(optional, false) {
		return new(Object), nil
	}
	// A kubelet's cache names the kind in the singular.
	return nil, misconfigured("%s %q not found", strings.ToLower(reflect.TypeFor[Object]().Name()), name)
}

// values returns the keys of a ConfigMap or, if kind says so, of a Secret.
func (k *kubelet) values(ctx context.Context, kind, namespace, name string, optional *bool) (map[string]string, error) {
	if kind == configMapKind {
		object, err := fetch(ctx, k.reader.CoreV1().ConfigMaps(namespace).Get, name, optional)
		if err != nil {
			return nil, err
		}
		return object.Data, nil
	}
	object, err := fetch(ctx, k.reader.CoreV1().Secrets(namespace).Get, name, optional)
	if err != nil {
		return nil, err
	}
	values := map[string]string{}
	for key, value := range object.Data {
		values[key] = string(value)
	}
	return values, nil
}

const configMapKind, secretKind = "ConfigMap", "Secret"

// downward is the downward API: one of the pod's fields, or else of a container's resources.
func (k *kubelet) downward(run *runningPod, container string, field *corev1.ObjectFieldSelector, resource *corev1.ResourceFieldSelector) (value string, err error) {
	if field == nil {
		if resource.ContainerName != "" {
			container = resource.ContainerName
		}
		var status corev1.NodeStatus
		k.describe(&status)
		value, err = resourcehelper.ExtractResourceValueByContainerNameAndNodeAllocatable(resource, run.pod, container, status.Allocatable)
	} else {
		switch field.FieldPath {
		case "spec.nodeName":
			value = run.pod.Spec.NodeName
		case "spec.serviceAccountName":
			value = run.pod.Spec.ServiceAccountName
		case "status.hostIP", "status.hostIPs":
			value = Address(k.index).String()
		case "status.podIP", "status.podIPs":
			value = run.Address.String()
		default:
			value, err = fieldpath.ExtractFieldPathAsString(run.pod, field.FieldPath)
		}
	}
	if err != nil {
		return "", misconfigured("%v", err)
	}
	return value, nil
}
