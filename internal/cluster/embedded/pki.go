package embedded

import (
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"net"
	"os"
	"path/filepath"
	"time"

	"k8s.io/client-go/util/cert"

	"github.com/kubedrome/kubedrome/internal/cluster"
)

// The files under the cluster's data folder, named as kubeadm names them.
const (
	pkiDir         = "pki"
	caCertFile     = "ca.crt"
	caKeyFile      = "ca.key"
	serverCertFile = "apiserver.crt"
	serverKeyFile  = "apiserver.key"
	tokenKeyFile   = "sa.key"
)

func loadAuthority(dir string) (*cluster.Authority, error) {
	certPEM, err := os.ReadFile(filepath.Join(dir, caCertFile))
	if err != nil {
		return nil, err
	}
	keyPEM, err := os.ReadFile(filepath.Join(dir, caKeyFile))
	if err != nil {
		return nil, err
	}
	return cluster.ParseAuthority(certPEM, keyPEM)
}

// ensureAuthority loads the CA in dir, and first makes a new cluster's keys if there is none.
func ensureAuthority(dir string) (*cluster.Authority, error) {
	if ca, err := loadAuthority(dir); !errors.Is(err, os.ErrNotExist) {
		return ca, err
	}
	key, keyPEM, err := cluster.NewKey()
	if err != nil {
		return nil, err
	}
	root, err := cert.NewSelfSignedCACert(cert.Config{CommonName: "kubernetes", NotBefore: time.Now().Add(-time.Hour)}, key)
	if err != nil {
		return nil, err
	}
	certPEM, err := cert.EncodeCertificates(root)
	if err != nil {
		return nil, err
	}
	ca, err := cluster.ParseAuthority(certPEM, keyPEM)
	if err != nil {
		return nil, err
	}
	server, err := ca.Issue(&x509.Certificate{
		Subject:     pkix.Name{CommonName: "kube-apiserver"},
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		DNSNames:    []string{"localhost", "kubernetes", "kubernetes.default", "kubernetes.default.svc"},
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
	})
	if err != nil {
		return nil, err
	}
	_, tokenKey, err := cluster.NewKey()
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	write := func(name string, data []byte) error { return os.WriteFile(filepath.Join(dir, name), data, 0o600) }
	if err := errors.Join(write(serverCertFile, server.Cert), write(serverKeyFile, server.Key),
		write(tokenKeyFile, tokenKey), write(caKeyFile, keyPEM)); err != nil {
		return nil, err
	}
	// Last, because its presence says that the rest is there.
	return ca, write(caCertFile, certPEM)
}
