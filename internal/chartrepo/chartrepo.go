// Package chartrepo makes Helm repositories of a mission's chart folders, and serves them to the shell's helm.
// They lie in the home folder, so that they need no network and no process of their own.
package chartrepo

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/repo/v1"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// Host is the name that helm finds the repositories under. Dir has a folder for each, from the home folder.
const Host, Dir = "charts.example", ".charts"

// Load returns a repository's charts, or why Helm would refuse one.
func Load(r *mission.Repository) (charts []*chart.Chart, err error) {
	for _, published := range r.Publish {
		var files []*archive.BufferedFile
		for _, name := range slices.Sorted(maps.Keys(published.Files)) {
			files = append(files, &archive.BufferedFile{Name: name, Data: []byte(published.Files[name])})
		}
		loaded, err := loader.LoadFiles(files)
		if err == nil {
			about := loaded.Metadata
			about.Version, about.AppVersion = cmp.Or(published.Version, about.Version), cmp.Or(published.AppVersion, about.AppVersion)
			err = loaded.Validate()
		}
		if err != nil {
			return nil, fmt.Errorf("%s is no chart: %w", published.From, err)
		}
		if slices.ContainsFunc(charts, func(c *chart.Chart) bool {
			return c.Name() == loaded.Name() && c.Metadata.Version == loaded.Metadata.Version
		}) {
			return nil, fmt.Errorf("%s %s is published twice; give one another version", loaded.Name(), loaded.Metadata.Version)
		}
		charts = append(charts, loaded)
	}
	return charts, nil
}

// Build returns the repository's archives and its index.
func Build(r *mission.Repository) (mission.Folder, error) {
	charts, err := Load(r)
	if err != nil {
		return nil, err
	}
	// Helm packs and indexes only on disk.
	dir, err := os.MkdirTemp("", "kubedrome-charts-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	for _, c := range charts {
		if _, err := chartutil.Save(c, dir); err != nil {
			return nil, err
		}
	}
	index, err := repo.IndexDirectory(dir, "http://"+Host+"/"+r.Name)
	if err != nil {
		return nil, err
	}
	index.SortEntries()
	if err := index.WriteFile(filepath.Join(dir, "index.yaml"), 0o600); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	folder := mission.Folder{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		folder[entry.Name()] = string(data)
	}
	return folder, err
}
