// Package kubeversion gives the linked Kubernetes its release number.
//
// Upstream sets the number with linker flags, which a plain "go run" does not
// pass. Without it the version is v0.0.0-master and "kubectl version" fails.
package kubeversion

import (
	_ "unsafe" // for go:linkname

	"k8s.io/component-base/version"
)

// Release is the version of k8s.io/kubernetes in go.mod.
const Release = "v" + major + "." + minor + ".3"

const major, minor = "1", "37"

//go:linkname gitVersion k8s.io/component-base/version.gitVersion
var gitVersion string

//go:linkname gitMajor k8s.io/component-base/version.gitMajor
var gitMajor string

//go:linkname gitMinor k8s.io/component-base/version.gitMinor
var gitMinor string

//go:linkname gitCommit k8s.io/component-base/version.gitCommit
var gitCommit string

func init() {
	gitVersion, gitMajor, gitMinor, gitCommit = Release, major, minor, ""
	if err := version.SetDynamicVersion(Release); err != nil {
		panic(err)
	}
}
