package auditlog

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"github.com/kubedrome/kubedrome/internal/child"
)

const readPath, awaitPath = "/audit", "/audit/await"

// Route serves the log to a Remote.
func (l *Log) Route(routes *http.ServeMux) {
	routes.HandleFunc("GET "+readPath, l.serveRead)
	routes.HandleFunc("GET "+awaitPath, l.serveAwait)
}

func (l *Log) serveRead(w http.ResponseWriter, r *http.Request) {
	size, lost, _ := l.state()
	if lost {
		http.Error(w, "the audit log cannot be written; is the disk full?", http.StatusInsufficientStorage)
		return
	}
	offset := min(offsetOf(r), size)
	w.Header().Set("Content-Length", strconv.FormatInt(size-offset, 10))
	_, _ = io.Copy(w, io.NewSectionReader(l.file, offset, size-offset)) // The reader sees a short body.
}

func (l *Log) serveAwait(_ http.ResponseWriter, r *http.Request) {
	if size, _, changed := l.state(); size <= offsetOf(r) {
		select {
		case <-changed:
		case <-r.Context().Done():
		}
	}
}

func offsetOf(r *http.Request) int64 {
	offset, _ := strconv.ParseInt(r.URL.Query().Get("offset"), 10, 64)
	return max(offset, 0)
}

// Remote is the log that a child keeps. It is that part of a cluster.Cluster.
type Remote struct {
	Keeper *child.Process
}

// ReadAudit implements cluster.Cluster.
func (r Remote) ReadAudit(ctx context.Context, offset int64) (io.ReadCloser, error) {
	response, err := r.Keeper.Do(ctx, http.MethodGet, fmt.Sprintf("%s?offset=%d", readPath, offset), nil)
	if err != nil {
		return nil, err
	}
	return response.Body, nil
}

// AwaitAudit implements cluster.Cluster.
func (r Remote) AwaitAudit(ctx context.Context, offset int64) error {
	return r.Keeper.Get(ctx, fmt.Sprintf("%s?offset=%d", awaitPath, offset))
}
