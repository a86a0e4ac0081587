// Package english spares kubectl the loading of its default catalogue, which turns each text into itself and takes a sixth of a run.
//
// Go initializes packages in the order of their paths, as their imports allow, so this one must import little.
package english

import (
	"cmp"
	"os"

	"k8s.io/kubectl/pkg/util/i18n"
)

func init() {
	if language := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")); language == "" || language == "C.UTF-8" {
		_ = i18n.SetLoadTranslationsFunc(func() error { return nil }) // If it is too late, only time is lost.
	}
}
