// Package history reads the API server's audit log, which can say what the
// cluster's state cannot: who placed or removed a pod, and when a taint came.
package history

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
)

// Log is a cluster's audit log.
type Log interface {
	// ReadAudit returns whole JSON lines, from offset to the present end.
	ReadAudit(ctx context.Context, offset int64) (io.ReadCloser, error)
	// AwaitAudit returns once the cluster has changed since the log was offset bytes long.
	AwaitAudit(ctx context.Context, offset int64) error
}

// History is what has been read of one log. It is not safe for concurrent use.
type History struct {
	offset int64
	gap    bool
	// A request is logged after it is answered, so an effect can stand before
	// its cause. The acts are put in order when they are asked for.
	pods          map[string][]podAct // by namespace
	nodes         map[string][]NodeState
	nodeDeletions map[string][]time.Time
}

// New returns an empty history.
func New() *History {
	return &History{pods: map[string][]podAct{}, nodes: map[string][]NodeState{}, nodeDeletions: map[string][]time.Time{}}
}

// Offset is how much of the log has been read.
func (h *History) Offset() int64 { return h.offset }

// HasGap reports whether any event was lost.
func (h *History) HasGap() bool { return h.gap }

// CatchUp reads what the log has gained.
func (h *History) CatchUp(ctx context.Context, log Log) error {
	body, err := log.ReadAudit(ctx, h.offset)
	if err != nil {
		return err
	}
	defer body.Close()
	for lines := bufio.NewReader(body); ; {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		h.offset += int64(len(line))
		if h.record(line) != nil {
			h.gap = true
		}
	}
}

// Act is one request that succeeded.
type Act struct {
	// At is when the API server received it.
	At time.Time
	// By is the user that authenticated, whoever they impersonated.
	By string
	// Eviction says that it went through the Eviction API, as a drain's do.
	Eviction bool
}

// request is the part of any request's body that matters here.
type request struct {
	metav1.ObjectMeta `json:"metadata"`
	Target            corev1.ObjectReference `json:"target"`        // Binding
	DryRun            []string               `json:"dryRun"`        // DeleteOptions
	DeleteOptions     metav1.DeleteOptions   `json:"deleteOptions"` // Eviction
}

func (h *History) record(line []byte) error {
	var event auditv1.Event
	if err := json.Unmarshal(line, &event); err != nil {
		return err
	}
	if event.Kind != "Event" {
		return errors.New("not an audit event")
	}
	ref := event.ObjectRef
	if event.Level != auditv1.LevelRequestResponse || ref == nil || ref.APIGroup != "" ||
		event.ResponseStatus == nil || event.ResponseStatus.Code >= http.StatusMultipleChoices {
		return nil
	}
	var body request
	if event.RequestObject != nil && event.Verb != "patch" {
		if err := json.Unmarshal(event.RequestObject.Raw, &body); err != nil {
			return err
		}
	}
	uri, err := url.ParseRequestURI(event.RequestURI)
	if err != nil {
		return err
	}
	if isDryRun(event, uri.Query(), body) {
		return nil
	}

	act := Act{At: event.RequestReceivedTimestamp.Time, By: event.User.Username, Eviction: ref.Subresource == "eviction"}
	if ref.Resource == "nodes" {
		return h.recordNode(event, act)
	}
	return h.recordPod(event, act, body)
}

func isDryRun(event auditv1.Event, query url.Values, body request) bool {
	// A delete that has a body takes its options from there, and ignores the query.
	if (event.Verb == "delete" || event.Verb == "deletecollection") && event.RequestObject != nil {
		return len(body.DryRun) > 0
	}
	return query.Has("dryRun") || len(body.DeleteOptions.DryRun) > 0
}

// answered returns the objects of that kind in the event's response: one, a list, or none.
func answered[Object any](event auditv1.Event, kind string) ([]Object, error) {
	if event.ResponseObject == nil {
		return nil, nil
	}
	var list struct {
		Kind  string   `json:"kind"`
		Items []Object `json:"items"`
	}
	if err := json.Unmarshal(event.ResponseObject.Raw, &list); err != nil {
		return nil, err
	}
	switch list.Kind {
	case kind:
		one := make([]Object, 1)
		return one, json.Unmarshal(event.ResponseObject.Raw, &one[0])
	case kind + "List":
		return list.Items, nil
	default:
		return nil, nil
	}
}

// revision orders the versions of one object.
func revision(object metav1.Object) uint64 {
	n, _ := strconv.ParseUint(object.GetResourceVersion(), 10, 64)
	return n
}
