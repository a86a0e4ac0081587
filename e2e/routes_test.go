package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"

	"github.com/kubedrome/kubedrome/internal/account"
	"github.com/kubedrome/kubedrome/internal/classroom"
	"github.com/kubedrome/kubedrome/internal/front"
	"github.com/kubedrome/kubedrome/web"
)

// audience is who may use a route, when its path names the owner's attempt and the teacher's class and upload.
type audience string

const (
	anyone      audience = "stranger owner examinee classmate teacher colleague admin"
	members     audience = "owner examinee classmate teacher colleague admin"
	theOwner    audience = "owner"
	theExaminee audience = "examinee"
	teachers    audience = "teacher colleague admin"
	theTeacher  audience = "teacher admin"
	theAdmin    audience = "admin"
	tokenHolder audience = ""
)

const (
	work  = "/classes/{class}/learners/{learner}/attempts/{attempt}"
	paper = "/classes/{class}/exams/{paper}"
)

// routeTable must have every route. They are tried in this order, so those that destroy come last.
var routeTable = []struct {
	who    audience
	routes []string
}{
	{anyone, []string{"GET /healthz", "GET /static/*", "GET /static/fonts/*", "GET /signin", "POST /signin", "GET /join/{token}", "POST /join/{token}", "GET /oidc/start", "GET /oidc/callback"}},
	{tokenHolder, []string{"* /kube/*"}},
	{members, []string{"GET /", "GET /attempts", "GET /account", "POST /account", "GET /terminals", "GET /terminals/{terminal}"}},
	{theOwner, []string{"GET /attempts/{attempt}", "GET /attempts/{attempt}/events", "GET /attempts/{attempt}/why", "GET /attempts/{attempt}/what-if",
		"GET /attempts/{attempt}/timeline", "GET /attempts/{attempt}/kubeconfig", "POST /attempts/{attempt}/solution", "POST /attempts/{attempt}/dismiss",
		"POST /attempts/{attempt}/hints/{check}/{number}", "POST /attempts/{attempt}/answers/{check}"}},
	{members, []string{"GET /exams", "POST /exams", "POST /papers/{paper}/sit"}},
	{theExaminee, []string{"GET /exams/{exam}", "GET /exams/{exam}/events", "GET /exams/{exam}/report/events", "POST /exams/{exam}/tasks/{task}/turn", "POST /exams/{exam}/tasks/{task}/flag",
		"POST /exams/{exam}/tasks/{task}/unflag", "POST /exams/{exam}/tasks/{task}/start-over", "POST /exams/{exam}/dismiss", "POST /exams/{exam}/cancel", "POST /exams/{exam}/finish",
		"POST /exams/{exam}/check-again"}},
	{theTeacher, []string{"GET /classes/{class}/exams", "POST /classes/{class}/exams", "GET " + paper, "GET " + paper + "/events", "GET " + paper + "/scores.csv", "POST " + paper + "/close",
		"POST " + paper + "/open", "GET " + paper + "/learners/{learner}", "POST " + paper + "/learners/{learner}/time", "POST " + paper + "/learners/{learner}/check-again"}},
	{teachers, []string{"GET /classes", "POST /classes", "GET /uploads", "POST /uploads"}},
	{theTeacher, []string{"GET /uploads/{mission}", "GET /classes/{class}", "GET /classes/{class}/events", "GET /classes/{class}/results.csv", "GET /classes/{class}/results.json",
		"GET /classes/{class}/assignments", "POST /classes/{class}/assignments", "POST /classes/{class}/assignments/{mission}/delete",
		"POST /classes/{class}/assignments/{mission}/warm", "GET /classes/{class}/learners",
		"POST /classes/{class}/links", "POST /classes/{class}/links/{link}/revoke", "POST /classes/{class}/rename", "GET /classes/{class}/learners/{learner}",
		"GET " + work, "GET " + work + "/events", "GET " + work + "/terminals", "GET " + work + "/terminals/{terminal}", "POST " + work + "/reset", "POST /people/{learner}/reset-link"}},
	{theAdmin, []string{"GET /people", "POST /people/{learner}/role", "POST /invitations", "POST /invitations/{link}/revoke"}},
	{theOwner, []string{"POST /attempts/{attempt}/restart", "POST /attempts/{attempt}/reset", "POST /attempts/{attempt}/submit", "POST /attempts/{attempt}/leave"}},
	{members, []string{"DELETE /terminals/{terminal}", "POST /missions/{mission}/start"}},
	{theTeacher, []string{"POST /uploads/{mission}/delete", "POST /classes/{class}/learners/{learner}/remove", "POST /people/{learner}/delete", "POST /classes/{class}/delete"}},
	{members, []string{"POST /signout"}},
}

// allRoutes walks a router that has every optional part.
func allRoutes(t *testing.T) (routes []string) {
	t.Helper()
	router := web.Handler(web.Options{
		Site:   &front.Site{URL: &url.URL{Scheme: "https", Host: "localhost"}},
		School: &classroom.School{Accounts: &account.Accounts{Provider: &account.Provider{}}},
	})
	check(t, chi.Walk(router, func(method, route string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		if route == "/kube/*" {
			method = "*"
		}
		routes = append(routes, method+" "+route)
		return nil
	}))
	return slices.Compact(slices.Sorted(slices.Values(routes)))
}

