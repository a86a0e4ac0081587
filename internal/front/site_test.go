package front

import (
	"net"
	"net/netip"
	"testing"
)

func TestWhoSpeaksTLS(t *testing.T) {
	for _, c := range []struct {
		listen, url  string
		class        bool
		want         string
		tls, proxied bool
	}{
		{"127.0.0.1:8080", "", true, "http://127.0.0.1:8080", false, false},
		{"192.0.2.1:8443", "", true, "https://192.0.2.1:8443", true, false},
		{"0.0.0.0:8443", "https://K8s.example.org:8443/", true, "https://k8s.example.org:8443", true, false},
		{"0.0.0.0:443", "https://k8s.example.org:443", true, "https://k8s.example.org", true, false},
		{"0.0.0.0:8080", "https://k8s.example.org", true, "https://k8s.example.org", false, true},
		{"127.0.0.1:8443", "https://k8s.example.org:8443", true, "https://k8s.example.org:8443", false, true},
		{"0.0.0.0:8080", "http://k8s.example.org:8080", true, "http://k8s.example.org:8080", false, false},
		{"0.0.0.0:8080", "", false, "http://127.0.0.1:8080", false, false},
	} {
		site, err := NewSite(Options{Listen: c.listen, URL: c.url, Shared: c.class}, net.TCPAddrFromAddrPort(netip.MustParseAddrPort(c.listen)))
		if err != nil || site.URL.String() != c.want || site.TLS != c.tls || site.Proxied() != c.proxied {
			t.Errorf("%+v gives %+v, %v", c, site, err)
		}
	}
}
