package thrift

import (
	_ "unsafe" // for go:linkname

	"k8s.io/client-go/util/workqueue"
)

//go:linkname noQueueMetrics k8s.io/client-go/util/workqueue.globalMetricsProvider
var noQueueMetrics workqueue.MetricsProvider

// With metrics, each of a hundred queues wakes twice a second. The first provider that is set stays,
// and Go initializes packages in the order of their paths, so this comes before upstream's.
func init() { workqueue.SetProvider(noQueueMetrics) }
