package homefile_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/kubedrome/kubedrome/internal/homefile"
)

func TestALinkIsFollowedOnlyWithinTheHome(t *testing.T) {
	home, outside := t.TempDir(), t.TempDir()
	t.Chdir(home)
	if err := errors.Join(
		os.WriteFile("mine", []byte("mine"), 0o600), os.WriteFile(filepath.Join(outside, "secret"), []byte("secret"), 0o600),
		os.Symlink("mine", "relative"), os.Symlink(filepath.Join(home, "mine"), "absolute"), os.Symlink("nothing", "dangling"),
		os.Symlink(filepath.Join(outside, "secret"), "out"), os.Symlink(outside, "folder"), os.Symlink("loop", "loop"),
	); err != nil {
		t.Fatal(err)
	}
	const leadsOut = "is a link that leads out of the home folder"
	for path, want := range map[string]string{
		"relative": "mine", "absolute": "mine", "dangling": "", "out": leadsOut, "folder/secret": leadsOut,
		"loop": "cannot be opened: EvalSymlinks: too many links", "mine/below": "cannot be opened: not a directory",
	} {
		if file := homefile.Read([]string{path})[path]; file.Text+file.Problem != want {
			t.Errorf("%s gives %+v, want %q", path, file, want)
		}
	}
}
