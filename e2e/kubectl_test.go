package e2e

import (
	"os"
	"strconv"
	"testing"

	"github.com/kubedrome/kubedrome/internal/child/self"
)

func TestKubectlSaysTheSameWithoutItsDefaultCatalogue(t *testing.T) {
	t.Parallel()
	help := func(language string) string {
		cmd := command(t, []string{"LC_ALL=" + language}, "--help")
		cmd.Path += self.KubectlSuffix
		return run(t, cmd).stdout
	}
	wantEqual(t, "its help", help("C.UTF-8"), help("en_US.UTF-8"))
	wantIn(t, help("fr_FR.UTF-8"), "Mettre à jour")
}

func TestTheShellsKubectlIsTheSameWithOrWithoutItsOwnProgram(t *testing.T) {
	t.Parallel()
	// Under another name, the server has no kubectl beside it.
	alone := program + strconv.Itoa(os.Getpid())
	check(t, os.Link(program, alone))
	t.Cleanup(func() { check(t, os.Remove(alone)) })
	for server, want := range map[string]string{program: "it is its own", alone: "it is the server's"} {
		t.Run(want, func(t *testing.T) {
			cmd := command(t, nil, "mission", "try", "playground", "--script", script(t, `
				[[ $(readlink "$(which k)") = *`+self.KubectlSuffix+` ]] && echo "it is its own" || echo "it is the server's"
				kubectl create deployment web --image nginx:1.27 && kubectl rollout status deployment web
				kubectl --namespace default why deployment/web
				kubectl __complete why deployment/w
				kubectl --help
				kubectl version`))
			cmd.Path = server
			wantIn(t, run(t, cmd).stderr, want, "control-plane", "\ndeployment/web\n", "Say which nodes a pod can go to", "Client Version: v1.")
		})
	}
}
