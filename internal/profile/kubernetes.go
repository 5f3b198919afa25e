package profile

import "github.com/changelogdb/changelogdb/schema"

// The programs of Kubernetes.
const (
	APIServer              = "kube-apiserver"
	CloudControllerManager = "cloud-controller-manager"
	ControllerManager      = "kube-controller-manager"
	Kubeadm                = "kubeadm"
	Kubectl                = "kubectl"
	Kubelet                = "kubelet"
	KubeProxy              = "kube-proxy"
	Scheduler              = "kube-scheduler"
)

// Kubernetes is the profile of the default project. A change to it reaches a database
// once conclude.Version is raised.
var Kubernetes = Profile{
	Project: schema.Kubernetes,
	Programs: []Program{
		{Name: CloudControllerManager, Aliases: []string{"kube-cloud-controller-manager"}},
		{
			Name: APIServer, IsImage: true, Aliases: []string{"kube-apiservers", "apiserver", "api-server"},
			MetricPrefixes: []string{"apiserver_flowcontrol_", "apiserver_"},
			ConfigGroups:   []string{"apiserver.config.k8s.io", "apiserver.k8s.io"},
		},
		{
			Name: ControllerManager, IsImage: true, Aliases: []string{"kcm", "controller-manager"},
			MetricPrefixes: []string{"node_collector_"},
			ConfigGroups:   []string{"kubecontrollermanager.config.k8s.io"},
		},
		{Name: KubeProxy, IsImage: true, MetricPrefixes: []string{"kubeproxy_"}, ConfigGroups: []string{"kubeproxy.config.k8s.io"}},
		{
			Name: Scheduler, IsImage: true, Aliases: []string{"scheduler"},
			MetricPrefixes: []string{"scheduler_"},
			ConfigGroups:   []string{"kubescheduler.config.k8s.io"},
		},
		{Name: Kubeadm, ConfigGroups: []string{"kubeadm.k8s.io"}, HasCommands: true, HasOwnGates: true, IsClient: true},
		{Name: Kubectl, ConfigGroups: []string{"kubectl.config.k8s.io"}, HasCommands: true, IsClient: true},
		{
			Name: Kubelet, Aliases: []string{"kubelets"},
			MetricPrefixes: []string{"kubelet_"},
			ConfigGroups:   []string{"kubelet.config.k8s.io"},
		},
	},
	Vendors: []Vendor{
		{Name: "aks", Page: "azure-kubernetes-service"},
		{Name: "eks", Page: "amazon-eks"},
		{Name: "gke", Page: "google-kubernetes-engine"},
	},
	// From https://kubernetes.io/releases/version-skew-policy/
	Rollout: Rollout{
		ControlPlane: []string{APIServer, ControllerManager, Scheduler, CloudControllerManager},
		Installer:    Kubeadm, NodeAgent: Kubelet, Skew: 3, SkewSince: "v1.25.0",
	},
	SharedMetricPrefixes: []string{"etcd_", "workqueue_", "rest_client_", "aggregator_"},
	Sources:              []string{"labels", "dates", "support", "advisories", "apis", "feature-gates", "keps"},
	GateGroups:           []string{"AllAlpha", "AllBeta"},
	CarrierFlags:         []string{"--feature-gates", "--runtime-config", "--enable-admission-plugins", "--disable-admission-plugins"},
}
