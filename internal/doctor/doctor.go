// Package doctor checks what kubedrome needs of a machine.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/shirou/gopsutil/v4/disk"
	"github.com/shirou/gopsutil/v4/mem"
	"golang.org/x/sys/unix"

	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/sandbox"
)

// Level is how much a finding matters.
type Level string

// With a Warning something is missing. With a Problem, no mission runs.
const (
	OK      Level = "ok"
	Warning Level = "warning"
	Problem Level = "problem"
)

// Finding is what was seen of one subject.
type Finding struct {
	Level                 Level
	Subject, Seen, Remedy string
}

// Options say how kubedrome is to be run.
type Options struct {
	Data      string
	NeedsKind bool
	// Policy is a class's, and nil in solo mode. Capacity is 0 for the machine's.
	Policy    *limit.Policy
	Capacity  int
	NoCgroups bool
}

// What one cluster takes, with room to work in.
const (
	embeddedMemory, embeddedDisk = 512 << 20, sandbox.DiskNeeded
	kindMemory, kindDisk         = 3 << 30, 8 << 30
)

// Examine checks the machine. It changes nothing.
func Examine(ctx context.Context, o Options) []Finding {
	return slices.Concat([]Finding{examineJail(ctx, o.Policy != nil), examineTools(), examineMemory(ctx), examineData(ctx, o.Data)}, examineLimits(ctx, o), examineKind(ctx, o.NeedsKind))
}

func examineJail(ctx context.Context, shared bool) Finding {
	find, level, upshot := jail.Find, Warning, "the shell runs as you"
	if shared {
		find, level, upshot = jail.FindShared, Problem, "a class cannot start"
	}
	_, err := find(ctx)
	if err == nil {
		return Finding{OK, "jail", "bubblewrap works", ""}
	}
	remedy := "Allow bubblewrap user namespaces: an AppArmor profile for bwrap on Ubuntu, or docker-compose.yml's security_opt in a container."
	if _, missing := exec.LookPath("bwrap"); missing != nil {
		remedy = "On Linux, install the package bubblewrap. On macOS, use docker compose."
	} else if _, alone := jail.Find(ctx); alone == nil {
		remedy = "Run it as a user that is not root, on Linux 5.14 or later."
	}
	return Finding{level, "jail", fmt.Sprintf("%v, so %s", err, upshot), remedy}
}

func examineTools() Finding {
	tools := []string{"bash", "vim", "curl", "jq", "less"}
	missing := slices.DeleteFunc(slices.Clone(tools), func(name string) bool {
		_, err := exec.LookPath(name)
		return err == nil
	})
	if len(missing) == 0 {
		return Finding{OK, "tools", "the shell has " + strings.Join(tools, ", "), ""}
	}
	level := Warning
	if missing[0] == "bash" {
		level = Problem
	}
	return Finding{level, "tools", "the shell lacks " + strings.Join(missing, ", "), "Install the packages of those names."}
}

func examineMemory(ctx context.Context) Finding {
	memory, err := mem.VirtualMemoryWithContext(ctx)
	if err != nil {
		return Finding{Warning, "memory", err.Error(), "Make sure that /proc is mounted."}
	}
	f := Finding{OK, "memory", humanize.IBytes(memory.Available) + " available",
		fmt.Sprintf("Free some: an embedded cluster needs %s, and a kind cluster with its spare %s.", humanize.IBytes(embeddedMemory), humanize.IBytes(kindMemory))}
	if memory.Available < embeddedMemory {
		f.Level = Problem
	} else if memory.Available < kindMemory {
		f.Level = Warning
	}
	return f
}

func examineData(ctx context.Context, data string) Finding {
	// The folder is made at the first start, in the nearest one that is there.
	dir, _ := filepath.Abs(data)
	for _, err := os.Stat(dir); err != nil && dir != filepath.Dir(dir); _, err = os.Stat(dir) {
		dir = filepath.Dir(dir)
	}
	usage, err := disk.UsageWithContext(ctx, dir)
	if err := errors.Join(err, unix.Access(dir+"/", unix.W_OK)); err != nil {
		return Finding{Problem, "disk", fmt.Sprintf("cannot write to %s (%v)", data, err), "Choose another folder with --data."}
	}
	f := Finding{OK, "disk", fmt.Sprintf("%s free for %s", humanize.IBytes(usage.Free), data),
		fmt.Sprintf("Free %s, or choose another folder with --data.", humanize.IBytes(embeddedDisk))}
	if usage.Free < embeddedDisk {
		f.Level = Problem
	}
	return f
}
