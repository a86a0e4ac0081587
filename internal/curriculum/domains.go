package curriculum

// Domains are in the curriculum's order.
var Domains = []Domain{
	{"architecture", "Cluster architecture, installation and configuration", 25, []Competency{
		{"RBAC", []Task{
			{"role", "Grant access in one namespace", ControlPlane},
			{"cluster-role", "Bind a ClusterRole, everywhere or in one namespace", ControlPlane},
			{"forbidden", "Find out why a request is forbidden", ControlPlane},
			{"signing-request", "Admit a user by a signed certificate", ControlPlane},
			{"kubeconfig", "Work on a kubeconfig's contexts", ControlPlane},
			{"service-account", "Run a pod under a service account", ControlPlane},
		}},
		{"Preparing machines", []Task{
			{"host-setup", "Ready a machine's kernel for Kubernetes", VirtualMachine},
		}},
		{"Building clusters with kubeadm", []Task{
			{"kubeadm-init", "Make a cluster from bare machines", VirtualMachine},
			{"kubeadm-join", "Join a worker", RealNodes},
		}},
		{"Cluster lifecycle", []Task{
			{"kubeadm-upgrade", "Upgrade a cluster", VirtualMachine},
			{"drain", "Drain a node past obstacles", ControlPlane},
			{"etcd-backup", "Back etcd up", RealNodes},
			{"etcd-restore", "Restore etcd", RealNodes},
			{"certificates", "Inspect and renew the cluster's certificates", RealNodes},
		}},
		{"A highly available control plane", []Task{
			{"second-control-plane", "Add a control-plane node", RealNodes},
		}},
		{"Helm and Kustomize", []Task{
			{"helm-release", "Install, upgrade and roll back a release", ControlPlane},
			{"helm-template", "Render a chart to a file", ControlPlane},
			{"kustomize", "Apply an overlay", ControlPlane},
		}},
		{"Extension interfaces", []Task{
			{"cni", "Install a network plugin", RealNodes},
			{"runtime", "Install a container runtime's shim", VirtualMachine},
		}},
		{"CRDs and operators", []Task{
			{"explain-crd", "Explore the installed CRDs", ControlPlane},
			{"write-crd", "Define a custom resource, and use it", ControlPlane},
			{"operator", "Install an operator", RealNodes},
		}},
	}},
	{"workloads", "Workloads and scheduling", 15, []Competency{
		{"Deployments and rollouts", []Task{
			{"deployment", "Create and scale a workload", ControlPlane},
			{"rollback", "Roll out an image, and undo it", ControlPlane},
			{"release-strategy", "Tune a rollout, or run a canary", ControlPlane},
		}},
		{"ConfigMaps and Secrets", []Task{
			{"configmap", "Configure a pod from a ConfigMap", ControlPlane},
			{"secret", "Make, read and mount a Secret", ControlPlane},
			{"tls-settings", "Change a running server's TLS settings", RealNodes},
		}},
		{"Autoscaling", []Task{
			{"hpa", "Scale on load", ControlPlane},
		}},
		{"Self-healing primitives", []Task{
			{"daemonset", "Run a pod on every node", ControlPlane},
			{"job", "Run Jobs and CronJobs", ControlPlane},
			{"statefulset", "Give replicas names and disks of their own", ControlPlane},
			{"probes", "Add probes", Written},
			{"sidecar", "Add a sidecar or an init container", Written},
			{"disruption-budget", "Bound voluntary disruptions", ControlPlane},
			{"static-pod", "Run a static pod", RealNodes},
		}},
		{"Admission and scheduling", []Task{
			{"node-selector", "Choose nodes by label", ControlPlane},
			{"node-affinity", "Require and prefer nodes", ControlPlane},
			{"taints", "Taint, tolerate and dedicate", ControlPlane},
			{"no-execute", "Time an eviction", ControlPlane},
			{"spread", "Keep pods together or apart", ControlPlane},
			{"requests", "Size requests to a node", ControlPlane},
			{"quota", "Set quotas and default limits", ControlPlane},
			{"priority", "Rank pods for preemption", ControlPlane},
			{"manual-placement", "Place a pod without the scheduler", ControlPlane},
			{"pod-security", "Enforce a Pod Security level", ControlPlane},
			{"security-context", "Set a container's user and capabilities", Written},
		}},
	}},
	{"networking", "Services and networking", 20, []Competency{
		{"Pod-to-pod connectivity", []Task{
			{"address-ranges", "Find the pod and Service ranges", ControlPlane},
			{"pod-to-pod", "Test whether pods reach each other", RealNodes},
		}},
		{"NetworkPolicy", []Task{
			{"network-policy", "Deny by default, and allow narrowly", Written},
			{"choose-policy", "Choose the tightest policy", ControlPlane},
		}},
		{"Service types and endpoints", []Task{
			{"cluster-ip", "Put a Service in front of pods", ControlPlane},
			{"node-port", "Publish a NodePort", ControlPlane},
			{"load-balancer", "Ask for a load balancer", Written},
		}},
		{"Gateway API", []Task{
			{"gateway", "Route by a Gateway", Written},
			{"ingress-to-gateway", "Move from an Ingress to a Gateway", Written},
		}},
		{"Ingress", []Task{
			{"ingress", "Route by an Ingress", Written},
		}},
		{"CoreDNS", []Task{
			{"dns-lookup", "Resolve Services and pods", RealNodes},
			{"dns-config", "Configure CoreDNS or a pod's resolver", RealNodes},
		}},
	}},
	{"storage", "Storage", 10, []Competency{
		{"StorageClasses and provisioning", []Task{
			{"default-class", "Choose the default StorageClass", ControlPlane},
			{"dynamic-claim", "Provision a volume on first use", ControlPlane},
		}},
		{"Volume types, access modes and reclaim policies", []Task{
			{"pod-volumes", "Mount an emptyDir or a hostPath", Written},
			{"retained-volume", "Reuse a retained volume", ControlPlane},
		}},
		{"Volumes and claims", []Task{
			{"static-volume", "Bind a claim to a prepared volume", ControlPlane},
			{"expand-claim", "Grow a claim", ControlPlane},
			{"pending-claim", "Find out why a claim is Pending", ControlPlane},
		}},
	}},
	{"troubleshooting", "Troubleshooting", 30, []Competency{
		{"Clusters and nodes", []Task{
			{"kubelet", "Repair a kubelet", RealNodes},
			{"failed-node", "Rescue the work of a failed node", ControlPlane},
			{"pending-pod", "Get a Pending pod scheduled", ControlPlane},
			{"will-not-start", "Mend a bad image or missing configuration", ControlPlane},
			{"crash-loop", "Mend a container that crashes", RealNodes},
		}},
		{"Cluster components", []Task{
			{"api-server", "Repair the API server", RealNodes},
			{"control-plane-component", "Repair the scheduler or the controller manager", RealNodes},
		}},
		{"Resource usage", []Task{
			{"top", "Find what uses the most", ControlPlane},
			{"report", "Save sorted or selected output", ControlPlane},
		}},
		{"Container output", []Task{
			{"logs", "Search a container's logs", ControlPlane},
			{"exec", "Look inside a running pod", RealNodes},
		}},
		{"Services and networking", []Task{
			{"no-endpoints", "Mend a Service with no endpoints", ControlPlane},
			{"no-traffic", "Mend traffic that fails despite endpoints", RealNodes},
		}},
	}},
}