func TestEveryRouteChecksWhoAsks(t *testing.T) {
	t.Parallel()
	var listed []string
	for _, row := range routeTable {
		listed = append(listed, row.routes...)
	}
	if routes := allRoutes(t); !slices.Equal(routes, slices.Sorted(slices.Values(listed))) {
		t.Fatalf("the table must have each route once. It lacks %v", slices.DeleteFunc(routes, func(r string) bool { return slices.Contains(listed, r) }))
	}

	// Nothing answers at the issuer. Only behind a proxy is every route there.
	s := newClassSite(t, "--oidc-issuer", "http://127.0.0.1:1", "--oidc-client-id", "id")
	s.behindProxy()
	c := s.openClass()
	teacher, colleague := c.instructor("teacher"), c.instructor("colleague")
	path, link, err := teacher.NewClass(patient(t), "Theirs")
	check(t, err)
	theirs, theirLink, err := colleague.NewClass(patient(t), "Another")
	check(t, err)
	owner, classmate, outsider := c.enrol(link, "owner"), c.enrol(link, "classmate"), c.enrol(theirLink, "outsider")
	teacher.upload(zipOf(t, uploadable("private"))).want(t, http.StatusSeeOther)
	owner.start("dedicated-node")
	owner.sh("touch owners-file")
	classmate.send("GET /terminals", nil).want(t, http.StatusConflict, "no attempt is open")
	classmate.start("playground")
	wantEqual(t, "a classmate's files", classmate.sh("ls"), "")

	examinee := c.enrol(link, "examinee")
	set := teacher.post(path+"/exams", values("form", "short", "private", "on")).Path
	examinee.sit(set).finish()
	colleague.send("GET "+theirs+"/exams/1", nil).want(t, http.StatusNotFound)
	outsider.form("/papers/1/sit").want(t, http.StatusConflict, "not open to you")
	teacher.post(set+"/close", nil)

	fill := strings.NewReplacer("{exam}", "1", "{paper}", "1", "{task}", "1", "{attempt}", strings.TrimPrefix(owner.attempt, "/attempts/"), "/classes/{class}", path, "{learner}", fmt.Sprint(owner.learner),
		"/missions/{mission}", "/missions/playground", "{mission}", "private", "{terminal}", "1", "{check}", "pinned", "{number}", "1", "{link}", "999", "{token}", "none",
		"* /kube/*", "GET /kube/api", "fonts/*", "fonts/jetbrains-mono.LICENSE", "static/*", "static/dom.js").Replace
	// An id that is right for the caller does not vouch for the one after it.
	for _, mixed := range []string{theirs + fmt.Sprint("/learners/", owner.learner), theirs + fmt.Sprint("/learners/", outsider.learner) + owner.attempt} {
		colleague.send("GET "+mixed, nil).want(t, http.StatusNotFound)
	}
	colleague.form(theirs+"/links/5/revoke").want(t, http.StatusSeeOther)
	wantIn(t, teacher.get(path).Words("#join"), pathOf(t, link))

	people := map[string]*site{"stranger": c.stranger(), "owner": owner, "examinee": examinee, "classmate": classmate, "teacher": teacher, "colleague": colleague, "admin": c.site}
	for _, row := range routeTable {
		allowed := strings.Fields(string(row.who))
		for _, route := range row.routes {
			headers := []string{"Origin", c.URL}
			if strings.HasSuffix(route, "{terminal}") && strings.HasPrefix(route, "GET") {
				headers = append(headers, "Connection", "Upgrade", "Upgrade", "websocket", "Sec-Websocket-Version", "13", "Sec-Websocket-Key", "AAAAAAAAAAAAAAAAAAAAAA==")
			}
			for name, person := range people {
				want := http.StatusNotFound
				if name == "stranger" || row.who == tokenHolder {
					want = http.StatusUnauthorized
				}
				if !slices.Contains(allowed, name) {
					wantEqual(t, route+" for the "+name, person.send(fill(route), nil, headers...).status, want)
				}
			}
			if row.who == tokenHolder {
				continue
			}
			// The least of those who may, since some routes work only once.
			least := people[allowed[0]]
			for _, origin := range []string{"https://other.example", "null"} {
				wantEqual(t, route+" from "+origin, least.send(fill(route), nil, append(headers, "Origin", origin)...).status, http.StatusForbidden)
			}
			if route == "POST /people/{learner}/delete" {
				owner.post(pathOf(t, link), nil)
				people["owner"] = classmate
			}
			got := least.send(fill(route), nil, headers...)
			refused := got.status == http.StatusForbidden || got.status == http.StatusNotFound || got.status == http.StatusUnauthorized && route != "POST /signin"
			if refused || got.status >= http.StatusInternalServerError {
				t.Errorf("%s gives the %s %d: %s", route, allowed[0], got.status, got.body)
			}
		}
	}
}
