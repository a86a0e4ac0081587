// Package pki is an embedded cluster's keys and certificates.
package pki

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

// The files, from the cluster's data folder, named as kubeadm names them.
const (
	CACert     = "pki/ca.crt"
	CAKey      = "pki/ca.key"
	ServerCert = "pki/apiserver.crt"
	ServerKey  = "pki/apiserver.key"
	TokenKey   = "pki/sa.key"
)

func load(dir string) (*cluster.Authority, error) {
	certPEM, err := os.ReadFile(filepath.Join(dir, CACert))
	if err != nil {
		return nil, err
	}
	keyPEM, err := os.ReadFile(filepath.Join(dir, CAKey))
	if err != nil {
		return nil, err
	}
	return cluster.ParseAuthority(certPEM, keyPEM)
}

// Ensure loads the CA in a data folder, and first makes a new cluster's keys if there is none.
func Ensure(dir string) (*cluster.Authority, error) {
	if ca, err := load(dir); !errors.Is(err, os.ErrNotExist) {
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
	if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, CACert)), 0o700); err != nil {
		return nil, err
	}
	write := func(name string, data []byte) error { return os.WriteFile(filepath.Join(dir, name), data, 0o600) }
	if err := errors.Join(write(ServerCert, server.Cert), write(ServerKey, server.Key),
		write(TokenKey, tokenKey), write(CAKey, keyPEM)); err != nil {
		return nil, err
	}
	// Last, because its presence says that the rest is there.
	return ca, write(CACert, certPEM)
}
