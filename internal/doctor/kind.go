package doctor

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/shirou/gopsutil/v4/disk"

	"github.com/kubedrome/kubedrome/internal/cluster/kind/docker"
)

func examineKind(ctx context.Context, needed bool) []Finding {
	daemon, err := docker.Connect(ctx)
	if err != nil {
		f := Finding{Warning, "docker", err.Error(),
			"For missions on real nodes, install and start Docker on this machine, and join the group that may use its socket."}
		if needed {
			f.Level = Problem
		}
		return append([]Finding{f, cgroups(hostCgroupVersion())}, inotify(os.DirFS("/proc/sys"))...)
	}

	f := Finding{OK, "docker", fmt.Sprintf("%s at %s, with %s of memory", daemon.ServerVersion, daemon.Endpoint, humanize.IBytes(daemon.MemTotal)),
		fmt.Sprintf("Give Docker %s of memory and %s of free disk; \"docker system prune\" frees some.", humanize.IBytes(kindMemory), humanize.IBytes(kindDisk))}
	if daemon.MemTotal < kindMemory {
		f.Level = Warning
	}
	// The folder is not ours to see when Docker is in a virtual machine or another container.
	if usage, err := disk.UsageWithContext(ctx, daemon.DockerRootDir); err == nil {
		if f.Seen += " and " + humanize.IBytes(usage.Free) + " of free disk"; usage.Free < kindDisk {
			f.Level = Warning
		}
	}
	return append([]Finding{f, cgroups(daemon.CgroupVersion)}, inotify(os.DirFS("/proc/sys"))...)
}

func hostCgroupVersion() string {
	if _, err := os.Stat("/sys/fs/cgroup/cgroup.controllers"); err == nil {
		return "2"
	} else if _, err := os.Stat("/sys/fs/cgroup"); err == nil {
		return "1"
	}
	return ""
}

func cgroups(version string) Finding {
	switch version {
	case "2":
		return Finding{OK, "cgroups", "version 2", ""}
	case "1":
		return Finding{Warning, "cgroups", "version 1, which Kubernetes and kind are giving up", "For kind, boot with systemd.unified_cgroup_hierarchy=1."}
	default:
		return Finding{OK, "cgroups", "none here; kind uses those of Docker's virtual machine", ""}
	}
}

// inotify wants what kind advises. Every kubelet and systemd draws on root's one allowance.
func inotify(sysctl fs.FS) (findings []Finding) {
	for _, limit := range []struct {
		name string
		want int
	}{{"max_user_watches", 524288}, {"max_user_instances", 512}} {
		text, err := fs.ReadFile(sysctl, "fs/inotify/"+limit.name)
		if err != nil {
			continue // Not Linux.
		}
		have, _ := strconv.Atoi(strings.TrimSpace(string(text)))
		f := Finding{OK, "inotify", fmt.Sprintf("%s is %d", limit.name, have),
			fmt.Sprintf("Several kind clusters may run out. Run \"sudo sysctl fs.inotify.%s=%d\", and add it to /etc/sysctl.d.", limit.name, limit.want)}
		if have < limit.want {
			f.Level = Warning
		}
		findings = append(findings, f)
	}
	return findings
}
