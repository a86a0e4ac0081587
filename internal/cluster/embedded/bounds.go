package embedded

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/google/renameio/v2"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/apiserver"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/database"
	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/pause"
)

// bounds keep one cluster from taking a shared machine. Unlike a ResourceQuota, the learner cannot delete them.
type bounds struct {
	// Pods is 0 for any number.
	Pods int   `json:"pods"`
	Etcd int64 `json:"etcd"`
}

// report keeps the strain file true until ctx ends.
func (b bounds) report(ctx context.Context, api *apiserver.Server, etcd *database.Database) {
	path := filepath.Base(cluster.StrainFile)
	for said := "?"; b.Pods > 0 && pause.For(ctx, 2*time.Second); {
		words := ""
		if etcd.Full() {
			words = fmt.Sprintf("Your cluster's database has reached its limit of %s, and takes no more changes. Reset gives you a clean cluster.", limit.Size(b.Etcd))
		} else if api.AtMostPods() {
			words = fmt.Sprintf("Your cluster has reached its limit of %d pods, and makes no more. Scale down, or Reset.", b.Pods)
		}
		if words != said && renameio.WriteFile(path, []byte(words), 0o600, renameio.WithTempDir(".")) == nil {
			said = words
		}
	}
}
