package cli

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/spf13/pflag"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/metrics"
)

// watchOptions are the flags for the log and the metrics.
type watchOptions struct {
	logFormat, metricsListen string
}

func (o *watchOptions) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.logFormat, "log-format", "text", "how to write the log: text, as key=value, or json")
	flags.StringVar(&o.metricsListen, "metrics-listen", "", "serve Prometheus' /metrics, with no sign-in, at this other `address`, such as 127.0.0.1:9090")
}

// startLog returns where the server's words for a person go. A JSON log takes them too, so that each line parses.
func (o *watchOptions) startLog(w io.Writer) (io.Writer, error) {
	switch o.logFormat {
	case "text":
		slog.SetDefault(slog.New(slog.NewTextHandler(w, nil)))
		return w, nil
	case "json":
		slog.SetDefault(slog.New(slog.NewJSONHandler(w, nil)))
		return slog.NewLogLogger(slog.Default().Handler(), slog.LevelInfo).Writer(), nil
	default:
		return nil, fmt.Errorf("there is no log format %q; use text or json", o.logFormat)
	}
}

func (o *watchOptions) serveMetrics(ctx context.Context, hall *attempt.Hall, beside *sync.WaitGroup) error {
	if o.metricsListen == "" {
		return nil
	}
	listener, err := listen(ctx, "--metrics-listen", o.metricsListen)
	if err != nil {
		return err
	}
	metrics.Gauge("seats", "How many learners can have a cluster at once, or 0 for any number.", func() int { return hall.Census().Seats })
	metrics.Gauge("seats_taken", "How many have one.", func() int { return hall.Census().Seated })
	metrics.Gauge("learners_waiting", "How many are in line for one.", func() int { return hall.Census().Waiting })
	server := &http.Server{Handler: metrics.Handler(), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { server.Close() })
	beside.Go(func() { _ = server.Serve(listener) }) // It ends with ctx.
	slog.Info("serving metrics", "address", listener.Addr().String())
	return nil
}
