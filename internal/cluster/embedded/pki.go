package embedded

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"net"
	"os"
	"path/filepath"
	"time"

	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"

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

// authority is a cluster's own CA. All keys are ECDSA, because one RSA key
// takes longer to make than all the rest together.
type authority struct {
	cert *x509.Certificate
	key  crypto.PrivateKey
	pem  []byte
}

func loadAuthority(dir string) (*authority, error) {
	pair, err := tls.LoadX509KeyPair(filepath.Join(dir, caCertFile), filepath.Join(dir, caKeyFile))
	if err != nil {
		return nil, err
	}
	pem, err := cert.EncodeCertificates(pair.Leaf)
	return &authority{cert: pair.Leaf, key: pair.PrivateKey, pem: pem}, err
}

// ensureAuthority loads the CA in dir, and first makes a new cluster's keys if there is none.
func ensureAuthority(dir string) (*authority, error) {
	if ca, err := loadAuthority(dir); !errors.Is(err, os.ErrNotExist) {
		return ca, err
	}
	key, keyPEM, err := newKey()
	if err != nil {
		return nil, err
	}
	ca := &authority{key: key}
	caConfig := cert.Config{CommonName: "kubernetes", NotBefore: time.Now().Add(-time.Hour)}
	if ca.cert, err = cert.NewSelfSignedCACert(caConfig, key); err != nil {
		return nil, err
	}
	if ca.pem, err = cert.EncodeCertificates(ca.cert); err != nil {
		return nil, err
	}
	server, err := ca.issue(&x509.Certificate{
		Subject:     pkix.Name{CommonName: "kube-apiserver"},
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		DNSNames:    []string{"localhost", "kubernetes", "kubernetes.default", "kubernetes.default.svc"},
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
	})
	if err != nil {
		return nil, err
	}
	_, tokenKey, err := newKey()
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
	return ca, write(caCertFile, ca.pem)
}

func (ca *authority) client(user string, groups ...string) (cluster.Credential, error) {
	return ca.issue(&x509.Certificate{
		Subject:     pkix.Name{CommonName: user, Organization: groups},
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
	})
}

func (ca *authority) issue(template *x509.Certificate) (cluster.Credential, error) {
	key, keyPEM, err := newKey()
	if err != nil {
		return cluster.Credential{}, err
	}
	template.NotBefore, template.NotAfter = ca.cert.NotBefore, ca.cert.NotAfter
	template.KeyUsage = x509.KeyUsageDigitalSignature
	der, err := x509.CreateCertificate(rand.Reader, template, ca.cert, key.Public(), ca.key)
	if err != nil {
		return cluster.Credential{}, err
	}
	certPEM, err := cert.EncodeCertificates(&x509.Certificate{Raw: der})
	return cluster.Credential{CA: ca.pem, Cert: certPEM, Key: keyPEM}, err
}

func newKey() (*ecdsa.PrivateKey, []byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	pem, err := keyutil.MarshalPrivateKeyToPEM(key)
	return key, pem, err
}
