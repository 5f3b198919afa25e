package lifecycle

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/profile"
)

// The words of Kubernetes that only its notes need. The rest is in its profile.
var (
	// neighbours are the components that notes name, and that are none of its programs.
	neighbours = strings.Fields(`client-go etcd coredns kube-dns kubefed hyperkube`)
	// qualifiers make another program of a component's name, as in "IPVS scheduler" and "federation apiserver".
	qualifiers = strings.Fields(`ipvs federation federated extension aggregated sample generic`)
	// scripts live beside the components, as do the tests.
	scripts = strings.Fields(`kube-up kube-up.sh e2e e2e.test kubemark gce`)

	// commands has, for each program that has them, the words that can be first, second and third: "init phase certs".
	commands = map[string][][]string{
		profile.Kubectl: {strings.Fields(`annotate apply attach auth autoscale certificate cluster-info config convert cordon cp create debug delete describe
			diff drain edit events exec explain expose get kustomize label logs patch port-forward proxy replace rolling-update rollout run scale set taint top version wait`)},
		profile.Kubeadm: {strings.Fields(`alpha certs config init join kubeconfig reset token upgrade version`), kubeadmSubcommands, kubeadmSubcommands},
	}
	kubeadmSubcommands = strings.Fields(`apply certs check-expiration create diff generate-csr images kubeconfig list migrate node phase plan print pull renew user`)

	// klogPrograms had the flags of klog, which notes name together, and never one by one.
	klogPrograms = []string{profile.APIServer, profile.ControllerManager, profile.KubeProxy, profile.Scheduler, profile.Kubectl, profile.Kubelet}

	metricPrefixes = profile.Kubernetes.MetricPrefixes()

	coreKinds = strings.Fields(`Binding ComponentStatus ConfigMap Endpoints Event LimitRange Namespace Node PersistentVolume
		PersistentVolumeClaim Pod PodTemplate ReplicationController ResourceQuota Secret Service ServiceAccount`)
)

const (
	maxCommandWords = 3
	coreAPI         = "v1" // the one API version that has no group
)

// hasMetricPrefix reports whether a name opens as the components' metrics do, and goes on for two words or more.
func hasMetricPrefix(name string) bool {
	for _, prefix := range metricPrefixes {
		if rest, found := strings.CutPrefix(name, prefix); found && strings.Contains(rest, "_") {
			return true
		}
	}
	// Each controller has a prefix of its own, such as job_controller_.
	_, rest, _ := strings.Cut(name, "_controller_")
	return strings.Contains(rest, "_")
}

// apiGroup returns the group of a word such as gongs.k8s.io/v1, or "". In metrics/v1, that is only the start of a path.
func (w *word) apiGroup() string {
	group, _, _ := strings.Cut(w.lower, "/")
	isGroup := strings.Contains(group, ".") || slices.Contains([]string{"apps", "autoscaling", "batch", "extensions", "policy"}, group)
	if w.shape == groupVersion && isGroup {
		return group
	}
	return ""
}

// singular returns Job for Jobs. Some kinds end in "s" by themselves.
func singular(kind string) string {
	if strings.HasSuffix(kind, "ss") || strings.HasSuffix(kind, "Status") || kind == "Endpoints" {
		return kind
	}
	return strings.TrimSuffix(kind, "s")
}
