package auditlog_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/auditlog"
)

func TestLostEventsLeaveAMark(t *testing.T) {
	for name, c := range map[string]struct {
		found string
		limit int64
		want  string
	}{
		"none lost":   {"old\n", 100, "old\none\ntwo\n"},
		"a torn line": {"ol", 100, "ol\none\ntwo\n"},
		"the limit":   {"old\n", 8, "old\none\n" + cluster.AuditGap},
	} {
		path := filepath.Join(t.TempDir(), "log")
		if err := os.WriteFile(path, []byte(c.found), 0o600); err != nil {
			t.Fatal(err)
		}
		log, err := auditlog.Open(path, c.limit)
		if err != nil {
			t.Fatal(err)
		}
		for _, event := range []string{"one\n", "two\n"} {
			if _, err := io.WriteString(log, event); err != nil {
				t.Fatal(err)
			}
		}
		response := httptest.NewRecorder()
		routes := http.NewServeMux()
		log.Route(routes)
		routes.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/audit", nil))
		if got := response.Body.String(); got != c.want {
			t.Errorf("with %s the log is %q, want %q", name, got, c.want)
		}
	}
}
