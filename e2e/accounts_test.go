package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/oauth2-proxy/mockoidc"

	"github.com/kubedrome/kubedrome/internal/drive"
)

func TestASoloFolderBecomesAClassWithItsProgress(t *testing.T) {
	t.Parallel()
	class := newClassSite(t)
	s := serve(t)
	s.start("wrong-effect")
	s.sh("echo mine >notes\n" + solution(t, "wrong-effect"))
	s.submit()
	s.start("playground")
	s.sh("k create namespace kept")
	owner, ownersLink := s.Server, strings.TrimPrefix(s.Link, s.URL)
	s.interrupt()

	s.args = class.args
	s.up()
	first := s.Link
	s.interrupt()
	s.up()
	s.send("GET "+pathOf(t, first), nil).want(t, http.StatusGone)
	page, err := owner.Get(patient(t), ownersLink)
	check(t, err)
	wantEqual(t, "what the solo link gives", page.Words("h1"), "Sign in")
	s.send("GET /", nil).want(t, http.StatusUnauthorized)
	s.signIn("owner", "").want(t, http.StatusUnauthorized)

	check(t, s.Enrol(patient(t), s.Link, "The Admin", "admin"))
	wantIn(t, fmt.Sprint(s.stranger().Enrol(patient(t), s.Link, "Another", "another")), "has been used")
	wantIn(t, s.get("/").Words("#mission-wrong-effect"), "Passed")
	s.await(drive.Ready)
	wantEqual(t, "the work", s.sh("cat notes; echo more >>notes; k get ns kept -o name"), "mine\nnamespace/kept")

	s.interrupt()
	wantIn(t, kubedrome(t, "--listen", "127.0.0.1:0", "--data", s.data).stderr, "start with --mode class")
	s.up()
	wantEqual(t, "the link once there is an admin", s.Link, s.URL+"/signin")
}

func TestJoinLinksExpireAndCanBeRevoked(t *testing.T) {
	t.Parallel()
	c := serveClass(t)
	early := c.join("early")
	for _, bad := range []struct{ name, username, password, fault string }{
		{"A", "a", "too short", "from 10 to 200 characters"},
		{"A", "a b", drive.Password, "no space"},
		{"A", " EARLY ", drive.Password, "is taken"},
		{" ", "a", drive.Password, "A name has"},
		{"A\u202eB", "a", drive.Password, "no invisible ones"},
	} {
		c.stranger().form(pathOf(t, c.link), "name", bad.name, "username", bad.username, "password", bad.password).want(t, http.StatusConflict, bad.fault)
	}
	c.stranger().form(pathOf(t, c.link), "name", strings.Repeat("x", 1<<20)).want(t, http.StatusRequestEntityTooLarge)
	// An accent is the same whether it was typed whole or in parts.
	c.stranger().form(pathOf(t, c.link), "name", "É", "username", "\u00c9", "password", "long enough \u00e9").want(t, http.StatusSeeOther)
	c.stranger().signIn("e\u0301", "long enough e\u0301").want(t, http.StatusSeeOther)

	c.post(c.path+"/links/2/revoke", nil)
	c.stranger().send("GET "+pathOf(t, c.link), nil).want(t, http.StatusGone, "revoked")
	c.stranger().form(pathOf(t, c.link), "name", "Late", "username", "late", "password", drive.Password).want(t, http.StatusGone)
	early.send("GET /", nil).want(t, http.StatusOK)

	brief := pathOf(t, c.post(c.path+"/links", values("life", "3s")).Words("#links .shareable"))
	check(t, drive.Until(patient(t), func() error {
		if got := c.send("GET "+brief, nil); got.status != http.StatusGone {
			return fmt.Errorf("the link still gives %d", got.status)
		}
		return nil
	}))
}

