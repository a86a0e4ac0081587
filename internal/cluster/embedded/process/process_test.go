package process

import (
	"fmt"
	"os/exec"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/kubedrome/kubedrome/internal/mission"
)

var dawn = time.Date(2030, 3, 4, 5, 6, 7, 0, time.UTC)

func inShell(script string) Start {
	return Start{
		ID: "c", At: dawn, Image: mission.Image{Shell: mission.Bash}, Command: []string{"sh", "-c", script}, Env: map[string]string{"WORD": "two words"},
		Mounts: []Mount{
			{Path: "/shared", Volume: "shared"},
			{Path: "/disk", Volume: "disk", Partial: true},
			{Path: "/etc/app", Volume: "app", ReadOnly: true, Files: map[string]File{
				"mode": {Text: "fast\n"}, "run.sh": {Text: `echo "ran $1"`, Executable: true},
			}},
		},
	}
}

func logOf(trace Trace) string {
	var log strings.Builder
	for _, line := range trace.Lines {
		log.WriteString(line.Text)
	}
	return log.String()
}

func outcomeOf(trace Trace) string {
	if trace.End == nil {
		return "runs"
	}
	return fmt.Sprint(trace.End.Reason, " ", trace.End.Status)
}

// These use only files of their own, under a relative name, so a real shell can run them too.
var portable = []string{
	`echo a  b "c  d" $WORD "$WORD" '$WORD'; echo -n x; echo -e 'a\tb'`,
	`printf '%s=%03d\n' a 1 b 2; printf '%5s|\n' x`,
	`true && echo a || echo b; false && echo c || echo d; ! true; echo $?`,
	`if [ 2 -gt 3 ]; then echo a; elif test -n "$WORD"; then echo b; else echo c; fi`,
	`i=0; while [ $i -lt 5 ]; do i=$((i+1)); [ $i = 2 ] && continue; [ $i = 4 ] && break; echo $i; done`,
	`until [ -f f ]; do echo once; touch f; done; for w in $WORD "$WORD" {1..3}; do echo $w; done`,
	`for n in $(seq 2 2 6); do case $n in 2|4) echo low;; *) echo high;; esac; done`,
	`f() { echo "$# $1"; return 3; }; f a b; echo $?; f "$WORD"`,
	`f() { for i in 1 2; do return $i; done; }; f; echo $?`,
	`set -e; false || echo kept; if false; then :; fi; false && true; echo on; false; echo never`,
	`set -e; f() { false; echo never; }; f`,
	`set -e; echo a | grep b; echo never`,
	`set -o pipefail; false | cat; echo $?; true | cat; echo $?`,
	`set -euo pipefail; echo ${A:-none}; false | cat; echo never`,
	`bash -euo pipefail -c 'echo $1' name one; bash -c 'exit 300'`,
	`a=1; (a=2; exit 4); echo $? $a; b=$(exit 5); echo $?`,
	`A=1; export B=2; bash -c 'echo "[$A][$B]"'; C=3 printenv C; echo "[$C]"; unset B; printenv B`,
	`f() { local a=2; echo $a; }; a=1; f; echo $a`,
	`echo ${WORD% *} ${WORD#* } ${#WORD} ${NONE:=set} $NONE ${WORD:+yes} $((7 % 4 * 2))`,
	`echo a >f; echo b >>f; cat f; cat <f | wc -l; echo c >f; cat f; [ -s f ] && echo full`,
	"cat <<E | tee f\n$WORD\nE\ncat <<'E' >>f\n$WORD\nE\ncat f",
	`seq 20 | tail -n 2; seq 20 | head -2; seq 3 | tail -n +2; seq 12 | grep -v 1 | grep -E '^(2|9)$'; seq 3 | grep -q 7`,
	`mkdir -p d/e; touch d/b d/a; cp d/a d/e; ls d; ls d/e; rm -r d; [ -d d ]`,
	`[ -n "$WORD" -a -z "$NONE" ] && echo and; [ a = b -o 1 -eq 1 ] && echo or`,
	`[[ -n $WORD && $WORD == two* ]] && echo like; [[ -z $NONE || a == b ]] && echo empty; [[ ! 2 -lt 1 ]] && echo less; [[ $WORD != "two*" ]]`,
	`echo a; exec echo b; echo never`,
	`echo a >f; cat f f >g; wc -l <g`,
	`(sleep 0.2; echo late) & echo early; wait; echo after`,
	`echo "a  b" >f; echo 'A=1' >vars; . ./vars; echo $A; exit 9`,
	`echo hidden >/dev/null; { echo out; echo err >&2; } 2>/dev/null; cat none 2>/dev/null`,
}

func TestScriptsDoWhatBashDoes(t *testing.T) {
	for _, script := range portable {
		real := exec.CommandContext(t.Context(), "bash", "-c", script)
		real.Dir, real.Env = t.TempDir(), []string{"WORD=two words", "PATH=/usr/bin:/bin"}
		want, err := real.Output()
		if real.ProcessState == nil {
			t.Skipf("this needs bash: %v", err)
		}
		start := inShell(script)
		start.Dir = "/shared"
		got := Play(start, nil, dawn.Add(time.Hour))
		if logOf(got) != string(want) || got.End == nil || int(got.End.Status) != real.ProcessState.ExitCode() {
			t.Errorf("%s\ngave %s and %q; bash gave %d and %q", script, outcomeOf(got), logOf(got), real.ProcessState.ExitCode(), want)
		}
	}
}

