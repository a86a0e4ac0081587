package workstation

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/workstation/agent"
	"github.com/kubedrome/kubedrome/internal/workstation/hold"
)

//go:embed tools
var tools embed.FS

// etcFiles replace the host's inside the jail.
var etcFiles = []string{"passwd", "group", "hosts"}

// The names under which the program must act as one of the shell's tools. The
// alias k is a link as well, so that it works under watch and xargs.
const (
	Kubectl = "kubectl"
	K       = "k"
	SSH     = "ssh"
	Helm    = "helm"
	YQ      = "yq"
	JQ      = "jq"
)

// The tools' folders, at each end of PATH. Our jq is gojq, which sorts keys and lacks some flags, so the machine's own comes first.
const ahead, behind = "bin", "fallback"

// ssh finds the nodes at NodeSocket in the folder of clusters. In the shell, NodesVariable has its path.
const NodeSocket, NodesVariable = "nodes.sock", "KUBEDROME_NODES"

// plainVariable tells a shell to leave out ~/.bashrc.
const plainVariable = "KUBEDROME_PLAIN"

// installTools rewrites the files in place, because a running jail has them mounted. A jail may run under
// another account, so all may read them; the folders above keep everyone else out.
func installTools(dir, program, kubectl string) error {
	for _, tool := range []struct{ folder, name, program string }{
		{ahead, Kubectl, kubectl}, {ahead, K, kubectl}, {ahead, SSH, program}, {ahead, Helm, program}, {ahead, YQ, program}, {behind, JQ, program},
	} {
		link := filepath.Join(dir, tool.folder, tool.name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(link), 0o755), os.RemoveAll(link)); err != nil {
			return err
		}
		if err := os.Symlink(tool.program, link); err != nil {
			return err
		}
	}
	if err := os.WriteFile(filepath.Join(dir, "record.sh"), []byte(agent.RecordScript), 0o644); err != nil {
		return err
	}
	return fs.WalkDir(tools, "tools", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		path := filepath.Join(filepath.Dir(dir), name)
		if entry.IsDir() {
			return os.MkdirAll(path, 0o755)
		}
		data, err := tools.ReadFile(name)
		if err != nil {
			return err
		}
		return os.WriteFile(path, data, 0o644)
	})
}

// environment is all that the shell inherits. Nothing of the owner's is in it
// but their PATH, so that it cannot reach their real clusters by accident.
func environment(home, tools, clusters string, jailed bool) []string {
	path := os.Getenv("PATH")
	if jailed {
		path = "/usr/local/bin:/usr/bin:/bin"
	}
	locale := "C.UTF-8"
	if runtime.GOOS == "darwin" {
		locale = "en_US.UTF-8"
	}
	return []string{
		"HOME=" + home,
		"KUBECONFIG=" + filepath.Join(home, ".kube", "config"),
		"PATH=" + filepath.Join(tools, ahead) + ":" + path + ":" + filepath.Join(tools, behind),
		NodesVariable + "=" + filepath.Join(clusters, NodeSocket),
		hold.Variable + "=" + filepath.Join(clusters, hold.File),
		"USER=" + jail.User,
		"LANG=" + locale,
		"TERM=xterm-256color",
		"BASH_SILENCE_DEPRECATION_WARNING=1", // macOS
	}
}