func TestGuessesAreLimitedAndLockNoClassOut(t *testing.T) {
	t.Parallel()
	c := serveClass(t, "--log-format", "json")
	victim := c.join("victim")
	c.join("neighbour")
	victim.post("/signout", nil)
	// All of this comes from one address.
	for _, username := range []string{"victim", "nobody"} {
		for range 10 {
			c.stranger().signIn(username, "a wrong guess").want(t, http.StatusUnauthorized, "do not match")
		}
		c.stranger().signIn(username, drive.Password).want(t, http.StatusTooManyRequests)
	}
	for i := range 60 {
		c.stranger().signIn(fmt.Sprint("mistyped", i), "a wrong guess").want(t, http.StatusUnauthorized)
	}
	for range 30 {
		c.stranger().signIn("neighbour", drive.Password).want(t, http.StatusSeeOther)
	}
	got := victim.signIn("victim", drive.Password)
	got.want(t, http.StatusSeeOther)
	for _, cookie := range got.header.Values("Set-Cookie") {
		wantIn(t, cookie, "HttpOnly", "SameSite=Lax")
	}

	secrets := []string{drive.Password, "a wrong guess", "mistyped", pathOf(t, c.link), pathOf(t, c.Link)}
	for _, cookie := range victim.Client.Jar.Cookies(&url.URL{Scheme: "http", Host: "127.0.0.1"}) {
		secrets = append(secrets, cookie.Value)
	}
	c.interrupt()
	wantIn(t, c.Log(), `"msg":"refused a sign-in","outcome":"throttled","learner":2,"address":"127.0.0.1"}`)
	for line := range strings.Lines(c.Log()) {
		wantEqual(t, "that this is JSON: "+line, json.Valid([]byte(line)), true)
	}
	for _, secret := range secrets {
		wantEqual(t, "that the log has "+secret, strings.Contains(c.Log(), secret), false)
	}
}

func TestAResetOrAChangeOfPasswordEndsWhatTheOldOneLetIn(t *testing.T) {
	t.Parallel()
	c := serveClass(t)
	teacher := c.instructor("teacher")
	path, link, err := teacher.NewClass(patient(t), "Theirs")
	check(t, err)
	learner := c.enrol(link, "learner")
	learner.start("playground")
	shell, config := learner.socket("/terminals/1"), learner.kubeconfig()
	watch := ownKubectl(t, config, "get", "--raw", "/api/v1/namespaces?watch")
	events, err := watch.StdoutPipe()
	check(t, err)
	check(t, watch.Start())
	_, err = events.Read(make([]byte, 1))
	check(t, err)

	reset := pathOf(t, teacher.post(learner.person()+"/reset-link", nil).Words(".shareable"))
	again := learner.stranger()
	again.form(reset, "name", "Another", "username", "another", "password", "short").want(t, http.StatusConflict)
	again.form(reset, "password", "a brand new password").want(t, http.StatusSeeOther)
	awaitCut(t, shell)
	_, _ = io.Copy(io.Discard, events)
	if _ = watch.Wait(); !watch.ProcessState.Exited() {
		t.Error("the watch outlived the password")
	}
	learner.send("GET /", nil).want(t, http.StatusUnauthorized)
	wantIn(t, run(t, ownKubectl(t, config, "get", "nodes")).stderr, "must be logged in")
	learner.signIn("learner", drive.Password).want(t, http.StatusUnauthorized)
	learner.form(reset, "password", "a third password").want(t, http.StatusGone)

	learner.signIn("learner", "a brand new password").want(t, http.StatusSeeOther)
	again.form("/account", "old", "not the password", "password", "a third password").want(t, http.StatusConflict, "not your present password")
	again.form("/account", "old", "a brand new password", "password", "a third password").want(t, http.StatusSeeOther)
	learner.send("GET /", nil).want(t, http.StatusUnauthorized)
	again.attempt = learner.attempt
	shell, watching := again.socket("/terminals/1"), teacher.socket(path+"/learners/3"+learner.attempt+"/terminals/1")
	again.post("/signout", nil)
	awaitCut(t, shell)

	// An instructor gains no role through someone in their class.
	held := pathOf(t, teacher.post(learner.person()+"/reset-link", nil).Words(".shareable"))
	c.post(learner.person()+"/role", values("role", "admin"))
	teacher.form(held, "password", "a stolen password").want(t, http.StatusGone)
	teacher.form(learner.person()+"/reset-link").want(t, http.StatusNotFound)
	teacher.form(learner.person()+"/delete").want(t, http.StatusNotFound)
	c.post(teacher.person()+"/role", values("role", "learner"))
	awaitCut(t, watching)
	// Nor does an admin get back in by a link from before they were demoted.
	learner.signIn("learner", "a third password")
	held = pathOf(t, learner.post("/people/1/reset-link", nil).Words(".shareable"))
	c.post(learner.person()+"/role", values("role", "instructor"))
	learner.form(held, "password", "a stolen password").want(t, http.StatusGone)
	c.form("/people/1/role", "role", "learner").want(t, http.StatusNotFound)

	got := kubedrome(t, "reset-link", "Admin", "--data", c.data)
	c.stranger().form(pathOf(t, strings.TrimSpace(got.stdout)), "password", "the admin's new one").want(t, http.StatusSeeOther)
	wantIn(t, kubedrome(t, "reset-link", "nobody", "--data", c.data).stderr, `no account with a password has the username "nobody"`)
}

