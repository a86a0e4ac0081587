// Package early puts the first garbage collection off. Initializing Kubernetes' packages makes some 25 MB, and
// collecting along the way would take a sixth of the time of each kubectl.
//
// Go initializes packages in the order of their paths, as their imports allow, so this one must import little.
package early

import (
	"os"
	"runtime"
	"runtime/debug"
)

// The collector first runs at 4 MB times this percentage.
const patience = 1600

func init() {
	if os.Getenv("GOGC") == "" {
		usual := debug.SetGCPercent(patience)
		runtime.AddCleanup(new([64]byte), func(usual int) {
			// Unless a role has chosen its own by now.
			if chosen := debug.SetGCPercent(usual); chosen != patience {
				debug.SetGCPercent(chosen)
			}
		}, usual)
	}
}
