package front

import (
	"crypto/sha256"
	"crypto/tls"
	"fmt"
	"log/slog"
	"sync"
	"time"
)

// Certificate is the pages'. One from files is read again every minute, so that a renewal needs no restart.
type Certificate struct {
	certFile, keyFile string

	mu     sync.Mutex
	pair   *tls.Certificate
	loaded time.Time
}

// LoadCertificate reads one in PEM.
func LoadCertificate(certFile, keyFile string) (*Certificate, error) {
	pair, err := tls.LoadX509KeyPair(certFile, keyFile)
	if err != nil {
		return nil, fmt.Errorf("cannot use --tls-cert %s with --tls-key %s: %w", certFile, keyFile, err)
	}
	return &Certificate{certFile: certFile, keyFile: keyFile, pair: &pair, loaded: time.Now()}, nil
}

// ParseCertificate takes one with its key, in PEM.
func ParseCertificate(identity string) (*Certificate, error) {
	pair, err := tls.X509KeyPair([]byte(identity), []byte(identity))
	return &Certificate{pair: &pair}, err
}

// Fingerprint is its SHA-256, as browsers show it.
func (c *Certificate) Fingerprint() string {
	return fmt.Sprintf("%x", sha256.Sum256(c.current().Certificate[0]))
}

func (c *Certificate) current() *tls.Certificate {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.certFile != "" && time.Since(c.loaded) > time.Minute {
		c.loaded = time.Now()
		if fresh, err := LoadCertificate(c.certFile, c.keyFile); err != nil {
			slog.Error("kept the certificate that was in use", "error", err)
		} else {
			c.pair = fresh.pair
		}
	}
	return c.pair
}
