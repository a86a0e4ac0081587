package mission_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/kubedrome/kubedrome/internal/mission"
)

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.CopyFS(dir, fstest.MapFS{name: {Data: []byte(text)}}); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestALibraryFollowsItsFolder(t *testing.T) {
	dir := folder(t, map[string]string{"my é/mission.yml": sound, "my é/pod.yaml": soundPod, "my é/brief.md": "One."})
	library, err := mission.NewLibrary(mission.Found{}, []string{dir})
	if err != nil {
		t.Fatal(err)
	}
	save := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, "my é", name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	first := library.Catalog()
	if save("brief.md~", "An editor's backup."); library.Catalog() != first {
		t.Error("it loaded again with no change")
	}
	if save("brief.md", "Two."); only(t, library.Catalog()).Brief != "Two." || only(t, first).Brief != "One." {
		t.Error("an edit did not load, or changed the earlier version")
	}
	save("mission.yml", sound+"oops: 1\n")
	wantFault(t, library.Catalog(), `mission.yml:13:1: unknown field "oops"`)
	save("mission.yml", sound)
	only(t, library.Catalog())
}

func TestALinkCannotLeaveTheMissionsFolder(t *testing.T) {
	dir := folder(t, map[string]string{"m/mission.yaml": sound, "m/pod.yaml": soundPod, "secret": "hush"})
	if err := os.Symlink("../secret", filepath.Join(dir, "m", "brief.md")); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{dir, filepath.Join(dir, "m")} {
		if found, err := mission.FindAt(name); err != nil || len(found.Sources) > 0 || !strings.Contains(found.Faults.Error(), "brief.md: this link leaves") {
			t.Errorf("%s gave %v and %v", name, found, err)
		}
	}
}
