package embedded

import (
	"context"
	"path/filepath"

	"k8s.io/client-go/tools/clientcmd"
	manager "k8s.io/kubernetes/cmd/kube-controller-manager/app"
	manageroptions "k8s.io/kubernetes/cmd/kube-controller-manager/app/options"
	scheduler "k8s.io/kubernetes/cmd/kube-scheduler/app"
	scheduleroptions "k8s.io/kubernetes/cmd/kube-scheduler/app/options"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/kubelet"
)

func (p *controlPlane) startScheduler(ctx context.Context) error {
	flags, err := p.componentFlags("kube-scheduler")
	if err != nil {
		return err
	}
	opts := scheduleroptions.NewOptions()
	if err := parseFlags(*opts.Flags, flags); err != nil {
		return err
	}
	config, sched, err := scheduler.Setup(ctx, opts)
	if err != nil {
		return err
	}
	p.keep("kube-scheduler", func() error { return scheduler.Run(ctx, config, sched) })
	return nil
}

func (p *controlPlane) startControllers(ctx context.Context) error {
	flags, err := p.componentFlags("kube-controller-manager")
	if err != nil {
		return err
	}
	flags = append(flags,
		// As kubeadm sets them. Separate credentials let the audit log tell the controllers apart.
		"--use-service-account-credentials=true",
		"--controllers=*,bootstrapsigner,tokencleaner",
		"--service-cluster-ip-range="+kubelet.ServiceCIDR,
		"--root-ca-file="+filepath.Join(pkiDir, caCertFile),
		"--service-account-private-key-file="+filepath.Join(pkiDir, tokenKeyFile),
		"--cluster-signing-cert-file="+filepath.Join(pkiDir, caCertFile),
		"--cluster-signing-key-file="+filepath.Join(pkiDir, caKeyFile),
		// Making some forty accounts and tokens would take five seconds at the default burst.
		"--kube-api-burst=300",
		// Usage is known at once here, so a learner need not wait 15 seconds to see an autoscaler act.
		"--horizontal-pod-autoscaler-sync-period=5s",
		// The default is a folder of the host's, which it would create and watch.
		"--flex-volume-plugin-dir=flexvolume",
	)
	opts, err := manageroptions.NewKubeControllerManagerOptions()
	if err != nil {
		return err
	}
	known, off, aliases := manager.KnownControllers(), manager.ControllersDisabledByDefault(), manager.ControllerAliases()
	if err := parseFlags(opts.Flags(known, off, aliases), flags); err != nil {
		return err
	}
	config, err := opts.Config(ctx, known, off, aliases)
	if err != nil {
		return err
	}
	p.keep("kube-controller-manager", func() error { return manager.Run(ctx, config.Complete()) })
	return nil
}

// componentFlags writes a component's kubeconfig, and returns the flags that both components take.
func (p *controlPlane) componentFlags(name string) ([]string, error) {
	credential, err := p.ca.Client("system:" + name)
	if err != nil {
		return nil, err
	}
	path := name + ".conf"
	err = clientcmd.WriteToFile(credential.Kubeconfig("kubernetes", "system:"+name, p.host), path)
	return []string{"--kubeconfig=" + path, "--leader-elect=false", "--secure-port=0"}, err
}
