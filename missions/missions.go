// Package missions holds the built-in missions.
package missions

import "embed"

// FS has a folder for each track, and in it a folder for each mission.
//
//go:embed */*/*
var FS embed.FS
