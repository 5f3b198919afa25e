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
		{
			Name: KubeProxy, IsImage: true, MetricPrefixes: []string{"kubeproxy_"}, ConfigGroups: []string{"kubeproxy.config.k8s.io"},
			// From cmd/kube-proxy/app/init_windows.go.
			WindowsFlags: []string{"--enable-dsr", "--forward-healthcheck-vip", "--network-name", "--root-hnsendpoint-name", "--source-vip", "--windows-service"},
		},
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
			// From cmd/kubelet/app/options/osflags_windows.go.
			WindowsFlags: []string{"--windows-priorityclass", "--windows-service"},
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

		OtherInstallers: []string{"eksctl.io", "k0s.k0sproject.io", "k0sctl.k0sproject.io", "k3d.io", "kops.k8s.io"},
	},
	// From shouldHide, in metrics/registry.go of k8s.io/component-base.
	MetricWarning:        "Kubernetes hides a deprecated metric in a later release, so dashboards may be blank before it is removed.",
	SharedMetricPrefixes: []string{"etcd_", "workqueue_", "rest_client_", "aggregator_"},
	Sources:              []string{"labels", "dates", "support", "advisories", "apis", "feature-gates", "keps", "reference"},
	References: []Reference{
		// Its own API groups have no dot, or end in .k8s.io. No server has those of configuration files.
		{File: "swagger.json", Since: "1.24", Types: []string{schema.TypeAPI}, Pattern: `^(?!.*(config|kubeadm|x-k8s)[.])(v1|[^./]+/.*|.*[.]k8s[.]io/.*)$`},
		{File: "metrics.md", Since: "1.25", Types: []string{schema.TypeMetric}},
		{
			File: "labels-annotations-taints.md", Since: "1.24",
			Types: []string{schema.TypeLabel, schema.TypeAnnotation, schema.TypeTaint}, Pattern: `(kubernetes|k8s)[.]io/`,
		},
		{File: APIServer + ".md", Since: "1.24", Types: []string{schema.TypeFlag, schema.TypeAdmissionPlugin}, Program: APIServer},
		{File: ControllerManager + ".md", Since: "1.24", Types: []string{schema.TypeFlag}, Program: ControllerManager},
		{File: KubeProxy + ".md", Since: "1.24", Types: []string{schema.TypeFlag}, Program: KubeProxy},
		{File: Scheduler + ".md", Since: "1.24", Types: []string{schema.TypeFlag}, Program: Scheduler},
		{File: Kubelet + ".md", Since: "1.24", Types: []string{schema.TypeFlag}, Program: Kubelet},
	},
	Facts: kubernetesFacts,
	UnlistedGates: []string{
		"AllAlpha", "AllBeta", // which switch many at once
		// From client-go's features/known_features.go.
		"ClientsAllowCBOR", "ClientsPreferCBOR", "InOrderInformers", "InformerResourceVersion", "WatchListClient",
	},
	UnlistedMetrics: []string{
		"container_", "go_", "machine_", "process_", // of cAdvisor and of Prometheus' client
		"kubelet_first_network_pod_start_sli_duration_seconds", // INTERNAL, in pkg/kubelet/metrics/metrics.go
	},
	// kube-apiserver 1.24 and 1.25 accept false for these.
	UnlockedGates: []string{"DryRun", "ExpandCSIVolumes", "ExpandInUsePersistentVolumes", "ExpandPersistentVolumes"},
	// From pkg/features/kube_features.go.
	GatesByGoName: map[string]string{"CPUCFSQuotaPeriod": "CustomCPUCFSQuotaPeriod", "RuntimeClassInImageCriAPI": "RuntimeClassInImageCriApi"},
	UnservedKinds: []string{"Config", "List", "Status"},
	CarrierFlags:  []string{"--feature-gates", "--runtime-config", "--enable-admission-plugins", "--disable-admission-plugins"},
}
