// Package backup writes files of the data folder to a gzipped tar, while learners go on changing them.
package backup

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"syscall"
	"time"
)

// Archive is a backup under way.
type Archive struct {
	// Missed has a line for each file that is not in it whole.
	Missed []string

	zip *gzip.Writer
	tar *tar.Writer
}

// New begins an archive on w.
func New(w io.Writer) *Archive {
	zip := gzip.NewWriter(w)
	return &Archive{zip: zip, tar: tar.NewWriter(zip)}
}

// Close ends it, and leaves w open.
func (a *Archive) Close() error { return errors.Join(a.tar.Close(), a.zip.Close()) }

// Add puts all that is in dir under that name. A link is kept as a link, and nothing outside
// dir is read, even if a folder is swapped for a link meanwhile.
func (a *Archive) Add(ctx context.Context, dir, name string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return a.add(ctx, root, ".", name)
}

// add returns only the errors of writing. It is not fs.WalkDir, which refuses a name that is not UTF-8.
func (a *Archive) add(ctx context.Context, root *os.Root, file, name string) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if target, err := root.Readlink(file); err == nil {
		return a.tar.WriteHeader(&tar.Header{Typeflag: tar.TypeSymlink, Name: name, Linkname: target, Mode: 0o777})
	}
	// Opening a named pipe would otherwise wait for a writer.
	opened, err := root.OpenFile(file, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		if info, statErr := root.Lstat(file); statErr == nil && info.Mode().Type()&fs.ModeSocket == 0 {
			a.miss(name, errors.Unwrap(err))
		}
		return nil
	}
	defer opened.Close()
	info, err := opened.Stat()
	if err != nil || !info.IsDir() && !info.Mode().IsRegular() {
		return err
	}
	// Left to be rounded, a new file's time may be in the future, of which tar warns.
	header := &tar.Header{Typeflag: tar.TypeReg, Name: name, Mode: int64(info.Mode().Perm()), ModTime: info.ModTime().Truncate(time.Second), Size: info.Size()}
	if info.IsDir() {
		header.Typeflag, header.Name, header.Size = tar.TypeDir, name+"/", 0
	}
	if err := a.tar.WriteHeader(header); err != nil {
		return err
	} else if !info.IsDir() {
		return a.copy(opened, header)
	}
	entries, err := opened.Readdirnames(0)
	if err != nil {
		a.miss(name, err)
	}
	for _, entry := range entries {
		if err := a.add(ctx, root, path.Join(file, entry), path.Join(name, entry)); err != nil {
			return err
		}
	}
	return nil
}

// copy writes just the size that the header gave, or the rest of the archive could not be read.
func (a *Archive) copy(from io.Reader, header *tar.Header) error {
	n, err := io.CopyN(a.tar, from, header.Size)
	if !errors.Is(err, io.EOF) {
		return err
	}
	a.miss(header.Name, errors.New("it shrank while it was read"))
	for blank := make([]byte, 32<<10); n < header.Size; n += int64(len(blank)) {
		if _, err := a.tar.Write(blank[:min(int64(len(blank)), header.Size-n)]); err != nil {
			return err
		}
	}
	return nil
}

func (a *Archive) miss(name string, cause error) {
	a.Missed = append(a.Missed, fmt.Sprintf("%q: %v", name, cause))
}
