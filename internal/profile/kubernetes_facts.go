package profile

import (
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

const (
	added      = "added"
	deprecated = "deprecated"
	renamed    = "renamed"
	removed    = "removed"

	byPodWarnings    = "The API server warns of it, in pkg/api/pod/warnings.go."
	byNodeWarnings   = "The API server warns of it, in pkg/api/node/util.go."
	byVolumeWarnings = "The API server warns of it, in pkg/api/persistentvolume/util.go."
	byTypes          = "Its types first appear in that release of k8s.io/api."
	byLostField      = "The types in k8s.io/api lack it from that release on."
)

// kubernetesFacts are what Kubernetes publishes in no list, or with no date. What is ignored counts as removed.
var kubernetesFacts = slices.Concat(volumeFacts(), fieldFacts, keyFacts, cloudFacts(), flagFacts, nameFacts)

// volumeFacts are about the types of volume that the API still takes, and no kubelet mounts.
func volumeFacts() (facts []Fact) {
	for _, v := range []struct {
		name                    string
		deprecatedIn, removedIn schema.Minor
	}{
		{"photonPersistentDisk", "1.11", "1.16"},
		{"scaleIO", "1.16", "1.22"},
		{"flocker", "1.22", "1.25"},
		{"quobyte", "1.22", "1.25"},
		{"storageos", "1.22", "1.25"},
		{"glusterfs", "1.25", "1.26"},
		{"cephfs", "1.28", "1.31"},
		{"rbd", "1.28", "1.31"},
	} {
		for _, f := range []Fact{{Says: deprecated, Minor: v.deprecatedIn}, {Says: removed, Minor: v.removedIn}} {
			f.Type, f.Evidence = schema.TypeField, byPodWarnings
			inPod, inVolume := f, f
			inPod.Kind, inPod.Names = "Pod", []string{"spec.volumes[]." + v.name}
			inVolume.Kind, inVolume.Names = "PersistentVolume", []string{"spec." + v.name}
			facts = append(facts, inPod, inVolume)
		}
	}
	gitRepo := []string{"spec.volumes[].gitRepo"}
	return append(facts,
		Fact{Minor: "1.11", Says: deprecated, Type: schema.TypeField, Kind: "Pod", Names: gitRepo, Evidence: byPodWarnings},
		Fact{Minor: "1.33", Says: removed, Type: schema.TypeField, Kind: "Pod", Names: gitRepo, Evidence: "Its driver is off unless the gate GitRepoVolumeDriver is set."},
	)
}

// fieldFacts are about fields that went by 1.28, which shows only if the swagger.json of an earlier minor is loaded.
var fieldFacts = []Fact{
	{Minor: "1.25", Says: removed, Type: schema.TypeField, Names: []string{"metadata.clusterName"}, Evidence: byLostField},
	{Minor: "1.28", Says: removed, Type: schema.TypeField, Kind: "NetworkPolicy", Names: []string{"status"}, Evidence: byLostField},
	{
		Minor: "1.28", Says: removed, Type: schema.TypeField, Kind: "PersistentVolumeClaim", Names: []string{"status.resizeStatus"},
		Replacement: "status.allocatedResourceStatuses", Evidence: byLostField,
	},
}

var (
	seccompAnnotations = []string{"seccomp.security.alpha.kubernetes.io/pod", "container.seccomp.security.alpha.kubernetes.io/*"}
	sysctlAnnotations  = []string{"security.alpha.kubernetes.io/sysctls", "security.alpha.kubernetes.io/unsafe-sysctls"}
)

var keyFacts = []Fact{
	{Minor: "1.11", Says: removed, Type: schema.TypeAnnotation, Names: sysctlAnnotations, Replacement: "securityContext.sysctls", Evidence: byPodWarnings},
	{
		Minor: "1.16", Says: removed, Type: schema.TypeAnnotation, Names: []string{"scheduler.alpha.kubernetes.io/critical-pod"},
		Replacement: "priorityClassName", Evidence: byPodWarnings,
	},
	{Minor: "1.19", Says: deprecated, Type: schema.TypeAnnotation, Names: seccompAnnotations, Replacement: "securityContext.seccompProfile", Evidence: byPodWarnings},
	{Minor: "1.27", Says: removed, Type: schema.TypeAnnotation, Names: seccompAnnotations, Replacement: "securityContext.seccompProfile", Evidence: byPodWarnings},
	{
		Minor: "1.8", Says: deprecated, Type: schema.TypeAnnotation, Names: []string{"volume.beta.kubernetes.io/storage-class"},
		Replacement: "storageClassName", Evidence: byVolumeWarnings,
	},
	{
		Minor: "1.31", Says: deprecated, Type: schema.TypeAnnotation, Names: []string{"volume.beta.kubernetes.io/mount-options"},
		Replacement: "mountOptions", Evidence: byVolumeWarnings,
	},
	{
		Minor: "1.25", Says: removed, Type: schema.TypeAnnotation,
		Names: []string{
			"apparmor.security.beta.kubernetes.io/allowedProfileNames", "apparmor.security.beta.kubernetes.io/defaultProfileName",
			"seccomp.security.alpha.kubernetes.io/allowedProfileNames", "seccomp.security.alpha.kubernetes.io/defaultProfileName",
		},
		Evidence: "Only a PodSecurityPolicy had it, and pkg/security/podsecuritypolicy is gone.",
	},
	{
		Minor: "1.26", Says: removed, Type: schema.TypeAnnotation, Names: []string{"gluster.kubernetes.io/heketi-volume-id"},
		Evidence: "Only pkg/volume/glusterfs read it, and that is gone.",
	},
	{
		Minor: "1.31", Says: removed, Type: schema.TypeAnnotation, Names: []string{"volumes.kubernetes.io/keep-terminated-pod-volumes"},
		Evidence: "It left pkg/volume/util/util.go with the kubelet's flag of that name.",
	},

	{
		Minor: "1.30", Says: deprecated, Type: schema.TypeAnnotation, Names: []string{"container.apparmor.security.beta.kubernetes.io/*"},
		Replacement: "securityContext.appArmorProfile", Evidence: byPodWarnings,
	},

	oldLabel("1.14", "beta.kubernetes.io/arch", "kubernetes.io/arch"),
	oldLabel("1.14", "beta.kubernetes.io/os", "kubernetes.io/os"),
	oldLabel("1.17", "beta.kubernetes.io/instance-type", "node.kubernetes.io/instance-type"),
	oldLabel("1.17", "failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region"),
	oldLabel("1.17", "failure-domain.beta.kubernetes.io/zone", "topology.kubernetes.io/zone"),
	// kubeadm no longer sets it, but other installers do, so it does not break.
	oldLabel("1.24", "node-role.kubernetes.io/master", "node-role.kubernetes.io/control-plane"),
	{
		Minor: "1.25", Says: deprecated, Type: schema.TypeTaint, Names: []string{"node-role.kubernetes.io/master"},
		Replacement: "node-role.kubernetes.io/control-plane", Evidence: "From then on, kubeadm sets only its successor.",
	},
	{
		Minor: "1.34", Says: removed, Type: schema.TypeLabel, Names: []string{"resource.k8s.io/admin-access"},
		Replacement: "resource.kubernetes.io/admin-access", Evidence: "DRAAdminNamespaceLabelKey in k8s.io/api has the new key.",
	},
}

func oldLabel(minor schema.Minor, name, replacement string) Fact {
	return Fact{Minor: minor, Says: deprecated, Type: schema.TypeLabel, Names: []string{name}, Replacement: replacement, Evidence: byNodeWarnings}
}

// cloudFacts are about the providers that were built into the programs.
func cloudFacts() (facts []Fact) {
	for _, cloud := range []struct {
		name      string
		removedIn schema.Minor
	}{
		{"openstack", "1.26"}, {"aws", "1.27"}, {"azure", "1.30"}, {"vsphere", "1.30"}, {"gce", "1.31"},
	} {
		facts = append(facts, Fact{
			Minor: cloud.removedIn, Says: removed, Type: schema.TypeValue, Names: []string{"--cloud-provider=" + cloud.name},
			Programs: []string{APIServer, ControllerManager, Kubelet}, Replacement: "--cloud-provider=external",
			Evidence: "From then on, the programs lack that provider's package of k8s.io/legacy-cloud-providers.",
		})
	}
	return facts
}

// refused is for flags that a program of that minor, or the next that could be tried, calls unknown.
func refused(minor schema.Minor, program, command string, flags ...string) Fact {
	return Fact{
		Minor: minor, Says: removed, Type: schema.TypeFlag, Names: flags, Programs: []string{program}, Command: command,
		Evidence: program + " refuses it.",
	}
}

// KlogFlags are those that left the programs together.
var KlogFlags = []string{
	"--add-dir-header", "--alsologtostderr", "--log-backtrace-at", "--log-dir", "--log-file", "--log-file-max-size",
	"--logtostderr", "--one-output", "--skip-headers", "--skip-log-headers", "--stderrthreshold",
}

var flagFacts = []Fact{
	// No page has the flags of these two.
	refused("1.29", Kubeadm, "config print join-defaults", "--component-configs"),
	refused("1.31", Kubeadm, "", "--log-file", "--log-file-max-size", "--logtostderr", "--one-output", "--skip-log-headers"),
	refused("1.32", Kubeadm, "upgrade plan", "--feature-gates"),
	refused("1.32", Kubeadm, "upgrade diff", "--api-server-manifest", "--controller-manager-manifest", "--scheduler-manifest"),
	refused("1.34", Kubeadm, "", "--add-dir-header", "--skip-headers"),
	refused("1.26", Kubectl, "", KlogFlags...),
	refused("1.27", Kubectl, "get", "--use-openapi-print-columns"),
	{
		Minor: "1.31", Says: Kept, Type: schema.TypeFlag, Programs: []string{Kubectl}, Command: "run",
		Names:    []string{"--filename", "--force", "--grace-period", "--kustomize", "--recursive", "--timeout", "--wait"},
		Evidence: "kubectl 1.31 to 1.34 accept it.",
	},

	// Their pages went on listing these.
	refused("1.25", Kubelet, "", "--experimental-kernel-memcg-notification"),
	refused("1.26", KubeProxy, "", KlogFlags...),
	refused("1.31", Kubelet, "", "--keep-terminated-pod-volumes"),
	// These went without a note, and their pages cannot tell that from being hidden.
	refused("1.26", APIServer, "", "--identity-lease-duration-seconds", "--identity-lease-renew-interval-seconds"),
	refused("1.26", KubeProxy, "", "--udp-timeout"),
	refused("1.30", Kubelet, "", "--azure-container-registry-config"),
	refused("1.31", APIServer, "", "--cloud-provider-gce-l7lb-src-cidrs"),
}

var nameFacts = []Fact{
	// Their pages have them for too long.
	{
		Minor: "1.25", Says: removed, Type: schema.TypeFeatureGate, Evidence: "kube-apiserver refuses it.",
		Names: []string{"ConfigurableFSGroupPolicy", "CSIVolumeFSGroupPolicy", "PodDisruptionBudget", "SelectorIndex"},
	},
	{Minor: "1.34", Says: removed, Type: schema.TypeFeatureGate, Names: []string{"ElasticIndexedJob", "StatefulSetStartOrdinal"}, Evidence: "kube-apiserver refuses it."},

	{Minor: "1.24", Says: Kept, Type: schema.TypeMetric, Names: []string{"evictions_number"}, Evidence: "kube-controller-manager 1.24 and 1.25 have it."},
	{
		Minor: "1.29", Says: removed, Type: schema.TypeMetric, Evidence: "kube-controller-manager no longer has it.",
		Names: []string{
			"node_ipam_controller_multicidrset_allocation_tries_per_request", "node_ipam_controller_multicidrset_cidrs_allocations_total",
			"node_ipam_controller_multicidrset_cidrs_releases_total", "node_ipam_controller_multicidrset_usage_cidrs",
			"node_ipam_controller_multicirdset_max_cidrs",
		},
	},
	// The list of APIs advises these for releases that do not have them.
	{Minor: "1.21", Says: added, Type: schema.TypeAPI, Names: []string{"discovery.k8s.io/v1", "policy/v1"}, Evidence: byTypes},
	{Minor: "1.23", Says: added, Type: schema.TypeAPI, Names: []string{"autoscaling/v2", "flowcontrol.apiserver.k8s.io/v1beta2"}, Evidence: byTypes},
	{Minor: "1.26", Says: added, Type: schema.TypeAPI, Names: []string{"flowcontrol.apiserver.k8s.io/v1beta3"}, Evidence: byTypes},
	{Minor: "1.29", Says: added, Type: schema.TypeAPI, Names: []string{"flowcontrol.apiserver.k8s.io/v1"}, Evidence: byTypes},
	{
		Minor: "1.21", Says: renamed, Type: schema.TypeMetric, Names: []string{"apiserver_storage_object_counts"},
		Replacement: "apiserver_storage_objects", Evidence: "In kube-apiserver v1.21.0, the old name is only in the help of another metric.",
	},
}
