// Package changes turns an informer's three kinds of event into one.
package changes

import "k8s.io/client-go/tools/cache"

// Of calls handle with each object that is added, updated or deleted.
func Of[Object any](handle func(Object)) cache.ResourceEventHandler {
	changed := func(object any) {
		if last, ok := object.(cache.DeletedFinalStateUnknown); ok {
			object = last.Obj
		}
		if typed, ok := object.(Object); ok {
			handle(typed)
		}
	}
	return cache.ResourceEventHandlerFuncs{
		AddFunc:    changed,
		UpdateFunc: func(_, object any) { changed(object) },
		DeleteFunc: changed,
	}
}
