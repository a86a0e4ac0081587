package mission

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"
)

type zipped struct {
	zip.FileHeader
	text string
}

func entry(name, text string) zipped {
	return zipped{zip.FileHeader{Name: name, Method: zip.Deflate}, text}
}

func zipOf(t testing.TB, files ...zipped) []byte {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, file := range files {
		w, err := writer.CreateHeader(&file.FileHeader)
		if err == nil {
			_, err = w.Write([]byte(file.text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func TestZipsAsSystemsMakeThem(t *testing.T) {
	for name, files := range map[string][]zipped{
		"the files alone": {entry("mission.yaml", "m"), entry("brief.md", "b")},
		"from a shell":    {entry("./", ""), entry("./own/", ""), entry("./own/mission.yaml", "m"), entry("./own/brief.md", "b"), entry("./own/.git/HEAD", "")},
		"from macOS":      {entry("é/mission.yaml", "m"), entry("é/brief.md", "b"), entry("é/.DS_Store", ""), entry("__MACOSX/é/._mission.yaml", "")},
		"from PowerShell": {entry(`all\own\mission.yaml`, "m"), entry(`all\own\brief.md`, "b")},
		"from Explorer":   {entry("\x9abung/mission.yaml", "m"), entry("\x9abung/brief.md", "b")},
	} {
		found := FindInZip("x.zip", zipOf(t, files...))
		if len(found.Faults) > 0 || len(found.Sources) != 1 || fmt.Sprintf("%s", found.Sources[0].Files) != "map[brief.md:b mission.yaml:m]" || !found.Sources[0].Outside {
			t.Errorf("%s: found %+v", name, found)
		}
	}
}

func TestBadZipsSayWhy(t *testing.T) {
	link, locked := entry("brief.md", "/etc/passwd"), entry("brief.md", "")
	link.SetMode(fs.ModeSymlink)
	locked.Flags = 1
	m := entry("mission.yaml", "m")
	for want, archive := range map[string][]byte{
		"cut short":            zipOf(t, m)[:40],
		"no mission.yaml":      zipOf(t),
		"leads out":            zipOf(t, entry("../mission.yaml", "m")),
		"not a regular file":   zipOf(t, m, link),
		"has a password":       zipOf(t, m, locked),
		"16 MiB when unpacked": zipOf(t, m, entry(".hidden", strings.Repeat("0", 17<<20))),
		"20 folders":           zipOf(t, entry(strings.Repeat("d/", 30)+"mission.yaml", "m")),
		"duplicate":            zipOf(t, m, m),
	} {
		if found := FindInZip("x.zip", archive); len(found.Sources) > 0 || !strings.Contains(found.Faults.Error(), want) {
			t.Errorf("want a fault with %q, and found %+v", want, found)
		}
	}
}
