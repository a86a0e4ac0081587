package front

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"log"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/soheilhy/cmux"
)

// API is the way in for a learner's own kubectl, which sends no token over plain HTTP.
// It shares the pages' port, and is told from them by the name that its TLS asks for.
type API interface {
	http.Handler
	Certificate() *tls.Certificate
}

// HealthPath answers over plain HTTP even where the pages do not.
const HealthPath = "/healthz"

// Serve answers until ctx ends. certificate is the pages', and is used only if the site speaks TLS.
func (s *Site) Serve(ctx context.Context, listener net.Listener, pages http.Handler, certificate *Certificate, api API) error {
	const patience = 10 * time.Second
	forAPI := func(serverName string) bool { return !s.TLS || serverName == api.Certificate().Leaf.DNSNames[0] }
	server := &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch {
			case r.TLS != nil && forAPI(r.TLS.ServerName):
				api.ServeHTTP(w, r)
			case r.TLS == nil && s.TLS && r.URL.Path != HealthPath:
				http.Redirect(w, r, s.URL.String()+r.URL.EscapedPath(), http.StatusFound)
			default:
				pages.ServeHTTP(w, r)
			}
		}),
		ReadHeaderTimeout: patience,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    256 << 10,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		// A browser that tries HTTPS first, or does not trust the certificate, fails its handshake.
		ErrorLog: log.New(quietHandshakes{}, "", 0),
	}
	config := &tls.Config{NextProtos: []string{"h2", "http/1.1"}, GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		if forAPI(hello.ServerName) {
			return api.Certificate(), nil
		}
		return certificate.current(), nil
	}}
	mux := cmux.New(listener)
	mux.SetReadTimeout(patience)
	secure, plain := mux.Match(cmux.TLS()), mux.Match(cmux.Any())
	// Not Shutdown: what is open is mostly streams, which never finish.
	defer context.AfterFunc(ctx, func() { server.Close() })()
	go server.Serve(tls.NewListener(secure, config)) //nolint:errcheck // It ends with the listener.
	go mux.Serve()                                   //nolint:errcheck // So does this, and the plain listener then says so.
	if err := server.Serve(plain); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// quietHandshakes logs what else the server has to say, such as a panic.
type quietHandshakes struct{}

func (quietHandshakes) Write(line []byte) (int, error) {
	if !bytes.Contains(line, []byte("TLS handshake error")) {
		slog.Error(string(bytes.TrimSpace(line)))
	}
	return len(line), nil
}
