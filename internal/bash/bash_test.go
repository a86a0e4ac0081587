package bash_test

import (
	"os/exec"
	"slices"
	"testing"

	"github.com/kubedrome/kubedrome/internal/bash"
)

const solution = `# Look first.
kubectl -n a get pods | grep x
kubectl taint node a b:NoSchedule && k cordon a
k get nodes > list.txt
k drain a --dry-run=server
name=$(k create -f -)
for n in a b; do
  k label node $n x=y
done
# Optional: it only tidies up.
k delete pod old
k uncordon a # optional
k apply -f - <<'END'
kind: Pod
END
ssh a systemctl status kubelet
ssh a systemctl start kubelet
`

func TestOnlyCommandsThatChangeSomethingAreLeftOut(t *testing.T) {
	omissions, err := bash.Omissions(solution)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, omission := range omissions {
		got = append(got, omission.Command)
	}
	want := []string{"kubectl taint node a b:NoSchedule", "k cordon a", "k get nodes > list.txt", "k label node $n x=y", "k apply -f - <<'END'", "ssh a systemctl start kubelet"}
	if !slices.Equal(got, want) {
		t.Errorf("it leaves out %q, want %q", got, want)
	}
}

func TestARewrittenScriptStillRuns(t *testing.T) {
	const script = "say() { echo \"$@\"; cat; }\nsay a <<END && say b\n 'here'\nEND\nfor i in c; do say $i; done\nfalse || say \"$?\"\necho looks\n"
	wantOutput := func(script, want string) {
		t.Helper()
		if out, err := exec.CommandContext(t.Context(), "bash", "-c", script).CombinedOutput(); err != nil || string(out) != want {
			t.Errorf("got %q (%v), want %q, from:\n%s", out, err, want, script)
		}
	}
	wantOutput("mark() { local s=$?; echo -; return $s; }; "+bash.Follow(script, "mark"), "a\n 'here'\n-\nb\n-\nc\n-\n-\n1\n-\nlooks\n")
	omissions, _ := bash.Omissions(script)
	wantOutput(omissions[0].Script, "b\nc\n1\nlooks\n")
	wantOutput(omissions[1].Script, "a\n 'here'\nc\n1\nlooks\n")
}

func FuzzScript(f *testing.F) {
	f.Add(solution)
	f.Fuzz(func(t *testing.T, script string) {
		if _, err := bash.Omissions(script); err != nil && bash.Follow(script, "f") != script {
			t.Error("a script that does not parse was changed")
		} else if err == nil {
			bash.Follow(script, "f")
		}
	})
}
