package components

import (
	"context"

	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/events"
	"k8s.io/kubernetes/pkg/scheduler"
	"k8s.io/kubernetes/pkg/scheduler/profile"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/inprocess"
)

// Scheduler returns the function that runs it, with upstream's default profile.
func Scheduler(ctx context.Context, link *inprocess.Link, running informers.SharedInformerFactory) (run func() error, _ error) {
	config := rest.AddUserAgent(link.As(user.KubeScheduler), "scheduler")
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	// It comes with an informer of the pods that have not ended, which the scheduler relies on.
	own, built := scheduler.NewInformerFactory(client, 0, nil), make(chan struct{})
	defer close(built)
	borrow(own, running, built)
	broadcaster := events.NewBroadcaster(&events.EventSinkImpl{Interface: client.EventsV1()})
	s, err := scheduler.New(ctx, client, own, nil, profile.NewRecorderFactory(broadcaster), scheduler.WithKubeConfig(config))
	if err != nil {
		return nil, err
	}
	return func() error {
		own.StartWithContext(ctx)
		own.WaitForCacheSyncWithContext(ctx)
		if err := broadcaster.StartRecordingToSinkWithContext(ctx); err != nil {
			return err
		} else if err := s.WaitForHandlersSync(ctx); err != nil {
			return err
		}
		s.Run(ctx)
		return ctx.Err()
	}, nil
}
