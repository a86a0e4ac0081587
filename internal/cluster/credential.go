package cluster

import (
	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// Credential is a client certificate and the authority to trust, in PEM.
type Credential struct {
	CA   []byte `json:"ca"`
	Cert []byte `json:"cert"`
	Key  []byte `json:"key"`
}

// Kubeconfig reaches the cluster at server, with kubeadm's names for things.
func (c Credential) Kubeconfig(cluster, user, server string) clientcmdapi.Config {
	context := user + "@" + cluster
	return clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{cluster: {Server: server, CertificateAuthorityData: c.CA}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{user: {ClientCertificateData: c.Cert, ClientKeyData: c.Key}},
		Contexts:       map[string]*clientcmdapi.Context{context: {Cluster: cluster, AuthInfo: user}},
		CurrentContext: context,
	}
}

// Config reaches the cluster at server.
func (c Credential) Config(server string) *rest.Config {
	return &rest.Config{
		Host:               server,
		TLSClientConfig:    rest.TLSClientConfig{CAData: c.CA, CertData: c.Cert, KeyData: c.Key},
		QPS:                -1,
		DisableCompression: true,
		WarningHandler:     rest.NoWarnings{},
	}
}
