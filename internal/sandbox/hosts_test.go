package sandbox_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/kubedrome/kubedrome/internal/sandbox"
)

func TestHostsThatCannotBeListedAreNotTakenForNone(t *testing.T) {
	bare, inExam, damaged := t.TempDir(), t.TempDir(), t.TempDir()
	if err := os.MkdirAll(filepath.Join(inExam, "hosts", "cka1000"), 0o700); err != nil {
		t.Fatal(err)
	} else if err := os.WriteFile(filepath.Join(damaged, "hosts"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if dirs, err := sandbox.ChildDirs(bare, inExam); err != nil || len(dirs) != 6 {
		t.Errorf("two sandboxes and a host have the folders %v, %v", dirs, err)
	}
	if dirs, err := sandbox.ChildDirs(bare, damaged); err == nil {
		t.Errorf("there is no error, and all but %v would be removed", dirs)
	}
}
