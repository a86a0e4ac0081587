// Package auditlog keeps the API server's audit events on disk and serves them.
package auditlog

import (
	"io"
	"os"
	"sync"

	"github.com/kubedrome/kubedrome/internal/bell"
	"github.com/kubedrome/kubedrome/internal/cluster"
)

// Limit is thousands of times a mission's worth. Only a runaway loop reaches it.
const Limit = 64 << 20

// Log is a file of events, one to a line, that marks where any were lost.
type Log struct {
	file  *os.File
	limit int64

	mu      sync.Mutex
	size    int64
	lost    bool      // events were dropped, and the log does not say so yet
	changed bell.Bell // rings on each event
}

// Open opens the log at path, which stops growing at limit bytes.
func Open(path string, limit int64) (*Log, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	log := &Log{file: file, limit: limit}
	if log.size, err = file.Seek(0, io.SeekEnd); err != nil || log.size == 0 {
		return log, err
	}
	last := make([]byte, 1)
	if _, err := file.ReadAt(last, log.size-1); err != nil {
		return nil, err
	}
	if last[0] != '\n' {
		// A crash tore the last line. Ended, it reads as a gap.
		return log, log.append([]byte("\n"))
	}
	return log, nil
}

// Write takes one whole event.
func (l *Log) Write(event []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.changed.Ring()
	if l.size >= l.limit {
		return len(event), nil
	}
	lines := event
	if l.lost {
		lines = append([]byte(cluster.AuditGap), event...)
	}
	if l.size+int64(len(lines)) >= l.limit {
		lines = append(lines[:len(lines):len(lines)], cluster.AuditGap...)
	}
	err := l.append(lines)
	l.lost = err != nil
	return len(event), err
}

// append counts only whole writes, so the next one replaces what a full disk cut short.
func (l *Log) append(lines []byte) error {
	if _, err := l.file.WriteAt(lines, l.size); err != nil {
		return err
	}
	l.size += int64(len(lines))
	return nil
}

func (l *Log) state() (size int64, lost bool, changed <-chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.size, l.lost, l.changed.Next()
}

// Size is how long the log is.
func (l *Log) Size() int64 {
	size, _, _ := l.state()
	return size
}
