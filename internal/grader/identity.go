package grader

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"path"
	"slices"
	"strings"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// signsIn only reads the kubeconfig. Using it would run its plugins, and call its server.
func (e *evidence) signsIn(ctx context.Context, file, text string, want *mission.Identity) (finding, error) {
	name := "~/" + file
	config, err := clientcmd.Load([]byte(text))
	if err != nil {
		return unmet("%s is not a kubeconfig: %.200s.", name, err), nil
	}
	chosen := cmp.Or(want.Context, config.CurrentContext)
	entry := config.Contexts[chosen]
	switch {
	case entry == nil:
		return unmet("%s has no %s; it needs one that signs in as %s.", name, strings.TrimSpace("context "+chosen), want.User), nil
	case config.Clusters[entry.Cluster] == nil:
		return unmet("In %s, the context %s names the cluster %s, which is not there.", name, chosen, quote(entry.Cluster)), nil
	case config.AuthInfos[entry.AuthInfo] == nil:
		return unmet("In %s, the context %s names the user %s, who is not there.", name, chosen, quote(entry.AuthInfo)), nil
	}
	user, subject := config.AuthInfos[entry.AuthInfo], "In "+name+", the user "+entry.AuthInfo
	for _, part := range []struct {
		what, file string
		data       *[]byte
	}{{"certificate", user.ClientCertificate, &user.ClientCertificateData}, {"key", user.ClientKey, &user.ClientKeyData}} {
		if (part.file == "") == (len(*part.data) == 0) {
			return unmet("%s needs one client %s, as data or as a file.", subject, part.what), nil
		} else if part.file == "" {
			continue
		} else if !path.IsAbs(part.file) {
			part.file = path.Join(path.Dir(file), part.file)
		}
		if *part.data, err = e.readAlso(ctx, part.file); err != nil {
			return finding{}, err
		} else if len(*part.data) == 0 {
			return unmet("%s has its %s in %s, which is empty or no file in the home folder.", subject, part.what, quote(part.file)), nil
		}
	}
	pair, err := tls.X509KeyPair(user.ClientCertificateData, user.ClientKeyData)
	if err != nil {
		return unmet("%s has a certificate and a key that do not work together: %v.", subject, err), nil
	}
	return e.certifies(subject, pair.Leaf, want), nil
}

// readAlso reads a file that the mission does not name, and so that nothing watches.
func (e *evidence) readAlso(ctx context.Context, file string) ([]byte, error) {
	e.polled = true
	ctx, cancel := context.WithTimeout(ctx, gradeLimit/3)
	defer cancel()
	files, err := e.home.ReadFiles(ctx, []string{file})
	if err != nil {
		return nil, errNoHome
	}
	return []byte(files[file].Text), nil
}

func (e *evidence) certifies(subject string, leaf *x509.Certificate, want *mission.Identity) finding {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(e.cluster.Learner().CA)
	_, err := leaf.Verify(x509.VerifyOptions{Roots: roots, KeyUsages: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}})
	groups := slices.Sorted(slices.Values(leaf.Subject.Organization))
	_, invalid := errors.AsType[x509.CertificateInvalidError](err)
	switch {
	case invalid:
		return unmet("%s has a certificate that has expired, or is not for a client; it needs one with the usage client auth.", subject)
	case err != nil:
		return unmet("%s has a certificate from %s; it needs one that this cluster has signed.", subject, quote(leaf.Issuer.String()))
	case leaf.Subject.CommonName != want.User:
		return unmet("%s has a certificate for %s; it needs one for %s.", subject, quote(leaf.Subject.CommonName), want.User)
	case !slices.Equal(groups, slices.Sorted(slices.Values(want.Groups))):
		return unmet("%s has a certificate with the groups %v; it needs %v.", subject, groups, want.Groups)
	}
	return met("%s signs in as %s.", subject, want.User)
}
