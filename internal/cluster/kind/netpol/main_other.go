//go:build !linux

package netpol

import (
	"fmt"
	"os"
)

// Main refuses: netfilter is Linux's.
func Main() int {
	fmt.Fprintln(os.Stderr, Role, "runs only on a node")
	return 1
}
