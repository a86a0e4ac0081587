package sandbox

import (
	"os"
	"path/filepath"
	"slices"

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

	home homeWatch
}

func (s *Sandbox) newWatchdog() watchdog {
	l := s.launcher
	return watchdog{
		shell: limit.Meter{Limits: l.Policy.Shell, Shell: true, Unlinked: l.Policy.Home}, shellKills: l.Kills(s.workstationDir()),
		cluster: limit.Meter{Limits: l.Policy.Cluster}, clusterKills: l.Kills(s.clusterDir()),
	}
}

// Police stops what is over a limit. short says that the server's disk is nearly full. Calls must not overlap.
func (s *Sandbox) Police(table *limit.Table, short bool) (incidents []Incident) {
	w, l := &s.watchdog, s.launcher
	if s.killed(s.workstationDir(), &w.shellKills) {
		incidents = append(incidents, Incident{Of: limit.Memory, Words: "A program in your shell was ended: it " + l.Policy.Shell.OfMemory().Words + "."})
	}
	if pid, ok := child.PID(s.workstationDir()); ok {
		if excess := w.shell.Look(table, pid); excess != nil {
			incidents = append(incidents, s.stopShell(excess.Of, "it "+excess.Words))
		} else {
			incidents = append(incidents, s.policeHome(short)...)
		}
	}

	var excess *limit.Excess
	if s.killed(s.clusterDir(), &w.clusterKills) {
		// What runs now, if anything, has been started since.
		excess = l.Policy.Cluster.OfMemory()
	} else if pid, ok := child.PID(s.clusterDir()); ok {
		if engine := s.Engine(); engine != nil && !engine.RealNodes() {
			if excess = w.cluster.Look(table, pid); excess != nil {
				child.Kill(s.clusterDir())
			}
		}
	}
	if excess != nil {
		incidents = append(incidents, Incident{Of: excess.Of, Words: "Your cluster was stopped: it " + excess.Words + ". It keeps its objects. If this goes on, Reset gives you a clean one."})
	}
	return incidents
}

func (s *Sandbox) stopShell(of limit.Resource, why string) Incident {
	s.plain.Store(true)
	child.Kill(s.workstationDir())
	return Incident{of, "Your shell was stopped: " + why + ". Your files and your cluster are as they were.", true}
}

// killed reports whether the kernel has ended a process of the child in dir since it had ended that many.
func (s *Sandbox) killed(dir string, seen *int) bool {
	before := *seen
	*seen = s.launcher.Kills(dir)
	return *seen > before
}

// Strain is the limits that the sandbox is at, in words for the learner. It must not overlap with Police.
func (s *Sandbox) Strain() []string {
	words, _ := os.ReadFile(filepath.Join(s.clusterDir(), cluster.StrainFile)) // No file is no strain.
	return slices.DeleteFunc([]string{s.homeStrain(), string(words)}, func(words string) bool { return words == "" })
}
