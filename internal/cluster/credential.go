package cluster

import (
	"k8s.io/client-go/rest"
)

// Credential is a client certificate and the authority to trust, in PEM.
type Credential struct {
	CA   []byte `json:"ca"`
	Cert []byte `json:"cert"`
	Key  []byte `json:"key"`
}

// Config reaches the cluster at server.
func (c Credential) Config(server string) *rest.Config {
	return &rest.Config{
		Host:   server,
		CAData: c.CA, CertData: c.Cert, KeyData: c.Key,
		QPS:                -1,
		DisableCompression: true,
		WarningHandler:     rest.NoWarnings{},
	}
}
