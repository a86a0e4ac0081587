package components

import (
	"context"
	"reflect"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
)

// borrow has a new factory use the informers that run in another, for each kind that it has none of yet.
// A controller adds its handlers half way through being built, so they hear nothing until built is closed.
func borrow(into, from informers.SharedInformerFactory, built <-chan struct{}) {
	// Only this lists them, and it need not wait.
	now := make(chan struct{})
	close(now)
	for kind := range from.WaitForCacheSync(now) {
		example := reflect.New(kind.Elem()).Interface().(runtime.Object)
		into.InformerFor(example, func(kubernetes.Interface, time.Duration) cache.SharedIndexInformer {
			return borrowed{from.InformerFor(example, nil), built}
		})
	}
}

type borrowed struct {
	cache.SharedIndexInformer
	built <-chan struct{}
}

// Its owner runs it.
func (borrowed) Run(<-chan struct{})            {}
func (borrowed) RunWithContext(context.Context) {}

func (b borrowed) AddEventHandler(handler cache.ResourceEventHandler) (cache.ResourceEventHandlerRegistration, error) {
	return b.AddEventHandlerWithOptions(handler, cache.HandlerOptions{})
}

func (b borrowed) AddEventHandlerWithResyncPeriod(handler cache.ResourceEventHandler, period time.Duration) (cache.ResourceEventHandlerRegistration, error) {
	return b.AddEventHandlerWithOptions(handler, cache.HandlerOptions{ResyncPeriod: &period})
}

func (b borrowed) AddEventHandlerWithOptions(handler cache.ResourceEventHandler, options cache.HandlerOptions) (cache.ResourceEventHandlerRegistration, error) {
	return b.SharedIndexInformer.AddEventHandlerWithOptions(held{handler, b.built}, options)
}

// held need only hold back additions, since a handler hears of nothing else first.
type held struct {
	cache.ResourceEventHandler
	built <-chan struct{}
}

func (h held) OnAdd(object any, isInInitialList bool) {
	<-h.built
	h.ResourceEventHandler.OnAdd(object, isInInitialList)
}