func TestSingleSignOn(t *testing.T) {
	t.Parallel()
	provider, err := mockoidc.Run()
	check(t, err)
	t.Cleanup(func() { check(t, provider.Shutdown()) })
	s := newClassSite(t, "--oidc-issuer", provider.Issuer(), "--oidc-client-id", provider.ClientID)
	s.env = []string{"KUBEDROME_OIDC_CLIENT_SECRET=" + provider.ClientSecret}
	c := s.openClass()
	user := &mockoidc.MockUser{Subject: "first", Email: "Learner@example.org"}

	provider.QueueUser(user)
	b := open(t, s)
	b.visit(c.URL)
	b.click("#single-sign-on")
	b.see("h1", "You have no account here yet")
	provider.QueueUser(user)
	b.visit(c.link)
	b.inspect("join-by-provider")
	b.click("#single-sign-on")
	b.see("#me", "learner@example.org")
	wantIn(t, c.get(c.path+"/learners").Words("#roster"), "learner@example.org")
	c.form("/people/2/reset-link").want(t, http.StatusConflict, "has no password here")
	c.stranger().signIn("learner@example.org", "").want(t, http.StatusUnauthorized)
	b.click("#sign-out")
	provider.QueueUser(user)
	b.click("#single-sign-on")
	b.see("#me", "learner@example.org")

	// begin stops short of our callback. alter may change what the provider is asked.
	begin := func(who *site, as *mockoidc.MockUser, alter func(url.Values)) string {
		to, err := url.Parse(who.send("GET /oidc/start", nil).header.Get("Location"))
		check(t, err)
		query := to.Query()
		wantEqual(t, "the PKCE method", query.Get("code_challenge_method"), "S256")
		alter(query)
		provider.QueueUser(as)
		there := who.stranger()
		there.URL = "http://" + to.Host
		return "GET " + strings.TrimPrefix(there.send("GET "+to.Path+"?"+query.Encode(), nil).header.Get("Location"), c.URL)
	}
	asIs := func(url.Values) {}
	other := c.stranger()
	callback := begin(other, user, asIs)
	c.stranger().send(callback, nil).want(t, http.StatusConflict, "did not begin in this browser")
	other.send(callback, nil).want(t, http.StatusSeeOther)
	other.send(callback, nil).want(t, http.StatusConflict)
	other = c.stranger()
	other.send(begin(other, user, func(q url.Values) { q.Set("nonce", "another") }), nil).want(t, http.StatusConflict, "did not work")
	// The same address under another subject is someone else.
	other.send(begin(other, &mockoidc.MockUser{Subject: "second", Email: user.Email}, asIs), nil).want(t, http.StatusConflict, "no account")
	provider.FastForward(-time.Hour)
	other.send(begin(other, user, asIs), nil).want(t, http.StatusConflict, "did not work")
	other.send("GET /", nil).want(t, http.StatusUnauthorized)
	wantIn(t, c.Log(), "another nonce", "token is expired")
	wantEqual(t, "that the log has the client's secret", strings.Contains(c.Log(), provider.ClientSecret), false)
}
