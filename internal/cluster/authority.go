package cluster

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"

	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
)

// AdminGroup is the learner's group. kubeadm binds it to cluster-admin, so it is not above RBAC.
const AdminGroup = "kubeadm:cluster-admins"

// Authority is a cluster's own CA.
type Authority struct {
	cert *x509.Certificate
	key  crypto.PrivateKey
	pem  []byte
}

// ParseAuthority reads a CA's certificate and key, in PEM.
func ParseAuthority(certPEM, keyPEM []byte) (*Authority, error) {
	pair, err := tls.X509KeyPair(certPEM, keyPEM)
	return &Authority{cert: pair.Leaf, key: pair.PrivateKey, pem: certPEM}, err
}

// Client issues a user's credential.
func (ca *Authority) Client(user string, groups ...string) (Credential, error) {
	return ca.Issue(&x509.Certificate{
		Subject:     pkix.Name{CommonName: user, Organization: groups},
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
	})
}

// Issue signs a certificate that lasts as long as the CA.
func (ca *Authority) Issue(template *x509.Certificate) (Credential, error) {
	key, keyPEM, err := NewKey()
	if err != nil {
		return Credential{}, err
	}
	template.NotBefore, template.NotAfter = ca.cert.NotBefore, ca.cert.NotAfter
	template.KeyUsage = x509.KeyUsageDigitalSignature
	der, err := x509.CreateCertificate(rand.Reader, template, ca.cert, key.Public(), ca.key)
	if err != nil {
		return Credential{}, err
	}
	certPEM, err := cert.EncodeCertificates(&x509.Certificate{Raw: der})
	return Credential{CA: ca.pem, Cert: certPEM, Key: keyPEM}, err
}

// NewKey returns a key and its PEM. It is ECDSA, because one RSA key takes longer to make than all of a cluster's.
func NewKey() (*ecdsa.PrivateKey, []byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	pem, err := keyutil.MarshalPrivateKeyToPEM(key)
	return key, pem, err
}
