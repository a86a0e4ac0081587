package drive

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"
)

// Server is a running "kubedrome serve", and one browser's cookies.
type Server struct {
	// Link is the sign-in link that it printed, and URL its origin.
	Link, URL string
	Client    *http.Client
	Began     time.Time

	cmd *exec.Cmd
	log *transcript
}

// Serve starts cmd, which must serve, and opens its link. transport is nil for the default one.
func Serve(ctx context.Context, cmd *exec.Cmd, transport http.RoundTripper) (*Server, error) {
	s := &Server{Began: time.Now(), cmd: cmd, log: &transcript{}}
	cmd.Stderr = s.log
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	s.Link = strings.TrimSpace(line)
	link, err := url.Parse(s.Link)
	if err != nil || link.Host == "" {
		_ = s.End(os.Kill)
		return nil, fmt.Errorf("the server printed %q in place of a link, and logged: %s", line, s.log)
	}
	s.URL, s.Client = link.Scheme+"://"+link.Host, newClient(transport)
	// Asked for as a page, which during an exam leads there.
	response, err := s.open(ctx, http.MethodGet, link.RequestURI(), nil, "text/html")
	if err != nil {
		_ = s.End(os.Interrupt)
		return nil, err
	}
	return s, response.Body.Close()
}

// At is a server that runs elsewhere, so it has no process and no log here.
func At(url string) *Server { return &Server{URL: url, Client: newClient(nil)} }

func newClient(transport http.RoundTripper) *http.Client {
	jar, _ := cookiejar.New(nil) // It cannot fail with no options.
	return &http.Client{Jar: jar, Transport: transport}
}

// Stranger is the same server, to a browser with no cookies.
func (s *Server) Stranger() *Server {
	other := *s
	other.Client = newClient(s.Client.Transport)
	return &other
}

// PID is the server's process id.
func (s *Server) PID() int { return s.cmd.Process.Pid }

// Log is what the server has written to standard error.
func (s *Server) Log() string { return s.log.String() }

// End signals the server and waits for it. One that has ended is left alone.
func (s *Server) End(signal os.Signal) error {
	if s.cmd.ProcessState != nil {
		return nil
	}
	if err := s.cmd.Process.Signal(signal); err != nil {
		return err
	}
	return s.cmd.Wait()
}

// Page is a page, or the parts of one that an event carried.
type Page struct {
	*goquery.Document
	// Path is where the redirects ended.
	Path string
}

// Has reports whether any element matches the CSS selector.
func (p Page) Has(selector string) bool { return p.Find(selector).Length() > 0 }

// Words returns the text of the elements that match, with white space collapsed.
func (p Page) Words(selector string) string {
	return strings.Join(strings.Fields(p.Find(selector).Text()), " ")
}

// Get loads a page.
func (s *Server) Get(ctx context.Context, path string) (Page, error) {
	return s.send(ctx, http.MethodGet, path, nil)
}

// Post sends a form, or presses a button.
func (s *Server) Post(ctx context.Context, path string, form url.Values) (Page, error) {
	return s.send(ctx, http.MethodPost, path, form)
}

// Fetch returns a page or a download as it comes.
func (s *Server) Fetch(ctx context.Context, path string) ([]byte, error) {
	response, err := s.open(ctx, http.MethodGet, path, nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}

// Follow reads a stream to its end, and keeps none of it.
func (s *Server) Follow(ctx context.Context, path string) error {
	response, err := s.open(ctx, http.MethodGet, path, nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return err
}

func (s *Server) send(ctx context.Context, method, path string, form url.Values) (Page, error) {
	response, err := s.open(ctx, method, path, form)
	if err != nil {
		return Page{}, err
	}
	defer response.Body.Close()
	document, err := goquery.NewDocumentFromReader(response.Body)
	return Page{Document: document, Path: response.Request.URL.Path}, err
}

func (s *Server) open(ctx context.Context, method, path string, form url.Values, accept ...string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, s.URL+path, strings.NewReader(form.Encode()))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header["Accept"] = accept
	response, err := s.Client.Do(request)
	if err != nil || response.StatusCode < http.StatusBadRequest {
		return response, err
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return nil, fmt.Errorf("%s %s: %s: %s", method, path, response.Status, body)
}