var cases = []struct{ script, outcome, log string }{
	{`cat /etc/app/mode; /etc/app/run.sh now`, "Completed 0", "fast\nran now\n"},
	{`/etc/app/mode`, "Error 126", "sh: /etc/app/mode: Permission denied\n"},
	{`touch /etc/app/new`, "Error 1", "touch: /etc/app/new: Read-only file system\n"},
	{`frobnicate`, "Error 127", "sh: frobnicate: not found\n"},
	{`if`, "Error 2", "syntax error"},
	{`while true; do date +%T; sleep 25m; done`, "runs", "05:06:07\n05:31:07\n05:56:07\n"},
	{`sleep infinity`, "runs", ""},
	{`tail -f /dev/null`, "runs", ""},
	{`trap : TERM; sleep 1d & wait`, "runs", ""},
	{`while :; do :; done`, "runs", "followed no further"},
	{`a=x; while :; do a=$a$a; done`, "runs", "followed no further"},
	// No success is invented, even where a failure would be passed over.
	{`wget -q example.com || true`, "NotSimulated 126", "wget needs a real container"},
	{`until nslookup db; do sleep 1; done`, "NotSimulated 126", "nslookup needs a real container"},
	{`cat /etc/passwd`, "NotSimulated 126", "reading /etc/passwd needs"},
	{`[ -f /disk/old ]`, "NotSimulated 126", "reading /disk/old needs"},
	{`echo new >/disk/f; cat /disk/f`, "Completed 0", "new\n"},
	{`ls /shared/*`, "NotSimulated 126", "the pattern /shared/* needs"},
	{`for f in /etc/app/*; do echo $f; done`, "NotSimulated 126", "/etc/app/* needs"},
	{`f() { f; }; f`, "NotSimulated 126", "nests so deep"},
	{`echo {a,b}{a,b}`, "NotSimulated 126", "needs a real container"},
}

func TestWhatOnlyAContainerHas(t *testing.T) {
	for _, c := range cases {
		got := Play(inShell(c.script), nil, dawn.Add(time.Hour))
		if outcomeOf(got) != c.outcome || !strings.Contains(logOf(got), c.log) || c.log == "" && logOf(got) != "" {
			t.Errorf("%s\ngave %s and %q, want %s and %q", c.script, outcomeOf(got), logOf(got), c.outcome, c.log)
		}
	}
}

func TestCommandAndArgsMeetTheImage(t *testing.T) {
	server := mission.Image{Shell: mission.Sh, Programs: []string{"serve"}, Script: `echo "serving $*"; listen 80 /`}
	for _, c := range []struct {
		command, args []string
		outcome, log  string
	}{
		{nil, nil, "runs", "serving \n"},
		{nil, []string{"-v"}, "runs", "serving -v\n"},
		{nil, []string{"echo", "hi"}, "Completed 0", "hi\n"},
		{[]string{"sh", "-c"}, []string{"sleep 5; serve late"}, "runs", "serving late\n"},
		{[]string{"bash"}, nil, "StartError 128", ""},
		{[]string{"sleep 5"}, nil, "StartError 128", ""},
		{[]string{"sh", "-c", "listen 80"}, nil, "Error 127", "sh: listen: not found\n"},
	} {
		got := Play(Start{At: dawn, Image: server, Command: c.command, Args: c.args}, nil, dawn.Add(time.Hour))
		if outcomeOf(got) != c.outcome || logOf(got) != c.log || (len(got.Ports) == 1) != (c.outcome == "runs") {
			t.Errorf("%q %q gave %s, %q and ports %v; want %s and %q", c.command, c.args, outcomeOf(got), logOf(got), got.Ports, c.outcome, c.log)
		}
	}
}

func TestANeighbourSeesAWriteWhenItHappens(t *testing.T) {
	horizon := dawn.Add(time.Minute)
	writer := Play(inShell(`sleep 10; echo one >>/shared/log; sleep 10; echo two >>/shared/log`), nil, horizon)
	reader := Play(inShell(`tail -F /shared/log 2>/dev/null`), writer.Writes, horizon)
	var got []string
	for _, line := range reader.Lines {
		got = append(got, fmt.Sprint(line.At.Sub(dawn).Truncate(time.Second), " ", line.Text))
	}
	if want := []string{"10s one\n", "20s two\n"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for at, want := range map[time.Duration]string{5 * time.Second: "Error 1", 15 * time.Second: "Completed 0"} {
		if got := outcomeOf(Probe(inShell(""), []string{"cat", "/shared/log"}, dawn.Add(at), time.Second, writer.Writes, false)); got != want {
			t.Errorf("a probe after %v gave %s, want %s", at, got, want)
		}
	}
}

// FuzzPlay checks what the kubelet relies on: a play is bounded, repeatable, and only adds to what a shorter one showed.
func FuzzPlay(f *testing.F) {
	for _, script := range portable {
		f.Add(script)
	}
	for _, c := range cases {
		f.Add(c.script)
	}
	f.Fuzz(func(t *testing.T, script string) {
		play := func(length time.Duration) Trace {
			return newMachine(inShell(script), nil, dawn.Add(length), 2000).play()
		}
		short, long := play(time.Minute), play(time.Hour)
		if again := play(time.Hour); !reflect.DeepEqual(long, again) {
			t.Fatalf("one play gave %+v, and the next %+v", long, again)
		}
		if size := len(logOf(long)); size > 2000*stepBytes+1000 {
			t.Fatalf("the log has %d bytes", size)
		}
		// A background job is played before what comes after it, so it can spend the steps, or be refused, early.
		if strings.Contains(script, "&") {
			return
		}
		if !strings.HasPrefix(logOf(long), logOf(short)) || short.Whole && !reflect.DeepEqual(short, long) {
			t.Fatalf("a minute gave %+v, and an hour %+v", short, long)
		}
	})
}

func BenchmarkABusyLoop(b *testing.B) {
	for b.Loop() {
		Play(inShell(`while true; do :; done`), nil, dawn.Add(time.Hour))
	}
}
