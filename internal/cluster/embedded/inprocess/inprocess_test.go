package inprocess_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/inprocess"
)

func call(ctx context.Context, t *testing.T, serve http.HandlerFunc) io.ReadCloser {
	t.Helper()
	link := inprocess.NewLink()
	link.Connect(serve)
	response, err := link.As("ada", "crew").Transport.RoundTrip(httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil))
	if err != nil {
		t.Fatal(err)
	}
	return response.Body
}

type secret struct{}

func TestACallerIsItsUserAndBringsNothingElse(t *testing.T) {
	body := call(context.WithValue(t.Context(), secret{}, "the caller's"), t, func(w http.ResponseWriter, r *http.Request) {
		who, _, _ := inprocess.Authenticate(r)
		fmt.Fprint(w, who.User.GetName(), who.User.GetGroups(), r.Context().Value(secret{}))
	})
	if got, err := io.ReadAll(body); string(got) != "ada[crew system:authenticated] <nil>" || err != nil {
		t.Errorf("the server saw %q, %v", got, err)
	}
	if _, ok, _ := inprocess.Authenticate(httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)); ok {
		t.Error("a request from a socket was taken for a caller's")
	}
}

func TestAWatchEndsWhenItsCallerHangsUp(t *testing.T) {
	for _, byContext := range []bool{true, false} {
		ctx, cancel := context.WithCancel(t.Context())
		ended := make(chan struct{})
		body := call(ctx, t, func(w http.ResponseWriter, r *http.Request) {
			w.(http.Flusher).Flush()
			<-r.Context().Done()
			close(ended)
		})
		if byContext {
			cancel()
		} else {
			body.Close()
		}
		<-ended
		cancel()
		if _, err := io.ReadAll(body); err == nil {
			t.Errorf("with byContext %v, the answer reads as whole", byContext)
		}
	}
}

func TestAnAnswerThatIsCutShortIsAnError(t *testing.T) {
	body := call(t.Context(), t, func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "half")
		panic(http.ErrAbortHandler)
	})
	if got, err := io.ReadAll(body); string(got) != "half" || err == nil {
		t.Errorf("read %q, %v", got, err)
	}
}
