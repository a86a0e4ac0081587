package nodeshell

import (
	"fmt"
	"strings"
	"testing"
)

func TestArgumentsReadAsOpenSSHReadsThem(t *testing.T) {
	for line, want := range map[string]string{
		"worker-1":                           `worker-1 "" true`,
		"-T root@worker-1":                   `worker-1 "" false`,
		"worker-1 ls -t /":                   `worker-1 "ls -t /" false`,
		"-tt -o A=b -l root cp-1 -q vim a b": `cp-1 "vim a b" true`,
		"cp-1 -- ls":                         `cp-1 "ls" false`,
	} {
		in, err := parse(strings.Fields(line), true)
		if got := fmt.Sprintf("%s %q %v", in.Node, in.Command, in.Terminal); got != want || err != nil {
			t.Errorf("ssh %s reads as %s, %v; want %s", line, got, err, want)
		}
	}
	for _, line := range []string{"", "root@", "-L 1:a:2 cp-1"} {
		if _, err := parse(strings.Fields(line), true); err == nil || !strings.Contains(err.Error(), usage) {
			t.Errorf("ssh %s gives %v", line, err)
		}
	}
}
