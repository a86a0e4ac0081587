package mission

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Limits on a zip file of missions. Its entries and size unpacked count hidden files too.
const (
	MaxZipSize                         = 8 << 20
	maxUnzipped, maxZipEntries         = 16 << 20, 5000
	maxZipName, maxZipDepth, maxZipped = 500, 20, 50
)

// FindInZip reads every mission in a zip file, which faults call shown. Nothing is unpacked to disk.
func FindInZip(shown string, archive []byte) Found {
	refuse := func(format string, args ...any) Found {
		return Found{Faults: Faults{{File: shown, Message: fmt.Sprintf(format, args...)}}}
	}
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return refuse("this is not a zip file, or it is cut short; zip the mission's folder, and send that")
	} else if len(reader.File) > maxZipEntries {
		return refuse("over %d files; zip only the missions' folders", maxZipEntries)
	}
	var size uint64
	for _, file := range reader.File {
		// Windows may write names with its own slashes, and in a code page. The format's own is 437.
		file.Name = strings.ReplaceAll(file.Name, `\`, "/")
		if !utf8.ValidString(file.Name) {
			file.Name, _ = charmap.CodePage437.NewDecoder().String(file.Name) // Every byte has a letter.
		}
		// The reader fails on a file that is longer than it says.
		size += min(file.UncompressedSize64, maxUnzipped+1)
		switch name := file.Name; {
		case size > maxUnzipped:
			return refuse("over %d MiB when unpacked; zip only the missions' folders", maxUnzipped>>20)
		case len(name) > maxZipName || strings.Count(name, "/") > maxZipDepth:
			return refuse("a path has over %d bytes or %d folders: %.60q", maxZipName, maxZipDepth, name)
		case file.Flags&1 != 0:
			return refuse("it has a password; zip it again without one")
		case strings.Contains("/"+name+"/", "/../") || strings.HasPrefix(name, "/"):
			return refuse("the path %q leads out of the zip file", name)
		}
	}
	// The reader would list an entry for the top folder inside itself.
	reader.File = slices.DeleteFunc(reader.File, func(f *zip.File) bool { return f.Name == "./" })
	found := FindIn(reader, shown)
	if len(found.Sources) > maxZipped {
		return refuse("over %d missions; send them in several files", maxZipped)
	}
	for _, source := range found.Sources {
		source.Outside = true
	}
	return found
}
