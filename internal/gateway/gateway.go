// Package gateway lets a learner's own kubectl reach their cluster through the server. It speaks
// TLS on the pages' own port, because kubectl sends no token over plain HTTP.
package gateway

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/json"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/soheilhy/cmux"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/cert"

	"github.com/kubedrome/kubedrome/internal/cluster"
)

// name is in the certificate, in place of an address, so that the kubeconfig works through any tunnel.
const name = "kubedrome"

// ErrUnknownToken is what an Admit returns for a token that it does not know, or no longer does.
var ErrUnknownToken = errors.New("this kubeconfig's attempt has ended; download the open attempt's")

// Admit returns the cluster that a token opens.
type Admit func(ctx context.Context, token string) (*Upstream, error)

// Gateway has the server's certificate.
type Gateway struct {
	certificate tls.Certificate
}

// NewIdentity returns a certificate and its key, in PEM. A kubeconfig trusts that one alone, so it must be kept.
func NewIdentity() (string, error) {
	key, keyPEM, err := cluster.NewKey()
	if err != nil {
		return "", err
	}
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: name}, DNSNames: []string{name},
		NotBefore: time.Now().AddDate(0, 0, -1), NotAfter: time.Now().AddDate(100, 0, 0),
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return "", err
	}
	certPEM, err := cert.EncodeCertificates(&x509.Certificate{Raw: der})
	return string(certPEM) + string(keyPEM), err
}

// New takes what NewIdentity returned.
func New(identity string) (*Gateway, error) {
	certificate, err := tls.X509KeyPair([]byte(identity), []byte(identity))
	return &Gateway{certificate}, err
}

// Kubeconfig reaches the gateway at the host that a browser asked for.
func (g *Gateway) Kubeconfig(host, token string) ([]byte, error) {
	if _, _, err := net.SplitHostPort(host); err != nil {
		host += ":80"
	}
	trusted, err := cert.EncodeCertificates(g.certificate.Leaf)
	if err != nil {
		return nil, err
	}
	// Its names are ours, so that merged with the learner's own it replaces nothing.
	return clientcmd.Write(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: "https://" + host, TLSServerName: name, CertificateAuthorityData: trusted}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {Token: token}},
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name}},
		CurrentContext: name,
	})
}

// Share serves the listener's TLS connections until it closes, and returns a listener for the rest.
func (g *Gateway) Share(listener net.Listener, admit Admit) net.Listener {
	const patience = 10 * time.Second
	mux := cmux.New(listener)
	mux.SetReadTimeout(patience)
	secure, plain := mux.Match(cmux.TLS()), mux.Match(cmux.Any())
	server := &http.Server{
		Handler:           admit,
		ReadHeaderTimeout: patience,
		IdleTimeout:       2 * time.Minute,
		TLSConfig:         &tls.Config{Certificates: []tls.Certificate{g.certificate}},
		// A browser that tries HTTPS first fails its handshake here.
		ErrorLog: log.New(io.Discard, "", 0),
	}
	go server.ServeTLS(secure, "", "") //nolint:errcheck // It ends with the listener.
	go mux.Serve()                     //nolint:errcheck // So does this, and the plain listener then says so.
	return plain
}

func (admit Admit) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	upstream, err := admit(r.Context(), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
	switch {
	case errors.Is(err, ErrUnknownToken):
		refuse(w, apierrors.NewUnauthorized(err.Error()))
	case err != nil:
		refuse(w, apierrors.NewServiceUnavailable(err.Error()))
	default:
		upstream.serve(w, r)
	}
}

// refuse answers as an API server does, so that kubectl shows the words.
func refuse(w http.ResponseWriter, err *apierrors.StatusError) {
	status := err.Status()
	status.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(int(status.Code))
	_ = json.NewEncoder(w).Encode(status) // The client has gone.
}
