package image

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/process"
	"github.com/kubedrome/kubedrome/internal/mission"
)

func registry(t *testing.T, own ...mission.Image) Registry {
	t.Helper()
	r, err := NewRegistry(own)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestPull(t *testing.T) {
	r := registry(t, mission.Image{Name: "example.com/web", Like: "nginx", Tags: []string{"2.*"}})
	for name, want := range map[string]string{
		"nginx": "", "docker.io/library/nginx:1.27.3": "", "nginx:1.27-alpine": "", "nginx:alpine": "", "example.com/web:2.1": "",
		"nginx:1.99": "not found", "nginx:latest-alpine": "not found", "nginx:1.27-alpin": "not found", "example.com/web": "not found",
		"ngnix": "pull access denied", "nginx@sha256:" + strings.Repeat("a", 64): "not found",
	} {
		if _, err := r.Pull(name); (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gave %v, want %q", name, err, want)
		}
	}
	if _, err := NewRegistry([]mission.Image{{Name: "a", Like: "ngnix"}}); !strings.Contains(fmt.Sprint(err), "ngnix, which is not in the catalogue") {
		t.Errorf("an unknown model gave %v", err)
	}
}

func TestEachImageDoesAsDocumented(t *testing.T) {
	for line, want := range map[string]string{
		"nginx": "[80]", "nginxinc/nginx-unprivileged": "[8080]", "httpd": "[80]", "redis": "[6379]", "redis --port 7000": "[7000]",
		"memcached": "[11211]", "mongo": "[27017]", "hashicorp/http-echo": "[5678]", "hashicorp/http-echo -listen=:80": "[80]",
		"mysql": "exit 1", "mysql MYSQL_ROOT_PASSWORD=a": "[3306]", "mariadb": "exit 1", "mariadb MARIADB_ROOT_PASSWORD=a": "[3306]",
		"postgres": "exit 1", "postgres POSTGRES_PASSWORD=a": "[5432]", "registry.k8s.io/pause:3.10": "[]", "curlimages/curl": "exit 2",
		"busybox": "exit 0", "alpine": "exit 0", "ubuntu": "exit 0", "debian": "exit 0", "bash": "exit 0", "python": "exit 0",
		"node": "exit 0", "perl": "exit 0", "nicolaka/netshoot": "exit 0",
	} {
		words := strings.Fields(line)
		pulled, err := registry(t).Pull(words[0])
		if err != nil {
			t.Fatal(err)
		}
		start := process.Start{Image: pulled, Args: words[1:]}
		if name, value, ok := strings.Cut(words[len(words)-1], "="); ok && name[0] != '-' {
			start.Args, start.Env = nil, map[string]string{name: value}
		}
		trace := process.Play(start, nil, start.At.Add(time.Hour))
		ports := []int{}
		for _, port := range trace.Ports {
			ports = append(ports, port.Number)
		}
		got := fmt.Sprint(ports)
		if trace.End != nil {
			got = fmt.Sprint("exit ", trace.End.Status)
		}
		if got != want {
			t.Errorf("%s gave %s, want %s; it logged %v", line, got, want, trace.Lines)
		}
	}
}
