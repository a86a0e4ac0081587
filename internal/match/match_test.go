package match_test

import (
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/match"
)

var pod = match.Object{"spec": match.Object{"priority": int64(2), "containers": []any{
	match.Object{"name": "a", "image": "nginx"}, match.Object{"name": "b", "image": "busybox"},
}}}

func TestAnExpressionTellsWhatItRead(t *testing.T) {
	for _, c := range []struct {
		source, found string
		holds         bool
	}{
		{"object.spec.priority > 1", "spec.priority 2", true},
		{"object.spec.containers.all(c, c.image == 'nginx')", "spec.containers.image [nginx, busybox]", false},
		{"object.spec.containers[1].name == 'b'", "spec.containers.name [a, b]", true},
		{"object.spec.nodeName == 'x'", "no spec.nodeName", false},
		{"object.spec.containers[5].name == 'b'", "spec.containers.name [a, b]", false},
		{"object.spec.?nodeName.orValue('') == ''", "no spec.nodeName", true},
		{"object.spec.priority == oldObject.spec.priority", "spec.priority 2", false},
		{"quantity('0.5').compareTo(quantity('500m')) == 0", "", true},
	} {
		e, err := match.Compile(c.source)
		if err != nil {
			t.Fatal(err)
		}
		if holds, err := e.Holds(t.Context(), pod, nil); err != nil || holds != c.holds || e.Found(pod) != c.found {
			t.Errorf("%s is %v (%v), and found %q; want %v and %q", c.source, holds, err, e.Found(pod), c.holds, c.found)
		}
	}
}

func TestAnExpressionThatCannotAnswerIsAnErrorAndNoVerdict(t *testing.T) {
	const ten = "[1,2,3,4,5,6,7,8,9,10]"
	for source, want := range map[string]string{
		strings.Repeat(ten+".all(x, ", 8) + "true" + strings.Repeat(")", 8): "cost limit exceeded",
		"object.spec.priority":       "gives 2, not true or false",
		"object.spec.priority > 'a'": "no such overload",
	} {
		e, err := match.Compile(source)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := e.Holds(t.Context(), pod, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v; want %q", source, err, want)
		}
	}
}
