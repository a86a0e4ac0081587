package database

import (
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/registry/generic"
	"k8s.io/apiserver/pkg/storage"
	"k8s.io/apiserver/pkg/storage/etcd3"
	"k8s.io/apiserver/pkg/storage/storagebackend"
	"k8s.io/apiserver/pkg/storage/storagebackend/factory"
	"k8s.io/apiserver/pkg/storage/value/encrypt/identity"
	"k8s.io/client-go/tools/cache"
)

// Direct has upstream's stores call etcd's server as a function. Each kind would otherwise have a gRPC connection of its own.
func (d *Database) Direct(options generic.RESTOptionsGetter) generic.RESTOptionsGetter {
	return direct{options, d}
}

type direct struct {
	upstream generic.RESTOptionsGetter
	database *Database
}

func (d direct) GetRESTOptions(resource schema.GroupResource, example runtime.Object) (generic.RESTOptions, error) {
	options, err := d.upstream.GetRESTOptions(resource, example)
	options.Decorator = d.database.newStore
	return options, err
}

// newStore gives the store no compactor, which only a watch cache asks for. The one that the API server runs serves all.
func (d *Database) newStore(c *storagebackend.ConfigForResource, prefix string, _ func(runtime.Object) (string, error), newObject, newList func() runtime.Object,
	_ storage.AttrFunc, _ storage.IndexerFuncs, _ *cache.Indexers,
) (storage.Interface, factory.DestroyFunc, error) {
	versioner := storage.APIObjectVersioner{}
	store, err := etcd3.New(d.client, nil, c.Codec, newObject, newList, c.Prefix, prefix, c.GroupResource,
		identity.NewEncryptCheckTransformer(), c.LeaseManagerConfig, etcd3.NewDefaultDecoder(c.Codec, versioner), versioner)
	if err != nil {
		return nil, nil, err
	}
	return store, store.Close, nil
}
