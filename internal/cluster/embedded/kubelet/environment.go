package kubelet

import (
	"cmp"
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/third_party/forked/golang/expansion"
	"k8s.io/utils/ptr"
)

// mostEnvironment bounds a container's variables and command. Each $(NAME) can double them.
const mostEnvironment = 256 << 10

type environment struct {
	values map[string]string
	size   int
}

func (e *environment) set(name, value string) {
	e.size += len(name) + len(value)
	e.values[name] = value
}

func (e *environment) expand(text string) string {
	lookUp := expansion.MappingFuncFor(e.values)
	return expansion.Expand(text, func(name string) string {
		value := lookUp(name)
		if e.size += len(value); e.size > mostEnvironment {
			return ""
		}
		return value
	})
}

func (e *environment) expandAll(texts []string) (expanded []string) {
	for _, text := range texts {
		expanded = append(expanded, e.expand(text))
	}
	return expanded
}

func (e *environment) tooLarge() error {
	if e.size > mostEnvironment {
		return misconfigured("an environment of over %d KiB needs a real container, and this cluster's kubelets are simulated", mostEnvironment>>10)
	}
	return nil
}

func (k *kubelet) environment(ctx context.Context, run *runningPod, spec *corev1.Container) (*environment, error) {
	env := &environment{values: map[string]string{"KUBERNETES_SERVICE_HOST": "10.96.0.1", "KUBERNETES_SERVICE_PORT": "443"}}
	for _, from := range spec.EnvFrom {
		var values map[string]string
		var err error
		if ref := from.ConfigMapRef; ref != nil {
			values, err = k.values(ctx, configMapKind, run.pod.Namespace, ref.Name, ref.Optional)
		} else if ref := from.SecretRef; ref != nil {
			values, err = k.values(ctx, secretKind, run.pod.Namespace, ref.Name, ref.Optional)
		}
		for key, value := range values {
			env.set(from.Prefix+key, value)
		}
		if err := cmp.Or(err, env.tooLarge()); err != nil {
			return nil, err
		}
	}
	for _, variable := range spec.Env {
		value, found, err := env.expand(variable.Value), true, error(nil)
		if variable.ValueFrom != nil {
			value, found, err = k.valueFrom(ctx, run, spec, variable.ValueFrom)
		}
		if found {
			env.set(variable.Name, value)
		}
		if err := cmp.Or(err, env.tooLarge()); err != nil {
			return nil, err
		}
	}
	hostname := cmp.Or(run.pod.Spec.Hostname, run.pod.Name)
	if run.pod.Spec.HostNetwork {
		hostname = k.node.Name
	}
	// The runtime adds these.
	for name, value := range map[string]string{"HOSTNAME": hostname, "HOME": "/root", "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"} {
		if _, set := env.values[name]; !set {
			env.set(name, value)
		}
	}
	return env, nil
}

func (k *kubelet) valueFrom(ctx context.Context, run *runningPod, spec *corev1.Container, from *corev1.EnvVarSource) (string, bool, error) {
	key := func(kind, name, key string, optional *bool) (string, bool, error) {
		values, err := k.values(ctx, kind, run.pod.Namespace, name, optional)
		value, found := values[key]
		if err == nil && !found && !ptr.Deref(optional, false) {
			err = misconfigured("couldn't find key %v in %s %v/%v", key, kind, run.pod.Namespace, name)
		}
		return value, found, err
	}
	switch {
	case from.ConfigMapKeyRef != nil:
		return key(configMapKind, from.ConfigMapKeyRef.Name, from.ConfigMapKeyRef.Key, from.ConfigMapKeyRef.Optional)
	case from.SecretKeyRef != nil:
		return key(secretKind, from.SecretKeyRef.Name, from.SecretKeyRef.Key, from.SecretKeyRef.Optional)
	case from.FieldRef != nil || from.ResourceFieldRef != nil:
		value, err := k.downward(run, spec.Name, from.FieldRef, from.ResourceFieldRef)
		return value, true, err
	}
	return "", false, misconfigured("fileKeyRef needs a real container, and this cluster's kubelets are simulated")
}
