package keeper

import (
	"context"
	"encoding/json"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/limit"
)

// watch reports on the child until ctx ends. Once the child has ended it leaves the server a moment to hear of that.
func (k *keeper) watch(ctx context.Context) {
	orphans := make(chan os.Signal, 1)
	signal.Notify(orphans, syscall.SIGCHLD)
	var meter limit.Meter
	var ended <-chan time.Time
	for tick := time.Tick(ReportEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-ended:
			return
		case <-tick:
		case <-orphans:
			if reap(); child.Alive(Dir) {
				continue
			}
		}
		s := k.ward.state()
		reading := read(s, &meter)
		if s.token != "" && !reading.Alive && ended == nil {
			ended = time.After(5 * time.Second)
		}
		go k.report(reading)
	}
}

// reap clears away the processes that have ended, as a container's first must.
func reap() {
	for pid := 1; pid > 0; {
		pid, _ = syscall.Wait4(-1, nil, syscall.WNOHANG, nil) // An error gives -1.
	}
}

func read(s started, meter *limit.Meter) (reading child.Reading) {
	if s.token == "" {
		return reading
	} else if reading.Alive = child.Alive(Dir); !reading.Alive {
		words := child.Launcher{}.LastWords(Dir)
		reading.Ended, reading.LastWords = true, words[:min(len(words), 2000)]
		return reading
	}
	meter.Limits, meter.Shell, meter.Unlinked = s.Spec.Limits, s.Spec.Shell, s.Policy.Home
	if table, err := limit.ReadTable(); err == nil {
		reading.Excess = meter.Look(table, os.Getpid())
		reading.Busy = meter.Busy
	}
	if s.Spec.NoteFile != "" {
		note, _ := os.ReadFile(filepath.Join(s.Spec.Home.Inside, s.Spec.NoteFile)) // No file is no note.
		reading.Note = string(note)
	}
	return reading
}

func (k *keeper) report(reading child.Reading) {
	body, _ := json.Marshal(reading) // It is only text and truths.
	if server := k.link(); server != nil {
		if _, _, err := server.SendRequest(Report, false, body); err == nil {
			k.lonely.Reset(abandoned)
		}
	}
}
