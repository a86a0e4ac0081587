package pods

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubedrome/kubedrome/internal/child"
)

// RecordDir, in a child's folder, says which volume is the child's.
const RecordDir = "volume"

// volume is that record. It is written before the claim is made, so that no claim of ours is without one.
type volume struct {
	// Name is the claim's, and labels its Pods.
	Name string `json:"name"`
	// Filled says that a child has had it, so that to find it empty is to have lost something.
	Filled bool `json:"filled"`
}

func recordPath(dir string) string { return filepath.Join(dir, RecordDir, "claim.json") }

// Holds reports whether the child in dir has its data on a volume.
func Holds(dir string) bool {
	_, err := os.Stat(recordPath(dir))
	return err == nil
}

// readVolume returns one with no name if there is none.
func readVolume(dir string) (v volume, err error) {
	text, err := os.ReadFile(recordPath(dir))
	if errors.Is(err, os.ErrNotExist) {
		return v, nil
	} else if err != nil {
		return v, err
	} else if err := json.Unmarshal(text, &v); err != nil {
		return v, fmt.Errorf("%s: %w", recordPath(dir), err)
	}
	return v, nil
}

func (v volume) write(dir string) error {
	text, _ := json.Marshal(v) // It is a text and a truth.
	if err := os.MkdirAll(filepath.Dir(recordPath(dir)), 0o700); err != nil {
		return err
	}
	return renameio.WriteFile(recordPath(dir), text, 0o600)
}

func newVolume(spec child.Spec) (volume, error) {
	v := volume{Name: spec.Role + "-" + randomName(10)}
	return v, v.write(spec.Dir)
}

func randomName(length int) string { return strings.ToLower(rand.Text()[:length]) }

// volumeFor returns the child's, which is a new one if it has had none.
func (s *Site) volumeFor(ctx context.Context, spec child.Spec) (volume, error) {
	v, err := readVolume(spec.Dir)
	if err != nil {
		return v, err
	} else if v.Name == "" {
		return newVolume(spec)
	} else if !v.Filled || s.linkTo(v.Name) != nil {
		return v, nil
	}
	claim, err := s.claims.Get(ctx, v.Name, metav1.GetOptions{})
	if !apierrors.IsNotFound(err) && (err != nil || claim.DeletionTimestamp == nil) {
		return v, err
	} else if err := v.lost(spec, "has been deleted"); err != nil {
		return v, err
	}
	return newVolume(spec)
}

// lost is an error for a cluster, since the learner would be graded on an empty one. A shell starts afresh.
func (v volume) lost(spec child.Spec, how string) error {
	slog.Error("a sandbox's volume "+how, "claim", v.Name)
	if spec.Shell {
		return nil
	}
	return fmt.Errorf("its volume %s; Reset makes a new cluster", how)
}
