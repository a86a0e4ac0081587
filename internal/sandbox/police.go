package sandbox

import (
	"os"
	"path/filepath"
	"time"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/limit"
)

// Incident is a limit that was enforced. Words are for the learner.
type Incident struct {
	Of    limit.Resource
	Words string
	// Stopped says that the shell was ended.
	Stopped bool
}

// watchdog is what Police keeps from look to look.
type watchdog struct {
	shell, cluster           limit.Meter
	shellKills, clusterKills int

	// home is the size of the home folder at weighed. It is not weighed again before rested.
	home            int64
	weighed, rested time.Time
	// ceiling is the size at which a shell is stopped while the disk is short, or while it cannot write: it can still make empty files.
	ceiling int64
	stirred bool
}

func (s *Sandbox) newWatchdog() watchdog {
	l := s.launcher
	return watchdog{
		shell: limit.Meter{Limits: l.Policy.Shell, Shell: true}, shellKills: l.Cgroups.Kills(s.workstationDir()),
		cluster: limit.Meter{Limits: l.Policy.Cluster}, clusterKills: l.Cgroups.Kills(s.clusterDir()),
	}
}

// fullMark is a file that is there while shells may not write.
func (s *Sandbox) fullMark() string { return filepath.Join(s.workstationDir(), "full") }

func (s *Sandbox) homeFull() bool {
	_, err := os.Stat(s.fullMark())
	return err == nil
}

// Police stops what is over a limit. short says that the server's disk is nearly full. Calls must not overlap.
func (s *Sandbox) Police(table *limit.Table, short bool) (incidents []Incident) {
	w, l := &s.watchdog, s.launcher
	if s.killed(s.workstationDir(), &w.shellKills) {
		incidents = append(incidents, Incident{Of: limit.Memory, Words: "A program in your shell was ended: it " + l.Policy.Shell.OfMemory().Words + "."})
	}
	if pid, ok := child.PID(s.workstationDir()); ok {
		var incident *Incident
		if excess := w.shell.Look(table, pid); excess != nil {
			s.plain.Store(true)
			incident = &Incident{excess.Of, "Your shell was stopped: it " + excess.Words + ". Your files and your cluster are as they were.", true}
		} else {
			incident = s.policeHome(short)
		}
		if incident != nil {
			child.Kill(s.workstationDir())
			incidents = append(incidents, *incident)
		}
	}

	var excess *limit.Excess
	if s.killed(s.clusterDir(), &w.clusterKills) {
		excess = l.Policy.Cluster.OfMemory()
	} else if pid, ok := child.PID(s.clusterDir()); ok {
		if engine := s.Engine(); engine != nil && !engine.RealNodes() {
			excess = w.cluster.Look(table, pid)
		}
	}
	if excess != nil {
		child.Kill(s.clusterDir())
		incidents = append(incidents, Incident{Of: excess.Of, Words: "Your cluster was stopped: it " + excess.Words + ". It keeps its objects. If this goes on, Reset gives you a clean one."})
	}
	return incidents
}

// killed reports whether the kernel has ended a process of the child in dir since it had ended that many.
func (s *Sandbox) killed(dir string, seen *int) bool {
	before := *seen
	*seen = s.launcher.Cgroups.Kills(dir)
	return *seen > before
}

// policeHome returns why the shell must start again, with or without the right to write, or nil.
func (s *Sandbox) policeHome(short bool) *Incident {
	const slack, seldom = 1 << 20, 30 * time.Second
	w, most, full := &s.watchdog, s.launcher.Policy.Home, s.homeFull()
	// Writing takes CPU time, so a shell that has used none has written little.
	if w.stirred = w.stirred || w.shell.Busy; time.Now().Before(w.rested) || !w.stirred && !full && time.Since(w.weighed) < seldom {
		return nil
	}
	first := w.weighed.IsZero()
	w.weighed, w.stirred = time.Now(), false
	w.home = limit.Weigh(HomeDir(s.dir), 0o500)
	w.rested = time.Now().Add(min(10*time.Since(w.weighed), 3*time.Second))
	if first || !short && !full {
		w.ceiling = w.home + slack
	}

	why := "your home folder has over " + limit.Size(most)
	switch {
	case full && w.home <= most && !short:
		_ = os.Remove(s.fullMark()) // Then this is said again.
		return &Incident{Of: limit.Disk, Words: "There is room for your files again, so you have a new shell that can write."}
	case full && w.home <= w.ceiling, !full && w.home <= most && (!short || w.home <= w.ceiling):
		return nil
	case w.home <= most:
		why = "the server's disk is nearly full"
	}
	w.ceiling = w.home + slack
	s.plain.Store(true)
	_ = os.WriteFile(s.fullMark(), nil, 0o600) // Without it the next shell is stopped as well.
	return &Incident{limit.Disk, "Your shell was stopped: " + why + ". The new one can read and delete files, and write again once there is room.", true}
}

// Strain is the limit that the cluster has reached, in words for the learner, or "".
func (s *Sandbox) Strain() string {
	words, _ := os.ReadFile(filepath.Join(s.clusterDir(), cluster.StrainFile)) // No file is no strain.
	return string(words)
}
