package thrift

import "time"

// allowSlack has nothing to do, since macOS joins timers by itself.
func allowSlack(time.Duration) {}
