package grader

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/kubedrome/kubedrome/internal/match"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// documents holds a file against each test. What is no YAML fails them all, even one that asks for none.
func documents(ctx context.Context, name, text string, tests []mission.Documents) (finding, error) {
	all, err := parseDocuments(text)
	if err != nil {
		return unmet("%s is not YAML or JSON: %.200s.", name, err), nil
	} else if len(all) == 0 {
		return unmet("%s has no document; it needs YAML or JSON.", name), nil
	}
	var faults []finding
	for _, want := range tests {
		faults = append(faults, testDocuments(ctx, name, all, want)...)
	}
	return finding{met: true}.unless(faults), ctx.Err()
}

func testDocuments(ctx context.Context, file string, all []match.Object, want mission.Documents) (faults []finding) {
	sort := cmp.Or(want.Kind, "document")
	var failures [][]finding
	passed := 0
	for _, document := range all {
		if kind, _ := document["kind"].(string); want.Kind != "" && !strings.EqualFold(kind, want.Kind) {
			continue
		}
		// Nothing has validated the file, so a field of the wrong type is the learner's doing, and no fault of the expression.
		clauses, _ := shortfalls(ctx, want.Test, want.Wanted, document, nil)
		subject := file
		if names := match.At(document, []string{"metadata", "name"}); len(names) > 0 {
			subject = fmt.Sprintf("In %s, the %.63s %s", file, match.Spell(cmp.Or(document["kind"], any(sort))), match.Spell(names[0]))
		}
		if len(clauses) > 0 {
			failures = append(failures, faultsOf(subject, clauses))
		} else if passed++; want.Which == mission.None {
			faults = append(faults, unmet("%s is a match; the file may have no %s%s.", subject, sort, qualifier(want.Test, want.Wanted)))
		}
	}
	switch {
	case want.Which == mission.None || want.Which == mission.Some && passed > 0:
		return faults
	case passed+len(failures) == 0:
		return []finding{unmet("%s has no %s; it needs one.", file, sort)}
	case want.Which == mission.Some:
		return slices.MinFunc(failures, func(a, b []finding) int { return cmp.Compare(len(a), len(b)) })
	default:
		return slices.Concat(failures...)
	}
}

// parseDocuments reads a stream of YAML or JSON, and takes each list for its items.
func parseDocuments(text string) (all []match.Object, _ error) {
	for decoder := yaml.NewYAMLOrJSONDecoder(strings.NewReader(text), 4096); ; {
		var raw json.RawMessage
		var document any
		if err := decoder.Decode(&raw); errors.Is(err, io.EOF) {
			return all, nil
		} else if err != nil {
			return nil, errors.New(strings.TrimPrefix(err.Error(), "error converting YAML to JSON: yaml: "))
		} else if len(raw) == 0 {
			continue
		} else if err := utiljson.Unmarshal(raw, &document); err != nil { // It keeps whole numbers whole, as CEL needs.
			return nil, err
		}
		items, isList := document.([]any)
		if fields, ok := document.(match.Object); ok && strings.HasSuffix(fmt.Sprint(fields["kind"]), "List") {
			items, isList = fields["items"].([]any)
		}
		if !isList && document != nil {
			items = []any{document}
		}
		for _, item := range items {
			fields, ok := item.(match.Object)
			if !ok {
				return nil, fmt.Errorf("it has %s, where fields belong", quote(match.Spell(item)))
			}
			all = append(all, fields)
		}
	}
}
