package agent

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"

	"github.com/kubedrome/kubedrome/internal/homefile"
)

func serveReadFiles(w http.ResponseWriter, r *http.Request) {
	_ = json.NewEncoder(w).Encode(homefile.Read(r.URL.Query()[PathParameter])) // The server has gone.
}

// serveWriteFile renames the file into place, so that no grade sees half of it.
func serveWriteFile(w http.ResponseWriter, r *http.Request) {
	path := r.URL.Query().Get(PathParameter)
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	var file *os.File
	if err == nil {
		file, err = os.CreateTemp(filepath.Dir(path), ".new-")
	}
	if err == nil {
		defer os.Remove(file.Name())
		_, err = io.Copy(file, r.Body)
		if err = errors.Join(err, file.Close()); err == nil {
			err = os.Rename(file.Name(), path)
		}
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
}
