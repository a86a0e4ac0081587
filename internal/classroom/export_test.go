package classroom

import "testing"

func TestNoTextBeginsAFormula(t *testing.T) {
	for typed, want := range map[string]string{
		"=1+1": "'=1+1", "-2": "'-2", "@a": "'@a", "＝1": "'＝1", " \t+1": " \t'+1", "\u200b=1": "\u200b'=1",
		"a;=1": "a;'=1", `a;"=1`: `a;"'=1`, "a\n=1": "a\n'=1",
		"worker-1 has a=b:NoSchedule": "worker-1 has a=b:NoSchedule", "": "",
	} {
		if got := text(typed); got != want {
			t.Errorf("%q becomes %q, want %q", typed, got, want)
		}
	}
}
