package nodeimage

import (
	"archive/tar"
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/kubedrome/kubedrome/internal/cluster"
)

// AuditPolicy is where a node has the API server's audit policy.
const AuditPolicy = "/etc/kubernetes/audit/policy.yaml"

// The first arguments that make the program one of etcd's tools.
const (
	Etcdctl = "etcdctl"
	Etcdutl = "etcdutl"
)

const (
	binDir = "/usr/local/bin/"
	// ownDir has this machine's programs with their libraries, which a node's may be too old for.
	ownDir = "/opt/kubedrome/"
	loader = ownDir + "ld.so"
)

// sudo is there because "sudo -i" is the first thing that the exam has one type on a node.
const sudo = `#!/bin/sh
# You are root already.
while [ "${1#-}" != "$1" ]; do shift; done
[ $# -gt 0 ] || set -- bash
exec env "$@"
`

// Layer is what is added to the image.
type Layer struct {
	// Program is kubedrome itself, which has etcd's tools in it.
	Program string
	Vimrc   []byte
}

func (l Layer) write(ctx context.Context, w io.Writer) error {
	texts := map[string]string{
		AuditPolicy:     string(cluster.AuditPolicy),
		"/root/.vimrc":  string(l.Vimrc),
		binDir + "sudo": sudo,
		binDir + "k":    "#!/bin/sh\nexec kubectl \"$@\"\n",
	}
	copies := map[string]string{}
	// A node can run this machine's programs only if it is Linux too.
	if runtime.GOOS == "linux" {
		tools := map[string][]string{Etcdctl: {l.Program, Etcdctl}, Etcdutl: {l.Program, Etcdutl}}
		if vim, err := exec.LookPath("vim"); err == nil {
			tools["vim"], tools["vi"] = []string{vim}, []string{vim}
		}
		for name, command := range tools {
			if err := addLibraries(ctx, copies, command[0]); err != nil {
				return err
			}
			own := ownDir + "kubedrome"
			if command[0] != l.Program {
				own = ownDir + "vim"
			}
			copies[own] = command[0]
			texts[binDir+name] = fmt.Sprintf("#!/bin/sh\nexec %s --library-path %s %s \"$@\"\n", loader, ownDir, strings.Join(append([]string{own}, command[1:]...), " "))
		}
	}

	archive := tar.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		if err := add(archive, name, int64(len(texts[name])), strings.NewReader(texts[name])); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(copies)) {
		if err := addCopy(archive, name, copies[name]); err != nil {
			return err
		}
	}
	return archive.Close()
}

// In ldd's output, a library is "NAME => PATH (0x…)" and the loader is "PATH (0x…)".
var loaded = regexp.MustCompile(`(?m)^\s*(\S+)(?: => (/.+))? \(0x`)

func addLibraries(ctx context.Context, copies map[string]string, program string) error {
	out, err := exec.CommandContext(ctx, "ldd", program).Output()
	if err != nil {
		return fmt.Errorf("ldd %s: %w", program, err)
	}
	for _, match := range loaded.FindAllStringSubmatch(string(out), -1) {
		if name, file := match[1], match[2]; path.IsAbs(name) {
			copies[loader] = name
		} else if file != "" {
			copies[ownDir+name] = file
		}
	}
	return nil
}

func addCopy(archive *tar.Writer, name, from string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	return add(archive, name, info.Size(), file)
}

func add(archive *tar.Writer, name string, size int64, content io.Reader) error {
	mode := int64(0o644)
	if strings.HasPrefix(name, binDir) || strings.HasPrefix(name, ownDir) {
		mode = 0o755
	}
	if err := archive.WriteHeader(&tar.Header{Name: name[1:], Mode: mode, Size: size}); err != nil {
		return err
	}
	_, err := io.Copy(archive, content)
	return err
}
