package sandbox

import (
	"os"
	"path/filepath"
	"time"

	"github.com/kubedrome/kubedrome/internal/limit"
)

// homeWatch follows the size of the home folder. One that passes its limit has its shell stopped, which ends a runaway
// and leaves small edits possible. Only if it grows on does it lose the right to write, since a failed write can empty a file.
type homeWatch struct {
	// size is as of weighed. It is not weighed again before rested.
	size            int64
	weighed, rested time.Time
	// ceiling is where a shell is stopped while the folder is over its limit, or the disk is short.
	ceiling int64
	// stirred says that the shell has run since weighed, and warned that it has been stopped since there was last room.
	stirred, warned bool
}

// fullMark is a file that is there while shells may not write.
func (s *Sandbox) fullMark() string { return filepath.Join(s.workstationDir(), "full") }

func (s *Sandbox) homeFull() bool {
	_, err := os.Stat(s.fullMark())
	return err == nil
}

func (s *Sandbox) weighHome() {
	w := &s.watchdog.home
	w.weighed, w.stirred = time.Now(), false
	if remote := s.launcher.Remote; remote != nil {
		w.size = remote.Weigh(s.workstationDir())
	} else {
		w.size = limit.Weigh(HomeDir(s.dir), 0o500)
	}
	w.rested = time.Now().Add(min(10*time.Since(w.weighed), 3*time.Second))
}

func (s *Sandbox) policeHome(busy, short bool) []Incident {
	const slack, seldom = 2 << 20, 30 * time.Second
	w, most, full := &s.watchdog.home, s.launcher.Policy.Home, s.homeFull()
	wasOver, first := w.size > most, w.weighed.IsZero()
	// Writing takes CPU time, so a shell that has used none has written little.
	if w.stirred = w.stirred || busy; time.Now().Before(w.rested) || !w.stirred && !full && !wasOver && time.Since(w.weighed) < seldom {
		return nil
	}
	s.weighHome()
	roomy := w.size <= most && !short
	if first || roomy {
		w.ceiling, w.warned = w.size+slack, false
	}
	switch {
	case roomy && full:
		_ = os.Remove(s.fullMark()) // Then this is said again.
		s.launcher.Kill(s.workstationDir())
		return []Incident{{Of: limit.Disk, Words: "There is room for your files again, so you have a new shell that can write."}}
	case w.size <= w.ceiling:
		return nil
	}
	why := "your home folder has over " + limit.Size(most)
	if short {
		why = "the server's disk is nearly full"
	}
	if short || w.warned {
		_ = os.WriteFile(s.fullMark(), nil, 0o600) // Without it the next shell is stopped as well.
	}
	incident := s.stopShell(limit.Disk, why)
	// The writer went on while the folder was weighed.
	s.weighHome()
	w.ceiling, w.warned = w.size+slack, true
	return []Incident{incident}
}

func (s *Sandbox) homeStrain() string {
	switch most := s.launcher.Policy.Home; {
	case s.homeFull():
		return "There is no room for your files. Until you have deleted some, the shell cannot write, and writing over a file would empty it."
	case s.watchdog.home.size > most:
		return "Your home folder is over its limit of " + limit.Size(most) + ". Delete some files: if it grows, the shell can no longer write."
	default:
		return ""
	}
}
