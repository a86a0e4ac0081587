package keeper

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
)

func fill(dir string, archive io.Reader) error {
	if _, err := os.Stat(dir); err == nil {
		return unpack(dir, archive)
	}
	partial := dir + ".partial"
	if err := errors.Join(os.RemoveAll(partial), os.Mkdir(partial, 0o700)); err != nil {
		return err
	} else if err := unpack(partial, archive); err != nil {
		return err
	}
	return os.Rename(partial, dir)
}

// unpack takes what package backup writes.
func unpack(dir string, archive io.Reader) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	plain, err := gzip.NewReader(archive)
	if err != nil {
		return err
	}
	for entries := tar.NewReader(plain); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		} else if err := create(root, header, entries); err != nil {
			return err
		}
	}
}

func create(root *os.Root, header *tar.Header, content io.Reader) error {
	name, mode := filepath.Clean(header.Name), header.FileInfo().Mode().Perm()
	if header.Typeflag == tar.TypeDir {
		return root.MkdirAll(name, mode|0o700)
	} else if err := root.RemoveAll(name); err != nil {
		return err
	} else if header.Typeflag == tar.TypeSymlink {
		return root.Symlink(header.Linkname, name)
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Sync(), file.Close(), root.Chtimes(name, header.ModTime, header.ModTime))
}

// ListMarks returns the names of the plain files in dir.
func ListMarks(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Type().IsRegular() {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func setMarks(dir string, names []string) error {
	had, err := ListMarks(dir)
	for _, name := range had {
		if !slices.Contains(names, name) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, name)))
		}
	}
	for _, name := range names {
		if !slices.Contains(had, name) {
			err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
		}
	}
	return err
}
