package kind

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2"

	"github.com/kubedrome/kubedrome/internal/cluster"
)

// recordFile in a sandbox's folder is what makes a cluster that sandbox's, and not an orphan.
const recordFile = "kind.json"

// record is all that is needed to find a cluster again. It is stored, so the JSON names must stay.
type record struct {
	// Name is the cluster's in kind, and its network's in Docker.
	Name string `json:"name"`
	// APIAddress is the API server's published port. Docker keeps it through a restart.
	APIAddress string `json:"apiAddress"`
	Gateway    string `json:"gateway"`
	// Machines are in the order of their addresses.
	Machines []machine `json:"machines"`
	CACert   []byte    `json:"caCert"`
	CAKey    []byte    `json:"caKey"`
}

// machine is a node and the container that it is.
type machine struct {
	cluster.Node
	Container string `json:"container"`
}

func readRecord(dir string) (*record, error) {
	raw, err := os.ReadFile(filepath.Join(dir, recordFile))
	if err != nil {
		return nil, err
	}
	r := &record{}
	if err := json.Unmarshal(raw, r); err != nil {
		return nil, fmt.Errorf("read %s: %w", filepath.Join(dir, recordFile), err)
	}
	return r, nil
}

func (r *record) write(dir string) error {
	raw, err := json.Marshal(r)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return renameio.WriteFile(filepath.Join(dir, recordFile), raw, 0o600)
}

func (r *record) containers() (names []string) {
	for _, m := range r.Machines {
		names = append(names, m.Container)
	}
	return names
}

func (r *record) controlPlane() string { return r.Name + "-control-plane" }

func (r *record) container(node string) (string, error) {
	i := slices.IndexFunc(r.Machines, func(m machine) bool { return m.Name == node })
	if i < 0 {
		var names []string
		for _, m := range r.Machines {
			names = append(names, m.Name)
		}
		return "", fmt.Errorf("there is no node %q; the nodes are %v", node, slices.Sorted(slices.Values(names)))
	}
	return r.Machines[i].Container, nil
}

func (r *record) access() (*cluster.Access, error) {
	ca, err := cluster.ParseAuthority(r.CACert, r.CAKey)
	if err != nil {
		return nil, fmt.Errorf("read the cluster's CA: %w", err)
	}
	return cluster.NewAccess(ca, "https://"+r.APIAddress)
}

// machinesFor names the containers as kind does.
func machinesFor(name string, nodes []cluster.Node) (machines []machine) {
	workers := 0
	for _, node := range nodes {
		container := name + "-control-plane"
		if !node.ControlPlane {
			if container, workers = name+"-worker", workers+1; workers > 1 {
				container += fmt.Sprint(workers)
			}
		}
		machines = append(machines, machine{node, container})
	}
	return machines
}
