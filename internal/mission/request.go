package mission

import (
	"fmt"
	"slices"
	"strings"
)

// Request is something that a user may ask of the API server: "VERB RESOURCE[/SUBRESOURCE] [NAME]" or "VERB /PATH".
type Request struct {
	Verb, Group, Resource, Subresource, Name, Path string
	// ClusterWide marks a built-in kind that has no namespace.
	ClusterWide bool

	text string
}

var verbs = []string{"get", "list", "watch", "create", "update", "patch", "delete", "deletecollection", "use", "bind", "escalate", "impersonate", "approve", "sign", "*"}

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Request) UnmarshalText(text []byte) error {
	words := strings.Fields(string(text))
	if len(words) < 2 || len(words) > 3 {
		return fmt.Errorf("%q is not VERB RESOURCE or VERB RESOURCE NAME, such as \"get pods\"", text)
	}
	*r = Request{Verb: words[0], Name: strings.Join(words[2:], ""), text: strings.Join(words, " ")}
	if strings.HasPrefix(words[1], "/") {
		r.Path = words[1]
		return nil
	}
	// A misspelt request is always refused, so mayNot would guard nothing.
	if !slices.Contains(verbs, r.Verb) {
		return fmt.Errorf("unknown verb %q; %s", r.Verb, suggest(r.Verb, verbs))
	}
	var kind string
	kind, r.Subresource, _ = strings.Cut(words[1], "/")
	var ref Ref
	switch err := ref.UnmarshalText([]byte(kind)); {
	case err == nil && !ref.Kind.Custom():
		known := Resources[ref.Kind]
		r.Group, r.Resource, r.ClusterWide = known.Group, known.Resource, !known.Namespaced
	case kind == "*":
		r.Group, r.Resource = kind, kind
	case strings.Contains(kind, ".") || slices.Contains([]string{"events", "endpoints", "users", "groups"}, kind):
		r.Resource, r.Group, _ = strings.Cut(kind, ".")
	default:
		return err
	}
	return nil
}

func (r Request) String() string { return r.text }
