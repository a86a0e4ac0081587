// Command server is kubedrome.
package main

import (
	"os"

	"github.com/kubedrome/kubedrome/internal/cli"
)

func main() { os.Exit(cli.Main()) }
