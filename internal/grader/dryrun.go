package grader

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/rest"

	"github.com/kubedrome/kubedrome/internal/match"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// trialName is an object's if the mission gives none. The API server adds to it, and no message may change with that.
const trialName = "dry-run"

var trialNames = regexp.MustCompile(trialName + `-[a-z0-9]{5}`)

// trial is how the API server took a dry run.
type trial struct {
	// what begins a sentence about it.
	what string
	// refusal is empty if it was accepted.
	refusal  string
	stored   match.Object
	warnings []string
}

func (e *evidence) accepted(ctx context.Context, want *mission.Accepted) (finding, error) {
	// Strict, as kubectl is: a schema that lacks a field does not accept it.
	t, obstacle, err := e.try(ctx, &want.DryRun, metav1.FieldValidationStrict)
	switch {
	case err != nil || !obstacle.met:
		return obstacle, err
	case t.refusal != "":
		return unmet("%s would be refused, and should not be: %s.", t.what, t.refusal), nil
	case want.Warning != "" && !strings.Contains(strings.Join(t.warnings, "\n"), want.Warning):
		return unmet("%s would get the warnings %s; it needs one about “%s”.", t.what, match.Spell(append([]string{}, t.warnings...)), want.Warning), nil
	}
	return met("%s would be accepted.", t.what).unless(faultsOf(t.what+" would be accepted, but then", mismatches(want.Becomes, t.stored))), nil
}

func (e *evidence) refused(ctx context.Context, want *mission.Refused) (finding, error) {
	// Not strict, or a schema that lacks a field would seem to bound it.
	t, obstacle, err := e.try(ctx, &want.DryRun, metav1.FieldValidationIgnore)
	switch {
	case err != nil || !obstacle.met:
		return obstacle, err
	case t.refusal == "":
		return unmet("%s would be accepted; it needs to be refused.", t.what), nil
	case !want.Regexp.MatchString(t.refusal):
		return unmet("%s would be refused for another reason than “%s”: %s.", t.what, want.Because, t.refusal), nil
	}
	return met("%s would be refused: %s.", t.what, t.refusal), nil
}

// try makes the dry run. The finding is unmet if there is nothing to try it on.
func (e *evidence) try(ctx context.Context, run *mission.DryRun, validation string) (trial, finding, error) {
	// Admission goes by caches, which follow the audit log by a moment.
	e.polled = true
	if run.Whole == nil {
		return e.tryEviction(ctx, run)
	}
	object, kind := run.Whole.DeepCopy(), run.Whole.GroupVersionKind()
	t := trial{what: upperFirst(cmp.Or(run.What, "a new "+strings.TrimSpace(kind.Kind+" "+object.GetName())))}
	resource, err := e.discover(ctx, kind)
	if err != nil {
		return t, finding{}, err
	} else if resource == nil {
		return t, unmet("The API server has no kind %s in %s.", kind.Kind, kind.GroupVersion()), nil
	}
	if _, ok := named(e.now.Namespaces, "", run.Namespace); !ok {
		return t, unmet("There is no namespace %s.", run.Namespace), nil
	}
	if object.SetNamespace(""); object.GetName() == "" {
		object.SetGenerateName(trialName + "-")
	}
	body, err := json.Marshal(object)
	if err != nil {
		return t, finding{}, err
	}
	result := asJSON(e.client.CoreV1().RESTClient().Post()).AbsPath(pathOf(kind.GroupVersion())).NamespaceIfScoped(run.Namespace, resource.Namespaced).
		Resource(resource.Name).Param("dryRun", metav1.DryRunAll).Param("fieldValidation", validation).Body(body).Do(ctx)
	for _, warning := range result.Warnings() {
		t.warnings = append(t.warnings, warning.Text)
	}
	switch err := result.Error(); {
	case apierrors.IsAlreadyExists(err):
		// Storage is asked last, so all else has let it pass.
		t.stored = object.Object
	case isRefusal(err):
		t.refusal = tidyRefusal(err)
	case err != nil:
		return t, finding{}, errUnreachable
	default:
		raw, _ := result.Raw() // Its error is the one above.
		if err := utiljson.Unmarshal(raw, &t.stored); err != nil {
			return t, finding{}, err
		}
	}
	return t, finding{met: true}, nil
}

func (e *evidence) tryEviction(ctx context.Context, run *mission.DryRun) (t trial, _ finding, _ error) {
	target := mission.Target{Of: run.Evict, Namespace: run.Namespace}
	w, ok := e.now.workload(target)
	if !ok {
		return t, missing(target), nil
	}
	i := slices.IndexFunc(w.pods, e.now.ready)
	if i < 0 {
		return t, settling("%s has no Ready pod to try an eviction on.", w.name), nil
	}
	t.what = upperFirst(cmp.Or(run.What, "the eviction of a pod of "+w.name))
	eviction := &policyv1.Eviction{Name: w.pods[i].Name, DeleteOptions: &metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}}}
	// The client would wait out a refusal, and ask again.
	err := e.client.CoreV1().RESTClient().Post().Namespace(run.Namespace).Resource("pods").Name(eviction.Name).SubResource("eviction").
		Body(eviction).MaxRetries(0).Do(ctx).Error()
	status, answered := errors.AsType[*apierrors.StatusError](err)
	cause, byBudget := apierrors.StatusCause(err, policyv1.DisruptionBudgetCause)
	switch {
	case err == nil:
	case apierrors.IsNotFound(err) || byBudget && strings.Contains(cause.Message, "still being processed"):
		return t, settling("The pods and budgets of %s are still changing.", w.name), nil
	case byBudget:
		t.refusal = tidyRefusal(fmt.Errorf("%w %s", err, cause.Message))
	// A pod under two budgets gets an internal error.
	case isRefusal(err) || answered && status.Status().Code == http.StatusInternalServerError && strings.Contains(err.Error(), "PodDisruptionBudget"):
		t.refusal = tidyRefusal(err)
	default:
		return t, finding{}, errUnreachable
	}
	return t, finding{met: true}, nil
}

// discover returns nil for a kind that is not served.
func (e *evidence) discover(ctx context.Context, kind schema.GroupVersionKind) (*metav1.APIResource, error) {
	raw, err := asJSON(e.client.CoreV1().RESTClient().Get()).AbsPath(pathOf(kind.GroupVersion())).DoRaw(ctx)
	var served metav1.APIResourceList
	if !apierrors.IsNotFound(err) && (err != nil || json.Unmarshal(raw, &served) != nil) {
		return nil, errUnreachable
	}
	for _, resource := range served.APIResources {
		if resource.Kind == kind.Kind && !strings.Contains(resource.Name, "/") {
			return &resource, nil
		}
	}
	return nil, nil
}

func pathOf(version schema.GroupVersion) string {
	if version.Group == "" {
		return path.Join("/api", version.Version)
	}
	return path.Join("/apis", version.String())
}

// asJSON is for a kind that may have no protobuf.
func asJSON(r *rest.Request) *rest.Request {
	return r.SetHeader("Content-Type", runtime.ContentTypeJSON).SetHeader("Accept", runtime.ContentTypeJSON).MaxRetries(0)
}

func tidyRefusal(err error) string {
	return strings.TrimSuffix(trialNames.ReplaceAllString(err.Error(), trialName), ".")
}

func upperFirst(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
