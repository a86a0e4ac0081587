// Package homefile reads the files in a learner's home folder that checks are about.
package homefile

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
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

// Read returns the files at those paths, which may be absolute, under the working directory.
func Read(paths []string) Files {
	files := Files{}
	for _, path := range paths {
		files[path] = read(path)
	}
	return files
}

var errOutside = errors.New("is a link that leads out of the home folder")

// open follows links that stay in the working directory, absolute ones too, which os.Root alone would refuse.
func open(path string) (*os.File, error) {
	home, err := syscall.Getwd() // Unlike $PWD, it has no link in it.
	if err != nil {
		return nil, err
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(home, path)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	if path, err = filepath.Rel(home, target); err != nil || !filepath.IsLocal(path) {
		return nil, errOutside
	}
	root, err := os.OpenRoot(home)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	// Opening a named pipe would otherwise wait for a writer.
	return root.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}

func read(path string) File {
	file, err := open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return File{}
	} else if errors.Is(err, errOutside) {
		return File{Problem: err.Error()}
	} else if err != nil {
		return File{Problem: "cannot be opened: " + cmp.Or(errors.Unwrap(err), err).Error()}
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
