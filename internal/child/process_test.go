package child

import "testing"

func TestLastWordsNameTheCause(t *testing.T) {
	for log, want := range map[string]string{
		"":                                   "",
		"a warning\netcd: no space left\n\n": "etcd: no space left",
		"a warning\npanic: index out of range\n\ngoroutine 1 [running]:\n\tmain.go:7 +0x25b\n": "panic: index out of range",
		"fatal error: out of memory\n\nruntime stack:\n\tmalloc.go:7 +0x1\n":                   "fatal error: out of memory",
	} {
		if got := string(lastWords([]byte(log))); got != want {
			t.Errorf("the last words of %q are %q, want %q", log, got, want)
		}
	}
}
