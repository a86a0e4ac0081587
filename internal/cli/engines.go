package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/adrg/xdg"
	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/kind/pkg/apis/config/defaults"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded"
	"github.com/kubedrome/kubedrome/internal/cluster/kind"
	"github.com/kubedrome/kubedrome/internal/cluster/kind/mirror"
	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/line"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/pods"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/workstation/agent"
	"github.com/kubedrome/kubedrome/missions"
)

// The values of --engine.
const autoEngine, embeddedEngine, kindEngine = "auto", "embedded", "kind"

const (
	mirrorLimit = 10 << 30
	// leastNodeMemory is what a control plane needs to start at all.
	leastNodeMemory = 1 << 30
)

func checkEngine(name string) error {
	if name != autoEngine && name != embeddedEngine && name != kindEngine {
		return fmt.Errorf("there is no engine %q; use auto, embedded or kind", name)
	}
	return nil
}

// engineOptions are the flags that choose how clusters run.
type engineOptions struct {
	engine, image, upstream string
	nodeMemory              resource.QuantityValue
	warm, max               int
	// confined is a class's jail and limits, or nil. kindOff says that its operator has not accepted real nodes.
	confined *child.Launcher
	kindOff  bool
	// site is where its sandboxes run as Pods, or nil.
	site *pods.Site
}

func (o *engineOptions) addFlags(flags *pflag.FlagSet) {
	o.nodeMemory.Quantity, o.max = resource.MustParse("2Gi"), 1
	flags.StringVar(&o.engine, "engine", autoEngine, "what runs the clusters: embedded, kind, or auto for embedded where the mission allows")
	flags.StringVar(&o.image, "kind-image", defaults.Image, "the node `image`")
	flags.Var(&o.nodeMemory, "kind-node-memory", "each node's memory limit")
	flags.StringVar(&o.upstream, "image-upstream", mirror.DockerHub, "the `registry` from which the mirror takes Docker Hub's images")
}

func (o *engineOptions) addPoolFlags(flags *pflag.FlagSet) {
	flags.IntVar(&o.warm, "kind-pool", 1, "how many spare kind clusters to keep warm")
	flags.IntVar(&o.max, "kind-max", 3, "how many kind clusters there may be, spares included")
}

// engines are all that one command's sandboxes run on.
type engines struct {
	sandbox.Engines
	launcher child.Launcher
	kind     *kind.Engine
}

// open makes the engines, with kind's Owner, Held and Launcher.Tethered from site.
func (o *engineOptions) open(ctx context.Context, site kind.Options, warnings io.Writer) (_ *engines, err error) {
	switch err := checkEngine(o.engine); {
	case err != nil:
		return nil, err
	case o.warm < 0 || o.max < 1:
		return nil, errors.New("--kind-pool cannot be negative, and --kind-max must be at least 1")
	case o.nodeMemory.Value() < leastNodeMemory:
		return nil, fmt.Errorf("--kind-node-memory %s is too little; give 1Gi or more", &o.nodeMemory)
	}
	if site.Mirror, err = mirror.New(filepath.Join(cacheDir(), "images"), mirrorLimit, o.upstream); err != nil {
		return nil, fmt.Errorf("--image-upstream: %w", err)
	}
	if site.Launcher.Program, err = os.Executable(); err != nil {
		return nil, err
	}
	site.Vimrc, site.Bashrc, site.Prefetch = agent.Vimrc, agent.RecordScript, missions.Images
	site.Image, site.Warm, site.Max, site.NodeMemory = o.image, o.warm, o.max, o.nodeMemory.Value()
	e := &engines{launcher: site.Launcher, kind: kind.New(site)}
	if o.engine == kindEngine {
		if err := e.kind.Connect(ctx); err != nil {
			return nil, fmt.Errorf("%w; \"kubedrome doctor\" has the remedy, or use --engine embedded", err)
		}
	}
	starts := &line.Line{}
	if o.confined != nil {
		e.launcher = *o.confined
		e.launcher.Program = site.Launcher.Program
		if o.site == nil {
			starts.Places = runtime.GOMAXPROCS(0) + 1
		}
	} else if e.launcher.Jail, err = jail.Find(ctx); err != nil {
		fmt.Fprintf(warnings, "The shell runs as you, with its own HOME and KUBECONFIG but no jail: %v.\n", err)
	}

	e.All = []cluster.Engine{embedded.Engine{Launcher: e.launcher, Starts: starts}, e.kind}
	if o.kindOff {
		e.All[1] = switchedOff{e.kind}
	}
	e.Chosen = map[string][]cluster.Engine{autoEngine: e.All, embeddedEngine: e.All[:1], kindEngine: e.All[1:]}[o.engine]
	if o.site != nil {
		e.Chosen = []cluster.Engine{guarded{e.All[0], o.site}}
	}
	return e, nil
}

// switchedOff starts no cluster, and can still remove one from a time when it was on.
type switchedOff struct{ cluster.Engine }

func (switchedOff) Suits(_ context.Context, m *mission.Mission) error {
	return fmt.Errorf("%s needs real nodes, which are off on this server", m.ID)
}

func (switchedOff) Start(context.Context, cluster.Spec) (cluster.Cluster, error) {
	return nil, errors.New("this attempt's cluster has real nodes, which are now off on this server; Reset, or start another mission")
}

func (e *engines) sandbox(dir string) *sandbox.Sandbox {
	return sandbox.New(dir, e.launcher, e.Engines)
}

func (e *engines) close(notes io.Writer) {
	if e.Spares != nil {
		e.Spares.Close()
	}
	for _, name := range e.kind.Close() {
		fmt.Fprintf(notes, "The kind cluster %s has an open attempt in it, so it stays running, and the next start takes it back.\n", name)
	}
}

func cacheDir() string { return filepath.Join(xdg.CacheHome, "kubedrome") }
