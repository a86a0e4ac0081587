package database

import (
	"testing"
	"time"

	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	extensions "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

func TestADefinitionIsPastTheTimeThatTheAPIServerHoldsCreatesBack(t *testing.T) {
	definition := &extensions.CustomResourceDefinition{Name: "gadgets.example.com"}
	establish(definition)
	established := apihelpers.FindCRDCondition(definition, extensions.Established)
	if age := time.Since(established.LastTransitionTime.Time); established.Status != extensions.ConditionTrue || age < 2*time.Second {
		t.Errorf("Established has been %s for %v", established.Status, age)
	}
}
