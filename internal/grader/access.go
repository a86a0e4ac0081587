package grader

import (
	"context"
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"

	"github.com/kubedrome/kubedrome/internal/mission"
)

func (e *evidence) access(ctx context.Context, want *mission.Access) (finding, error) {
	// The authorizer's cache follows a change by a moment, and no line in the log tells when.
	e.polled = true
	who, where := want.User, " in the namespace "+want.Namespace
	// A review gets no group that it is not given, unlike a real request.
	spec := authorizationv1.SubjectAccessReviewSpec{User: want.User, Groups: append(slices.Clip(want.Groups), user.AllAuthenticated)}
	if namespace, name, ok := strings.Cut(want.ServiceAccount, "/"); ok {
		who, spec.User = "The service account "+name, serviceaccount.MakeUsername(namespace, name)
		spec.Groups = append(spec.Groups, serviceaccount.MakeGroupNames(namespace)...)
	}
	var faults []finding
	for i, request := range slices.Concat(want.May, want.MayNot) {
		spec, where := spec, where
		spec.ResourceAttributes = &authorizationv1.ResourceAttributes{
			Namespace: want.Namespace, Verb: request.Verb, Group: request.Group, Resource: request.Resource, Subresource: request.Subresource, Name: request.Name,
		}
		if request.Path != "" {
			spec.ResourceAttributes, spec.NonResourceAttributes, where = nil, &authorizationv1.NonResourceAttributes{Verb: request.Verb, Path: request.Path}, ""
		} else if request.ClusterWide || want.Namespace == mission.AllNamespaces {
			spec.ResourceAttributes.Namespace, where = "", " across the cluster"
		}
		review, err := e.client.AuthorizationV1().SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{Spec: spec}, metav1.CreateOptions{})
		switch should := i < len(want.May); {
		case err != nil:
			return finding{}, errUnreachable
		case should && !review.Status.Allowed:
			faults = append(faults, unmet("%s may not %s%s, and needs to.", who, request, where))
		case !should && review.Status.Allowed:
			faults = append(faults, unmet("%s may %s%s, and should not.", who, request, where))
		}
	}
	if len(faults) > 0 {
		return combine(faults...), nil
	}
	return met("%s has the access that is wanted.", who), nil
}
