package database

import (
	"context"
	"encoding/json"
	"path"

	"go.etcd.io/etcd/client/v3/kubernetes"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"
)

// Define stores a new definition as the API server would after validating it, and leaves one that is there alone.
// Upstream's controllers then accept its names and establish it.
func (d *Database) Define(ctx context.Context, definition *apiextensionsv1.CustomResourceDefinition) error {
	definition.UID, definition.CreationTimestamp, definition.Generation = uuid.NewUUID(), metav1.Now(), 1
	definition.Status = apiextensionsv1.CustomResourceDefinitionStatus{}
	apiextensionsv1.SetObjectDefaults_CustomResourceDefinition(definition)
	data, err := json.Marshal(definition)
	if err != nil {
		return err
	}
	key := path.Join("/registry", apiextensionsv1.GroupName, "customresourcedefinitions", definition.Name)
	_, err = d.client.OptimisticPut(ctx, key, data, 0, kubernetes.PutOptions{})
	return err
}
