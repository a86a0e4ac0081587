// Package missions holds the built-in missions.
package missions

import (
	"embed"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// FS has a folder for each track, and in it a folder for each mission.
//
//go:embed all:*/*/*
var FS embed.FS

// BuiltIn reads them.
func BuiltIn() mission.Found { return mission.FindIn(FS, "missions") }

// Images are those that they run. A real node fetches them while it is still a spare.
var Images = []string{"nginx:1.27", "busybox:1.36"}
