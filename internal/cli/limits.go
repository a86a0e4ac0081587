package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubedrome/kubedrome/internal/limit"
)

// limitOptions are the flags that bound a class's sandboxes.
type limitOptions struct {
	capacity, pods                   int
	shellMemory, clusterMemory, home resource.QuantityValue
	shellCPU                         time.Duration
	noCgroups                        bool
}

type sizeFlag struct {
	name, of     string
	into         *resource.QuantityValue
	usual, least int64
}

func (o *limitOptions) sizes() []sizeFlag {
	usual := limit.Default()
	return []sizeFlag{
		{"shell-memory", "memory of a learner's shells", &o.shellMemory, usual.Shell.Memory, 256 << 20},
		{"cluster-memory", "memory of an embedded cluster", &o.clusterMemory, usual.Cluster.Memory, 512 << 20},
		{"home-size", "size of a home folder", &o.home, usual.Home, 16 << 20},
	}
}

func (o *limitOptions) addFlags(flags *pflag.FlagSet) {
	for _, size := range o.sizes() {
		size.into.Quantity = *resource.NewQuantity(size.usual, resource.BinarySI)
		flags.Var(size.into, size.name, "in a class, the most "+size.of)
	}
	usual := limit.Default()
	flags.DurationVar(&o.shellCPU, "shell-cpu", usual.Shell.Burst, "in a class, the CPU time that a learner's shells may use beyond a quarter of a core")
	flags.IntVar(&o.pods, "cluster-pods", usual.Pods, "in a class, the most pods of an embedded cluster")
	flags.IntVar(&o.capacity, "capacity", 0, "in a class, how many learners have a cluster at once, while the rest wait in line (default: from the memory and the cores)")
	flags.BoolVar(&o.noCgroups, "no-cgroups", false, "in a class, make no cgroups even where they are delegated")
}

func (o *limitOptions) check() error {
	for _, size := range o.sizes() {
		if size.into.Value() < size.least {
			return fmt.Errorf("--%s %s is too little; give %s or more", size.name, size.into, resource.NewQuantity(size.least, resource.BinarySI))
		}
	}
	if o.capacity < 0 || o.pods < 50 || o.shellCPU < time.Second {
		return errors.New("--capacity cannot be negative, --cluster-pods must be at least 50, and --shell-cpu at least 1s")
	}
	return nil
}

func (o *limitOptions) policy() limit.Policy {
	p := limit.Default()
	p.Shell.Memory, p.Shell.Burst, p.Cluster.Memory, p.Home, p.Pods = o.shellMemory.Value(), o.shellCPU, o.clusterMemory.Value(), o.home.Value(), o.pods
	p.Shell.FileSize = p.Home / 4
	return p
}
