// Package pause is a sleep that a context can cut short.
package pause

import (
	"context"
	"time"
)

// For reports whether the whole time passed.
func For(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
