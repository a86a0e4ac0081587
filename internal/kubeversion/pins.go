//go:build pins

package kubeversion

// k8s.io/kubernetes requires these modules at v0.0.0, which does not exist.
// Nothing else imports them, so "go mod tidy" would drop their real versions
// from go.mod and break "go list -m all".
import (
	_ "k8s.io/cri-streaming/pkg/streaming"
	_ "k8s.io/sample-apiserver/pkg/apis/wardle"
)
