package grader

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/third_party/forked/golang/expansion"
	"k8s.io/utils/ptr"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// maxEnvironment bounds the values in all, since each $(VAR) may double one. No process could be given more.
const maxEnvironment = 2 << 20

// environment is a container's variables, and where each came from.
type environment struct {
	values  map[string]string
	origins map[string]mission.Origin
	fields  map[string]string
}

func (env environment) set(name, value string, origin mission.Origin, field string) {
	env.values[name], env.origins[name], env.fields[name] = value, origin, field
}

func (c inside) environmentFaults(wanted []mission.Variable) (faults []finding) {
	if len(wanted) == 0 {
		return nil
	}
	env, lacking := c.environment()
	if lacking != "" {
		return []finding{unmet("%s could not start: it needs %s.", c.subject, lacking)}
	}
	for _, want := range wanted {
		value, set := env.values[want.Name]
		from, needs := spellSource(env.origins[want.Name], env.fields[want.Name]), spellSource(want.Origin, want.Field)
		switch {
		case !set:
			faults = append(faults, unmet("%s has no variable %s; it needs one.", c.subject, want.Name))
		case needs != "" && (!comesFrom(env.origins[want.Name], want.Origin) || env.fields[want.Name] != want.Field):
			faults = append(faults, unmet("%s gets %s from %s; it needs it from %s.", c.subject, want.Name, cmp.Or(from, "its manifest"), needs))
		case want.Value != nil && value != *want.Value:
			faults = append(faults, unmet("%s has %s=%.80q; it needs %q.", c.subject, want.Name, value, *want.Value))
		}
	}
	return faults
}

func spellSource(origin mission.Origin, field string) string {
	if field != "" {
		return "the field " + field
	}
	return spellOrigin(origin)
}

// environment goes in the kubelet's order: each envFrom, and then each env. It also returns what the kubelet would miss.
func (c inside) environment() (env environment, lacking string) {
	env = environment{map[string]string{}, map[string]mission.Origin{}, map[string]string{}}
	for _, source := range c.EnvFrom {
		origin, optional := wholeOrigin(source)
		keys := c.contents(origin)
		if keys == nil && !optional {
			return env, spellOrigin(origin) + ", which is not there"
		}
		for key, value := range keys {
			origin.Key = key
			env.set(source.Prefix+key, value, origin, "")
		}
	}
	size := 0
	for _, variable := range c.Env {
		from := cmp.Or(variable.ValueFrom, &corev1.EnvVarSource{})
		origin, optional := keyOrigin(from)
		switch value, there := c.contents(origin)[origin.Key]; {
		case there:
			env.set(variable.Name, value, origin, "")
		case origin.Key != "" && !optional:
			return env, spellOrigin(origin) + ", which is not there"
		case origin.Key != "":
		case from.FieldRef != nil:
			env.set(variable.Name, "", origin, from.FieldRef.FieldPath)
		default:
			lookUp := expansion.MappingFuncFor(env.values)
			env.set(variable.Name, expansion.Expand(variable.Value, func(name string) string {
				if size += len(env.values[name]); size > maxEnvironment {
					return ""
				}
				return lookUp(name)
			}), origin, "")
		}
	}
	if size > maxEnvironment {
		return env, "an environment of under 2 MiB"
	}
	return env, ""
}

func wholeOrigin(source corev1.EnvFromSource) (_ mission.Origin, optional bool) {
	if ref := source.SecretRef; ref != nil {
		return mission.Origin{Secret: ref.Name}, ptr.Deref(ref.Optional, false)
	} else if ref := source.ConfigMapRef; ref != nil {
		return mission.Origin{ConfigMap: ref.Name}, ptr.Deref(ref.Optional, false)
	}
	return mission.Origin{}, true
}

func keyOrigin(source *corev1.EnvVarSource) (_ mission.Origin, optional bool) {
	if ref := source.SecretKeyRef; ref != nil {
		return mission.Origin{Secret: ref.Name, Key: ref.Key}, ptr.Deref(ref.Optional, false)
	} else if ref := source.ConfigMapKeyRef; ref != nil {
		return mission.Origin{ConfigMap: ref.Name, Key: ref.Key}, ptr.Deref(ref.Optional, false)
	}
	return mission.Origin{}, true
}
