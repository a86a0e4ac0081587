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

func zipEntry(name, text string) zipped {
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
		"the files alone": {zipEntry("mission.yaml", "m"), zipEntry("brief.md", "b")},
		"from a shell":    {zipEntry("./", ""), zipEntry("./own/", ""), zipEntry("./own/mission.yaml", "m"), zipEntry("./own/brief.md", "b"), zipEntry("./own/.git/HEAD", "")},
		"from macOS":      {zipEntry("é/mission.yaml", "m"), zipEntry("é/brief.md", "b"), zipEntry("é/.DS_Store", ""), zipEntry("__MACOSX/é/._mission.yaml", "")},
		"from PowerShell": {zipEntry(`all\own\mission.yaml`, "m"), zipEntry(`all\own\brief.md`, "b")},
		"from Explorer":   {zipEntry("\x9abung/mission.yaml", "m"), zipEntry("\x9abung/brief.md", "b")},
	} {
		found := FindInZip("x.zip", zipOf(t, files...))
		if len(found.Faults) > 0 || len(found.Sources) != 1 || fmt.Sprintf("%s", found.Sources[0].Files) != "map[brief.md:b mission.yaml:m]" || !found.Sources[0].Outside {
			t.Errorf("%s: found %+v", name, found)
		}
	}
}

func TestBadZipsSayWhy(t *testing.T) {
	link, locked := zipEntry("brief.md", "/etc/passwd"), zipEntry("brief.md", "")
	link.SetMode(fs.ModeSymlink)
	locked.Flags = 1
	m := zipEntry("mission.yaml", "m")
	for want, archive := range map[string][]byte{
		"cut short":            zipOf(t, m)[:40],
		"no mission.yaml":      zipOf(t),
		"leads out":            zipOf(t, zipEntry("../mission.yaml", "m")),
		"not a regular file":   zipOf(t, m, link),
		"has a password":       zipOf(t, m, locked),
		"16 MiB when unpacked": zipOf(t, m, zipEntry(".hidden", strings.Repeat("0", 17<<20))),
		"20 folders":           zipOf(t, zipEntry(strings.Repeat("d/", 30)+"mission.yaml", "m")),
		"duplicate":            zipOf(t, m, m),
	} {
		if found := FindInZip("x.zip", archive); len(found.Sources) > 0 || !strings.Contains(found.Faults.Error(), want) {
			t.Errorf("want a fault with %q, and found %+v", want, found)
		}
	}
}
