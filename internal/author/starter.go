package author

import (
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/kubedrome/kubedrome/internal/mission"
)

//go:embed starter
var starter embed.FS

// schemaFile is named in the starter's first line. As a hidden file, it is no part of the mission.
const schemaFile = ".schema.json"

var notInID = regexp.MustCompile(`[^a-z0-9]+`)

// IDFor returns the id that a new mission in that folder gets.
func IDFor(dir string) (string, error) {
	whole, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	id := strings.Trim(fmt.Sprintf("%.63s", notInID.ReplaceAllString(strings.ToLower(filepath.Base(whole)), "-")), "-")
	if id == "" {
		return "my-mission", nil
	}
	return id, nil
}

// New writes a mission that passes its test into a folder that is new or empty.
func New(dir, id string) error {
	if entries, err := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s is not empty; name a new folder", dir)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	schema, err := json.MarshalIndent(mission.Schema(), "", "  ")
	if err != nil {
		return err
	}
	files := map[string][]byte{schemaFile: schema}
	entries, _ := starter.ReadDir("starter") // Embedded files can always be read.
	for _, entry := range entries {
		text, _ := starter.ReadFile("starter/" + entry.Name())
		files[entry.Name()] = bytes.Replace(text, []byte("id: starter\n"), []byte("id: "+id+"\n"), 1)
	}
	err = os.MkdirAll(dir, 0o777) //nolint:gosec // These are ordinary files to edit and share, so the umask decides.
	for name, text := range files {
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), text, 0o666) //nolint:gosec // As above.
		}
	}
	return err
}
