package kind

import (
	"bufio"
	"context"
	"errors"
	"fmt"

	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/auditlog"
	"github.com/kubedrome/kubedrome/internal/cluster/kind/docker"
)

// followScript prints the log's size, and then the log from byte $2. A complaint of tail's, that the
// file was cut or replaced, lands among the events and reads as a gap. cat ends it when we go.
const followScript = `stat --format %s "$1" 2>/dev/null || echo 0
tail --bytes "+$2" --follow=name --retry --sleep-interval 0.1 "$1" 2>&1 &
exec 3<&0; cat <&3 >/dev/null &
wait -n; kill $(jobs -p)`

// longestEvent holds a request and its answer, each at the API server's limit of 3 MiB.
const longestEvent = 8 << 20

// follower copies the audit log from the control plane's node, where the learner is root, to where they are not.
type follower struct {
	daemon    *docker.Daemon
	container string
	log       *auditlog.Log
	// current says that the copy has caught up, and is being kept so.
	current atomic.Bool
}

func (f *follower) run(ctx context.Context) {
	for ctx.Err() == nil {
		_ = f.follow(ctx) // Readers are told, and the node may be back in a moment.
		f.current.Store(false)
		time.Sleep(500 * time.Millisecond)
	}
}

func (f *follower) follow(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	offset := f.log.Size()
	cmd := f.daemon.Command(ctx, "exec", "--interactive", f.container, "bash", "-c", followScript, "follow", auditLog, fmt.Sprint(offset+1))
	if _, err := cmd.StdinPipe(); err != nil {
		return err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	defer func() {
		cancel()
		_ = cmd.Wait()
	}()

	lines := bufio.NewReaderSize(stdout, longestEvent)
	first, _ := lines.ReadString('\n')
	size, err := strconv.ParseInt(strings.TrimSpace(first), 10, 64)
	if err != nil {
		return err
	}
	for {
		f.current.Store(offset >= size)
		line, err := lines.ReadSlice('\n')
		offset += int64(len(line))
		if errors.Is(err, bufio.ErrBufferFull) {
			line = []byte(cluster.AuditGap)
		} else if err != nil {
			return err
		}
		_, _ = f.log.Write(line) // The log tells its readers of a failure.
	}
}

// whenCurrent keeps a grade from resting on a copy that is behind.
func (f *follower) whenCurrent(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for deadline := time.Now().Add(5 * time.Second); !f.current.Load(); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				http.Error(w, "the audit log cannot be read from the node", http.StatusBadGateway)
				return
			}
		}
		next.ServeHTTP(w, r)
	})
}
