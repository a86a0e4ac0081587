package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var fenced = regexp.MustCompile("(?ms)^```(\\w+) ?(\\w*)=?(\\S*)\n(.*?)^```$")

// follow does what a page says, in a new folder. A block is written, appended or run as its info string says, and a text block must have been printed.
func follow(t *testing.T, page string) (dir string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "docs", page))
	check(t, err)
	dir = t.TempDir()
	var printed outcome
	for _, block := range fenced.FindAllStringSubmatch(string(text), -1) {
		language, verb, path, body := block[1], block[2], filepath.Join(dir, block[3]), block[4]
		before, _ := os.ReadFile(path)
		switch {
		case language == "sh":
			shell := exec.CommandContext(patient(t), "bash", "-ec", body)
			shell.Dir, shell.Env = dir, append(slices.Clip(programEnv), "PATH="+filepath.Dir(program)+":"+os.Getenv("PATH"))
			if printed = run(t, shell); (printed.status == 1) != (verb == "fails") || printed.status > 1 {
				t.Fatalf("%s gave %+v", body, printed)
			}
		case language == "text":
			wantIn(t, printed.stdout, strings.Split(body, "\n")...)
		case verb == "file":
			write(t, path, body)
		case verb == "append":
			write(t, path, string(before)+body)
		case verb == "replace":
			key, _, _ := strings.Cut(body, ":")
			write(t, path, regexp.MustCompile("(?m)^"+key+":.*\n").ReplaceAllLiteralString(string(before), body))
		default:
			t.Errorf("nothing tests this example:\n%s", block[0])
		}
	}
	return dir
}

func TestTheTutorialWorks(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat(filepath.Join(follow(t, "tutorial.md"), "night-shift", "mission.yaml")); err != nil {
		t.Error(err)
	}
}

func TestTheReferencesExamplesAreProved(t *testing.T) {
	t.Parallel()
	got := kubedrome(t, "mission", "test", "--quick", follow(t, "missions.md"))
	wantIn(t, got.stdout, "5 proved, 0 failed, 0 could not be run")
}
