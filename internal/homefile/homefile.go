// Package homefile reads the files in a learner's home folder that checks are about.
package homefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"
)

// MaxSize bounds a file that is read.
const MaxSize = 1 << 20

// File is what was found at one path.
type File struct {
	// Modified is in nanoseconds since the Unix epoch, and 0 if there is no file.
	Modified int64  `json:"modified"`
	Text     string `json:"text"`
	// Problem completes "The file …", if it cannot be read.
	Problem string `json:"problem"`
}

// Files holds them by their paths from the home folder.
type Files map[string]File

// Read returns the files at those paths under the working directory.
func Read(paths []string) Files {
	files := Files{}
	for _, path := range paths {
		files[path] = read(path)
	}
	return files
}

func read(path string) File {
	// Opening a named pipe would otherwise wait for a writer.
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return File{}
	} else if err != nil {
		return File{Problem: "cannot be opened: " + errors.Unwrap(err).Error()}
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return File{Problem: "is not a regular file"}
	}
	text, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	if err != nil || len(text) > MaxSize {
		return File{Problem: "is over 1 MiB, or cannot be read"}
	}
	return File{Modified: max(info.ModTime().UnixNano(), 1), Text: string(text)}
}
