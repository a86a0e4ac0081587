package e2e

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/security"
	"github.com/chromedp/chromedp"
	"k8s.io/client-go/util/cert"

	"github.com/kubedrome/kubedrome/internal/drive"
)

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	check(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// trustNew makes a certificate for the loopback address, which the site's clients then trust.
func (s *site) trustNew() (certFile, keyFile string) {
	s.t.Helper()
	chain, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	check(s.t, err)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(chain)
	s.transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}
	dir := s.t.TempDir()
	return write(s.t, filepath.Join(dir, "cert.pem"), string(chain)), write(s.t, filepath.Join(dir, "key.pem"), string(key))
}

// behindProxy starts nginx with the configuration in the docs, and returns its certificate's file.
func (s *site) behindProxy() string {
	s.t.Helper()
	nginx, err := exec.LookPath("nginx")
	if err != nil {
		nginx = "/usr/sbin/nginx"
	}
	docs, err := os.ReadFile("../docs/hosting.md")
	check(s.t, err)
	certFile, keyFile := s.trustNew()
	public, dir := freeAddress(s.t), s.t.TempDir()
	s.address, s.args = freeAddress(s.t), append(s.args, "--url", "https://"+public)
	server := strings.NewReplacer("listen 443", "listen "+public, "127.0.0.1:8080", s.address, "/etc/ssl/k8s.example.org.pem", certFile, "/etc/ssl/k8s.example.org.key", keyFile).
		Replace(string(regexp.MustCompile("(?s)```nginx\n(.*?)```").FindSubmatch(docs)[1]))
	var temps string
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		temps += fmt.Sprintf("%s_temp_path %s; ", kind, kind)
	}
	config := write(s.t, filepath.Join(dir, "nginx.conf"), "daemon off; master_process off; pid nginx.pid; events {} http { access_log off; "+temps+server+"}")
	var log bytes.Buffer
	cmd := exec.Command(nginx, "-p", dir, "-e", "stderr", "-c", config) //nolint:noctx // It must outlast the server's clean-up.
	cmd.Stderr = &log
	if err := cmd.Start(); err != nil {
		s.t.Fatalf(`%v; "make test-tools" installs it`, err)
	}
	s.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		if _ = cmd.Wait(); s.t.Failed() {
			s.t.Logf("nginx logged:\n%s", &log)
		}
	})
	check(s.t, drive.Until(patient(s.t), func() error {
		conn, err := new(net.Dialer).DialContext(s.t.Context(), "tcp", public)
		if err == nil {
			conn.Close()
		}
		return err
	}))
	return certFile
}

// openSecure is a browser that has been told to accept the certificate, signed in as that user.
func openSecure(t *testing.T, s *site, username string) *tab {
	t.Helper()
	blank := *s
	blank.Server = &drive.Server{Link: "about:blank"}
	b := open(t, &blank)
	_, err := chromedp.Call(b.ctx, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true})
	check(t, err)
	b.visit(s.URL)
	b.fill("username", username, "password", drive.Password)
	return b
}

func (s *site) wantSafeCookies() {
	s.t.Helper()
	cookies := s.stranger().signIn("admin", drive.Password).header.Values("Set-Cookie")
	wantEqual(s.t, "the number of cookies", len(cookies), 2)
	for _, cookie := range cookies {
		wantIn(s.t, cookie, "__Host-", "; Secure", "; HttpOnly", "; SameSite=Lax")
	}
}

func TestAClassWorksBehindNginx(t *testing.T) {
	t.Parallel()
	s := newClassSite(t)
	certFile := s.behindProxy()
	c := s.openClass()
	wantIn(t, c.link, c.URL+"/join/")
	c.wantSafeCookies()
	learner := c.join("learner")
	c.upload(append(make([]byte, 2<<20), zipOf(t, uploadable("large"))...)).want(t, http.StatusSeeOther)

	b := openSecure(t, s, "learner")
	b.start("dedicated-node")
	learner.attempt = "/attempts/1"
	b.run("k taint node worker-2 dedicated=batch:NoSchedule")
	b.see(status("tainted", "met"), "")

	watch := ownKubectl(t, learner.kubeconfig(), "get", "namespaces", "--watch", "-o", "name")
	watch.Env = append(watch.Env, "SSL_CERT_FILE="+certFile)
	seeNamespaceCome(t, watch, func() { b.run("k create namespace watched") })
	check(t, watch.Cancel())
	_ = watch.Wait()

	// The proxy answers 502 meanwhile, at which a browser gives a stream up.
	c.kill()
	b.see("#offline", "Lost contact")
	b.until(`performance.getEntriesByType("resource").some((e) => e.name.includes("/events") && e.responseStatus === 502)`, "true")
	c.up()
	b.awaitReconnection()
	b.run("k taint node worker-2 dedicated-")
	b.see(status("tainted", "unmet"), "")

	direct := c.stranger()
	direct.URL = "http://" + s.address
	direct.send("POST /signin", strings.NewReader("username=admin"), "Content-Type", "application/x-www-form-urlencoded", "X-Forwarded-For", "192.0.2.1, 192.0.2.2")
	c.send("POST /signin", strings.NewReader("username=learner"), "Content-Type", "application/x-www-form-urlencoded", "X-Forwarded-For", "192.0.2.3")
	c.awaitLog("learner=1 address=192.0.2.2", 1)
	c.awaitLog("outcome=wrong learner=2 address=127.0.0.1", 1)
}

func TestAClassServesItsOwnTLS(t *testing.T) {
	t.Parallel()
	s := newClassSite(t)
	certFile, keyFile := s.trustNew()
	s.args = append(s.args, "--tls-cert", certFile, "--tls-key", keyFile)
	c := s.openClass()
	c.wantSafeCookies()
	b := openSecure(t, s, "admin")
	b.start("playground")
	c.attempt = "/attempts/1"
	b.run("k create namespace made")
	b.shows("namespace/made created")
	wantIn(t, run(t, ownKubectl(t, c.kubeconfig(), "get", "namespaces")).stdout, "made")

	plain := c.stranger()
	plain.URL = "http://" + s.address
	wantEqual(t, "where plain HTTP leads", plain.send("GET /classes", nil).header.Get("Location"), c.URL+"/classes")
	plain.send("GET /healthz", nil).want(t, http.StatusOK)
	wantIn(t, kubedrome(t, "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--tls-cert", keyFile, "--tls-key", keyFile).stderr, "cannot use --tls-cert")
}

func TestAClassOnANetworkIsNeverPlainByDefault(t *testing.T) {
	t.Parallel()
	s := newClassSite(t)
	_, port, _ := net.SplitHostPort(freeAddress(t))
	cmd := command(t, nil, "--mode", "class", "--listen", ":"+port, "--data", s.data)
	output, err := cmd.StdoutPipe()
	check(t, err)
	cmd.Stderr = cmd.Stdout
	check(t, cmd.Start())
	var said string
	for lines := bufio.NewScanner(output); !strings.Contains(said, "/join/") && lines.Scan(); {
		said += lines.Text() + "\n"
	}
	// The fingerprint stands in for the check of a chain, as it does for a learner.
	conn, err := (&tls.Dialer{Config: &tls.Config{InsecureSkipVerify: true}}).DialContext(patient(t), "tcp", "127.0.0.1:"+port)
	check(t, err)
	wantIn(t, said, "\nhttps://", fmt.Sprintf("%x", sha256.Sum256(conn.(*tls.Conn).ConnectionState().PeerCertificates[0].Raw)))
	conn.Close()
	check(t, cmd.Cancel())
	_ = cmd.Wait()
}
