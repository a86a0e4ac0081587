package gateway

import (
	"io"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"
)

// Upstream is one API server, reached as the learner.
type Upstream struct {
	proxy *httputil.ReverseProxy
	ended <-chan struct{}
}

// NewUpstream cuts its watches and streams when ended closes.
func NewUpstream(config *rest.Config, ended <-chan struct{}) (*Upstream, error) {
	host, err := url.Parse(config.Host)
	if err != nil {
		return nil, err
	}
	tlsConfig, err := rest.TLSConfigFor(config)
	if err != nil {
		return nil, err
	}
	return &Upstream{ended: ended, proxy: &httputil.ReverseProxy{
		// This speaks HTTP/1.1, which exec and port-forward need for their upgrades.
		Transport: &http.Transport{DialContext: config.Dial, TLSClientConfig: tlsConfig, IdleConnTimeout: time.Minute, MaxIdleConnsPerHost: 8, DisableCompression: true},
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(host)
			r.Out.Header.Del("Authorization")
			r.Out.Header.Del("Cookie")
		},
		ModifyResponse: func(r *http.Response) error {
			r.Header.Del("Set-Cookie")
			r.Header.Set("X-Accel-Buffering", "no") // Or nginx holds a watch's events back.
			return nil
		},
		FlushInterval: -1,
		// It would tell of each watch that is cut.
		ErrorLog: log.New(io.Discard, "", 0),
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) {
			refuse(w, apierrors.NewServiceUnavailable("the cluster does not answer"))
		},
	}}, nil
}
