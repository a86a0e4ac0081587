package database

import (
	"context"
	"path"
	"time"

	"go.etcd.io/etcd/client/v3/kubernetes"
	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	extensions "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/scheme"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer/protobuf"
	"k8s.io/apimachinery/pkg/util/uuid"
)

// Define stores an approved definition, whose names are free, as it would be once established. Otherwise
// three controllers would each write the whole of it again. It leaves one that is there alone.
func (d *Database) Define(ctx context.Context, definition *extensions.CustomResourceDefinition) error {
	establish(definition)
	data, err := runtime.Encode(protobuf.NewSerializer(scheme.Scheme, scheme.Scheme), definition)
	if err != nil {
		return err
	}
	key := path.Join("/registry", extensions.GroupName, "customresourcedefinitions", definition.Name)
	_, err = d.client.OptimisticPut(ctx, key, data, 0, kubernetes.PutOptions{})
	return err
}

func establish(definition *extensions.CustomResourceDefinition) {
	// The API server holds a create back for two seconds while its kind is newly established.
	made := metav1.NewTime(time.Now().Add(-5 * time.Second))
	definition.UID, definition.CreationTimestamp, definition.Generation = uuid.NewUUID(), made, 1
	definition.Status = extensions.CustomResourceDefinitionStatus{}
	extensions.SetObjectDefaults_CustomResourceDefinition(definition)
	definition.Status.AcceptedNames = definition.Spec.Names
	_, approval := apihelpers.GetAPIApprovalState(definition.Annotations)
	for _, condition := range []extensions.CustomResourceDefinitionCondition{
		{Type: extensions.KubernetesAPIApprovalPolicyConformant, Reason: "ApprovedAnnotation", Message: approval},
		{Type: extensions.NamesAccepted, Reason: "NoConflicts", Message: "no conflicts found"},
		{Type: extensions.Established, Reason: "InitialNamesAccepted", Message: "the initial names have been accepted"},
	} {
		condition.Status, condition.LastTransitionTime = extensions.ConditionTrue, made
		definition.Status.Conditions = append(definition.Status.Conditions, condition)
	}
}
