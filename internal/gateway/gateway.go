// Package gateway lets a learner's own kubectl reach their cluster through the server.
package gateway

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/cert"

	"github.com/kubedrome/kubedrome/internal/cluster"
)

// Name is in the certificate, in place of an address, so that the kubeconfig works through any tunnel. No machine can have it.
const Name = "api.kubedrome.invalid"

// ProxyPath is where the API is behind a reverse proxy, which ends TLS and so hides that name.
const ProxyPath = "/kube"

// ErrUnknownToken is what an Admit returns for a token that it does not know, or no longer does.
var ErrUnknownToken = errors.New("this kubeconfig's attempt has ended; download the open attempt's")

// Admit returns the cluster that a token opens.
type Admit func(ctx context.Context, token string) (*Upstream, error)

// Gateway has the server's certificate.
type Gateway struct {
	certificate tls.Certificate
	admit       Admit
}

// NewIdentity returns a self-signed certificate and its key, in PEM. Clients come to trust that one alone, so it must be kept.
func NewIdentity(name string) (string, error) {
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
func New(identity string, admit Admit) (*Gateway, error) {
	certificate, err := tls.X509KeyPair([]byte(identity), []byte(identity))
	return &Gateway{certificate, admit}, err
}

// Certificate implements front.API.
func (g *Gateway) Certificate() *tls.Certificate { return &g.certificate }

// Kubeconfig reaches the gateway at the host and port that a browser asked for.
func (g *Gateway) Kubeconfig(r *http.Request, token string) ([]byte, error) {
	host := r.Host
	if _, _, err := net.SplitHostPort(host); err != nil && r.TLS == nil {
		host += ":80"
	}
	trusted, err := cert.EncodeCertificates(g.certificate.Leaf)
	if err != nil {
		return nil, err
	}
	return kubeconfig(&clientcmdapi.Cluster{Server: "https://" + host, TLSServerName: g.certificate.Leaf.DNSNames[0], CertificateAuthorityData: trusted}, token)
}

// ProxiedKubeconfig reaches it through the reverse proxy at that origin, whose certificate the learner's system must trust.
func ProxiedKubeconfig(origin, token string) ([]byte, error) {
	return kubeconfig(&clientcmdapi.Cluster{Server: origin + ProxyPath}, token)
}

func kubeconfig(server *clientcmdapi.Cluster, token string) ([]byte, error) {
	// Ours, so that merged with the learner's own it replaces nothing.
	const name = "kubedrome"
	return clientcmd.Write(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{name: server},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {Token: token}},
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name}},
		CurrentContext: name,
	})
}

func (g *Gateway) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	token := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
	upstream, err := g.admit(r.Context(), token)
	switch {
	case errors.Is(err, ErrUnknownToken):
		refuse(w, apierrors.NewUnauthorized(err.Error()))
	case err != nil:
		refuse(w, apierrors.NewServiceUnavailable(err.Error()))
	default:
		ctx, cut := context.WithCancel(r.Context())
		defer cut()
		go func() {
			defer cut()
			g.awaitEnd(ctx, upstream, token)
		}()
		upstream.proxy.ServeHTTP(w, r.WithContext(ctx))
	}
}

// awaitEnd returns when a watch or a stream must be cut: its cluster has gone, or its token no longer counts.
func (g *Gateway) awaitEnd(ctx context.Context, upstream *Upstream, token string) {
	for {
		select {
		case <-upstream.ended:
			return
		case <-ctx.Done():
			return
		case <-time.After(2 * time.Second):
		}
		asking, done := context.WithCancel(ctx)
		_, err := g.admit(asking, token)
		if done(); errors.Is(err, ErrUnknownToken) {
			return
		}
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
