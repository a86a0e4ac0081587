// Package metrics has what the server counts for Prometheus. No label names a person.
package metrics

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const namespace = "kubedrome"

// Our own, since Kubernetes' packages and etcd's fill the default one.
var registry = prometheus.NewRegistry()

func counter(name, help string, labels ...string) *prometheus.CounterVec {
	return promauto.With(registry).NewCounterVec(prometheus.CounterOpts{Namespace: namespace, Name: name, Help: help}, labels)
}

// The counts.
var (
	Requests = counter("requests_total", "Requests for pages, by route and status.", "route", "status")
	SignIns  = counter("sign_ins_total", "Sign-ins, by outcome.", "outcome")
	Attempts = counter("attempts_ended_total", "Attempts that ended, by state.", "state")
	Limits   = counter("limits_enforced_total", "Times that a sandbox passed a limit, by resource.", "resource")
	Starts   = promauto.With(registry).NewHistogram(prometheus.HistogramOpts{Namespace: namespace, Name: "start_seconds",
		Help: "Time until a cluster is handed over, with any wait in line.", Buckets: prometheus.ExponentialBuckets(1, 2, 10)})
)

// Gauge adds a figure that is read at each scrape.
func Gauge(name, help string, read func() int) {
	promauto.With(registry).NewGaugeFunc(prometheus.GaugeOpts{Namespace: namespace, Name: name, Help: help}, func() float64 { return float64(read()) })
}

// Handler serves them at /metrics, with the process's own.
func Handler() http.Handler {
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	return routes
}
