package mission

import (
	"path"
	"reflect"

	corev1 "k8s.io/api/core/v1"
)

// Container is about what a container of a workload's next pod gets, however its manifest spells that.
type Container struct {
	Target
	Name     string     `yaml:"name" doc:"The container, which may be an init container. The default is the pod's first."`
	Env      []Variable `yaml:"env" doc:"Variables that it has."`
	Mounts   []Mount    `yaml:"mounts" doc:"What it finds at some paths."`
	Security *Fragment  `yaml:"security" doc:"A partial securityContext, held against the container's laid over the pod's."`
}

// Security is all that a container's process gets from the two security contexts.
type Security struct {
	corev1.SecurityContext `json:",inline"`
	FSGroup                *int64  `json:"fsGroup,omitempty"`
	SupplementalGroups     []int64 `json:"supplementalGroups,omitempty"`
}

// Origin is a ConfigMap or a Secret, or one key of it.
type Origin struct {
	ConfigMap string `yaml:"configMap" doc:"It comes from this ConfigMap."`
	Secret    string `yaml:"secret" doc:"It comes from this Secret."`
	Key       string `yaml:"key" doc:"It is this key of the ConfigMap or Secret."`
}

// Variable is one of a container's environment.
type Variable struct {
	place
	Name  string  `yaml:"name" doc:"The variable." jsonschema:"required"`
	Value *string `yaml:"value" doc:"Its value, wherever that comes from."`
	Origin
	Field string `yaml:"field" doc:"It comes from this field of the pod, such as spec.nodeName."`
}

// Mount is a volume at a path or, with a key, a file.
type Mount struct {
	place
	Path string `yaml:"path" doc:"Where the container finds it. With key, this is the file." jsonschema:"required"`
	Origin
	Claim      string `yaml:"claim" doc:"It is this PersistentVolumeClaim, or a StatefulSet's claim template."`
	HostPath   string `yaml:"hostPath" doc:"It is this path of the node."`
	EmptyDir   bool   `yaml:"emptyDir" doc:"It is an emptyDir."`
	ReadOnly   *bool  `yaml:"readOnly" doc:"Whether it is read-only, as a ConfigMap or a Secret always is."`
	SharedWith string `yaml:"sharedWith" doc:"Another container that mounts the same."`
}

func (b *builder) completeContainer(c *Container) {
	b.completeOne(&c.Target, templated...)
	b.demand(c.at("name"), c.Name)
	if len(c.Env)+len(c.Mounts) == 0 && c.Security == nil {
		b.add(c.start, "container needs env, mounts or security")
	}
	for _, v := range c.Env {
		b.wantText(&v.place, "name", v.Name)
		b.completeOrigin(&v.place, v.Origin)
		if v.given("configMap", "secret", "field") > 1 || v.has("field") && v.has("value") {
			b.add(v.start, "a variable comes from one of configMap, secret and field, and a field has no fixed value")
		}
		if b.demand(v.start, v.Name); v.Value != nil {
			b.demand(v.at("value"), *v.Value)
		}
	}
	for i := range c.Mounts {
		m := &c.Mounts[i]
		if b.wantText(&m.place, "path", m.Path) && !path.IsAbs(m.Path) {
			b.add(m.at("path"), "path must begin with /")
		}
		m.Path = path.Clean(m.Path)
		b.completeOrigin(&m.place, m.Origin)
		if m.given("configMap", "secret", "claim", "hostPath", "emptyDir") > 1 {
			b.add(m.start, "a mount has one of configMap, secret, claim, hostPath and emptyDir")
		}
		b.demand(m.start, m.Path, m.Claim, m.HostPath, m.SharedWith)
	}
	if c.Security != nil {
		c.Security.Tree = b.objectTree(c.Security.node, reflect.TypeFor[Security]())
		b.demandTree(c.Security.Tree, "")
	}
}

func (b *builder) completeOrigin(p *place, o Origin) {
	if o.Key != "" && o.ConfigMap == "" && o.Secret == "" {
		b.add(p.at("key"), "key goes only with configMap or secret")
	}
	b.demand(p.start, o.ConfigMap, o.Secret, o.Key)
}
