package e2e

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/coder/websocket"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/jail"
)

// class is a server in class mode, signed in as its admin, who has made one class.
type class struct {
	*site
	path, link string
	accounts   int
}

// newClassSite does not start the server.
func newClassSite(t *testing.T, args ...string) *site {
	t.Helper()
	if _, err := jail.FindShared(t.Context()); err != nil {
		t.Skipf("a class cannot run on this machine: %v", err)
	}
	s := newSite(t)
	s.args = append([]string{"--mode", "class"}, args...)
	return s
}

func serveClass(t *testing.T, args ...string) *class {
	t.Helper()
	return newClassSite(t, args...).openClass()
}

func (s *site) openClass() *class {
	s.t.Helper()
	s.up()
	check(s.t, s.Enrol(patient(s.t), s.Link, "The Admin", "admin"))
	path, link, err := s.NewClass(patient(s.t), "Scheduling 101")
	check(s.t, err)
	return &class{site: s, path: path, link: link, accounts: 1}
}

// stranger is another browser, with no cookies.
func (s *site) stranger() *site {
	other := *s
	other.Server, other.attempt = s.Stranger(), ""
	return &other
}

// enrol makes an account by that link. Its name is its username, capitalised.
func (c *class) enrol(link, username string) *site {
	c.t.Helper()
	other := c.stranger()
	check(c.t, other.Enrol(patient(c.t), link, heading(username), username))
	c.accounts++
	other.learner = c.accounts
	return other
}

func heading(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func (c *class) join(username string) *site {
	c.t.Helper()
	return c.enrol(c.link, username)
}

func (c *class) instructor(username string) *site {
	c.t.Helper()
	return c.enrol(c.post("/invitations", nil).Words("#invitations li:last-child .shareable"), username)
}

// member is the path of the instructor's page about a learner.
func (c *class) member(learner *site) string {
	return fmt.Sprintf("%s/learners/%d", c.path, learner.learner)
}

func (c *class) work(learner *site) string { return c.member(learner) + learner.attempt }

func (s *site) person() string { return fmt.Sprint("/people/", s.learner) }

// reply is an answer as it came, with no redirect followed.
type reply struct {
	status int
	header http.Header
	body   string
}

// send takes a route such as "GET /", and pairs of a header's name and value. It reads no stream.
func (s *site) send(route string, body io.Reader, headers ...string) reply {
	s.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(patient(s.t), method, s.URL+path, body)
	check(s.t, err)
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	client := *s.Client
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := client.Do(request)
	check(s.t, err)
	defer response.Body.Close()
	var text []byte
	if response.StatusCode != http.StatusSwitchingProtocols && response.Header.Get("Content-Type") != "text/event-stream" {
		text, err = io.ReadAll(response.Body)
		check(s.t, err)
	}
	return reply{response.StatusCode, response.Header, string(text)}
}

// form takes pairs of a field's name and value.
func (s *site) form(path string, fields ...string) reply {
	s.t.Helper()
	return s.send("POST "+path, strings.NewReader(values(fields...).Encode()), "Content-Type", "application/x-www-form-urlencoded")
}

func values(fields ...string) url.Values {
	all := url.Values{}
	for pair := range slices.Chunk(fields, 2) {
		all.Add(pair[0], pair[1])
	}
	return all
}

func (s *site) signIn(username, password string) reply {
	s.t.Helper()
	return s.form("/signin", "username", username, "password", password)
}

func (r reply) want(t *testing.T, status int, words ...string) {
	t.Helper()
	if r.status != status {
		t.Errorf("the status is %d, want %d:\n%s", r.status, status, r.body)
	}
	wantIn(t, r.body, words...)
}

func pathOf(t *testing.T, link string) string {
	t.Helper()
	address, err := url.Parse(link)
	check(t, err)
	return address.Path
}

func zipOf(t *testing.T, files map[string]string) []byte {
	t.Helper()
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := writer.Create(name)
		check(t, err)
		_, err = io.WriteString(file, files[name])
		check(t, err)
	}
	check(t, writer.Close())
	return archive.Bytes()
}

// uploadable is a mission that passes lint.
func uploadable(id string) map[string]string {
	return map[string]string{
		id + "/mission.yaml": strings.Replace(smallMission, "my-own", id, 1) + "exam: true\nanswers:\n  - {name: right, run: 'k taint node worker-1 mine=yes:NoSchedule # private-answer', passes: true}\n",
		id + "/brief.md":     "Taint worker-1 with `mine=yes:NoSchedule`.\n",
	}
}

func (s *site) upload(archive []byte) reply {
	s.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("zip", "missions.zip")
	check(s.t, err)
	_, err = file.Write(archive)
	check(s.t, err)
	check(s.t, form.Close())
	return s.send("POST /uploads", &body, "Content-Type", form.FormDataContentType())
}

// socket opens a WebSocket, and reads its first message.
func (s *site) socket(path string) *websocket.Conn {
	s.t.Helper()
	conn, _, err := websocket.Dial(patient(s.t), s.URL+path, &websocket.DialOptions{HTTPClient: s.Client}) //nolint:bodyclose // Dial owns the body.
	check(s.t, err)
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	_, _, err = conn.Read(patient(s.t))
	check(s.t, err)
	return conn
}

// awaitCut returns once the server has closed the socket.
func awaitCut(t *testing.T, conn *websocket.Conn) {
	t.Helper()
	ctx := patient(t)
	for _, _, err := conn.Read(ctx); err == nil; _, _, err = conn.Read(ctx) {
	}
	check(t, context.Cause(ctx))
}

// awaitWords reloads a page until the element has those words.
func (s *site) awaitWords(path, selector, words string) {
	s.t.Helper()
	check(s.t, drive.Until(patient(s.t), func() error {
		if got := s.get(path).Words(selector); !strings.Contains(got, words) {
			return fmt.Errorf("want %q in %s of %s, and it has: %s", words, selector, path, got)
		}
		return nil
	}))
}

func (s *site) sandbox(name string) string {
	return filepath.Join(s.data, "sandboxes", fmt.Sprint(s.learner), name)
}

func (b *tab) visit(link string) {
	b.t.Helper()
	b.do(chromedp.Navigate(link))
}

// fill types in fields, given as pairs of a name and a value, and presses Enter in the last.
func (b *tab) fill(fields ...string) {
	b.t.Helper()
	for pair := range slices.Chunk(fields, 2) {
		b.click("input[name=" + pair[0] + "]:not([hidden])")
		b.js("document.activeElement.select()")
		b.paste(pair[1])
	}
	b.keys("\r")
}
