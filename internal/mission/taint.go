package mission

import (
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
)

// Taint is a taint as kubectl spells it: "key=value:Effect" or "key:Effect".
type Taint corev1.Taint

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Taint) UnmarshalText(text []byte) error {
	pair, effect, _ := strings.Cut(string(text), ":")
	key, value, _ := strings.Cut(pair, "=")
	*t = Taint{Key: key, Value: value, Effect: corev1.TaintEffect(effect)}
	switch t.Effect {
	case corev1.TaintEffectNoSchedule, corev1.TaintEffectPreferNoSchedule, corev1.TaintEffectNoExecute:
		if err := validLabel(key, value); err != nil {
			return fmt.Errorf("taint %q: %w", text, err)
		}
		return nil
	default:
		return fmt.Errorf("taint %q must end in :NoSchedule, :PreferNoSchedule or :NoExecute", text)
	}
}

func (t Taint) String() string { return (*corev1.Taint)(&t).ToString() }

// Is reports whether other has this key, value and effect.
func (t Taint) Is(other corev1.Taint) bool {
	return t.Key == other.Key && t.Value == other.Value && t.Effect == other.Effect
}

func validLabel(key, value string) error {
	if faults := append(validation.IsQualifiedName(key), validation.IsValidLabelValue(value)...); len(faults) > 0 {
		return errors.New(faults[0])
	}
	return nil
}
