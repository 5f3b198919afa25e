package kubernetes

import (
	"slices"
	"strings"
)

// components maps the ways to name a component to its name.
var components = map[string]string{
	"kubelet": "kubelet", "kubelets": "kubelet", "kubeadm": "kubeadm", "kubectl": "kubectl", "kube-proxy": "kube-proxy",
	"kube-apiserver": "kube-apiserver", "kube-apiservers": "kube-apiserver", "apiserver": "kube-apiserver",
	"kube-scheduler": "kube-scheduler", "scheduler": "kube-scheduler",
	"kube-controller-manager": "kube-controller-manager", "kcm": "kube-controller-manager",
	"cloud-controller-manager": "cloud-controller-manager", "client-go": "client-go",
	"etcd": "etcd", "coredns": "coredns", "kube-dns": "kube-dns", "kubefed": "kubefed", "hyperkube": "hyperkube",
}

// qualifiers make another program of a component's name, as in "IPVS scheduler" and "federation apiserver".
var qualifiers = []string{"ipvs", "federation", "federated", "extension", "aggregated", "sample", "generic"}

// Component returns the component that a word names, given the word before it, or "". Both are in lower case.
func Component(before, word string) string {
	name := components[word]
	if name != "" && slices.Contains(qualifiers, before) {
		return ""
	}
	return name
}

// metricPrefixes open the names of the components' metrics.
var metricPrefixes = []string{"apiserver_", "kubelet_", "scheduler_", "kubeproxy_", "etcd_", "workqueue_", "rest_client_", "aggregator_"}

// CutMetricPrefix returns a metric's name without the prefix that says whose it is, and whether it has one.
func CutMetricPrefix(name string) (rest string, found bool) {
	for _, prefix := range metricPrefixes {
		if rest, found := strings.CutPrefix(name, prefix); found && strings.Contains(rest, "_") {
			return rest, true
		}
	}
	// Each controller has a prefix of its own, such as job_controller_.
	_, rest, found = strings.Cut(name, "_controller_")
	return rest, found && strings.Contains(rest, "_")
}
