package sandbox

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/limit"
)

// Incident is a limit that was enforced or, if it is Of nothing, a loss. Words are for the learner.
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
	// told is when a loss was last told of.
	told time.Time

	home homeWatch
}

func (s *Sandbox) newWatchdog() watchdog {
	l := s.launcher
	return watchdog{
		shell: limit.Meter{Limits: l.Policy.Shell, Shell: true, Unlinked: l.Policy.Home}, shellKills: l.Kills(s.workstationDir()),
		cluster: limit.Meter{Limits: l.Policy.Cluster}, clusterKills: l.Kills(s.clusterDir()),
		told: time.Now(),
	}
}

// Police stops what is over a limit. short says that the server's disk is nearly full. Calls must not overlap.
func (s *Sandbox) Police(table *limit.Table, short bool) (incidents []Incident) {
	w, l := &s.watchdog, s.launcher
	if s.killed(s.workstationDir(), &w.shellKills) {
		incidents = append(incidents, Incident{Of: limit.Memory, Words: "A program in your shell was ended: it " + l.Policy.Shell.OfMemory().Words + "."})
	}
	shell, plane := s.look(table, s.workstationDir(), &w.shell), child.Reading{}
	if shell.Alive && shell.Excess != nil {
		incidents = append(incidents, s.stopShell(shell.Excess.Of, "it "+shell.Excess.Words))
	} else if shell.Alive {
		incidents = append(incidents, s.policeHome(shell.Busy, short)...)
	}

	var excess *limit.Excess
	if s.killed(s.clusterDir(), &w.clusterKills) {
		// What runs now, if anything, has been started since.
		excess = l.Policy.Cluster.OfMemory()
	} else if engine := s.Engine(); engine != nil && !engine.RealNodes() {
		if plane = s.look(table, s.clusterDir(), &w.cluster); plane.Alive && plane.Excess != nil {
			excess = plane.Excess
			l.Kill(s.clusterDir())
		}
	}
	if shell.Lost.After(w.told) || plane.Lost.After(w.told) {
		// A learner can end their shell's Pod, and is not to do so without end.
		incidents = append(incidents, Incident{Words: restarting, Stopped: shell.Lost.After(w.told)})
		w.told = time.Now()
	}
	if excess != nil {
		incidents = append(incidents, Incident{Of: excess.Of, Words: "Your cluster was stopped: it " + excess.Words + ". It keeps its objects. If this goes on, Reset gives you a clean one."})
	}
	return incidents
}

const restarting = "Restarting your sandbox, part of which has ended or gone out of reach. Your objects and files are kept, and nothing counts against you."

// look measures a child, unless it is remote and measures itself.
func (s *Sandbox) look(table *limit.Table, dir string, meter *limit.Meter) child.Reading {
	if remote := s.launcher.Remote; remote != nil {
		return remote.Look(dir)
	}
	pid, alive := child.PID(dir)
	if !alive {
		return child.Reading{}
	}
	excess := meter.Look(table, pid)
	return child.Reading{Alive: true, Excess: excess, Busy: meter.Busy}
}

func (s *Sandbox) stopShell(of limit.Resource, why string) Incident {
	s.plain.Store(true)
	s.launcher.Kill(s.workstationDir())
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
	if remote := s.launcher.Remote; remote != nil {
		words = []byte(remote.Look(s.clusterDir()).Note)
	}
	return slices.DeleteFunc([]string{s.homeStrain(), string(words)}, func(words string) bool { return words == "" })
}
