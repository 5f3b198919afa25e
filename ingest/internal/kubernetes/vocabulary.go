package kubernetes

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/profile"
)

// neighbours are the components that notes name, and that are none of its programs.
var neighbours = []string{"client-go", "etcd", "coredns", "kube-dns", "kubefed", "hyperkube"}

// components maps the ways to name a component to its name.
var components = func() map[string]string {
	byWord := map[string]string{}
	for _, name := range neighbours {
		byWord[name] = name
	}
	for _, program := range profile.Kubernetes.Programs {
		byWord[program.Name] = program.Name
		for _, alias := range program.Aliases {
			byWord[alias] = program.Name
		}
	}
	return byWord
}()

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

var metricPrefixes = profile.Kubernetes.MetricPrefixes()

// HasMetricPrefix reports whether a name opens as the components' metrics do, and goes on for two words or more.
func HasMetricPrefix(name string) bool {
	for _, prefix := range metricPrefixes {
		if rest, found := strings.CutPrefix(name, prefix); found && strings.Contains(rest, "_") {
			return true
		}
	}
	// Each controller has a prefix of its own, such as job_controller_.
	_, rest, _ := strings.Cut(name, "_controller_")
	return strings.Contains(rest, "_")
}

// MaxCommandWords is how many words a command has at most: "init phase certs".
const MaxCommandWords = 3

var (
	kubectlCommands = strings.Fields(`annotate apply attach auth autoscale certificate cluster-info config convert cordon cp create debug delete describe
		diff drain edit events exec explain expose get kustomize label logs patch port-forward proxy replace rolling-update rollout run scale set taint top version wait`)
	kubeadmCommands    = strings.Fields(`alpha certs config init join kubeconfig reset token upgrade version`)
	kubeadmSubcommands = strings.Fields(`apply certs check-expiration create diff generate-csr images kubeconfig list migrate node phase plan print pull renew user`)
)

// HasCommands reports whether a program's flags belong to its commands, as those of kubectl run do.
func HasCommands(program string) bool {
	return profile.Kubernetes.Program(program).HasCommands
}

// IsTool reports whether a word names one of the scripts and tests that live beside the components.
func IsTool(word string) bool {
	return slices.Contains([]string{"kube-up", "kube-up.sh", "e2e", "e2e.test", "kubemark", "gce"}, word)
}

// IsCommand reports whether a word can stand at a position, from 0, in a command of a program.
func IsCommand(program string, position int, word string) bool {
	switch {
	case program == profile.Kubectl && position == 0:
		return slices.Contains(kubectlCommands, word)
	case program == profile.Kubeadm && position == 0:
		return slices.Contains(kubeadmCommands, word)
	case program == profile.Kubeadm:
		return slices.Contains(kubeadmSubcommands, word)
	}
	return false
}

// IsAPIGroup tells an API group from the start of a path, such as metrics/v1.
func IsAPIGroup(group string) bool {
	return strings.Contains(group, ".") || slices.Contains([]string{"apps", "autoscaling", "batch", "extensions", "policy"}, group)
}

// CoreAPI is the one API version that has no group.
const CoreAPI = "v1"

var coreKinds = strings.Fields(`Binding ComponentStatus ConfigMap Endpoints Event LimitRange Namespace Node PersistentVolume
	PersistentVolumeClaim Pod PodTemplate ReplicationController ResourceQuota Secret Service ServiceAccount`)

// IsCoreKind reports whether CoreAPI has a kind.
func IsCoreKind(kind string) bool { return slices.Contains(coreKinds, kind) }

// ConfigGroup returns the API group of a component's configuration file, or "" if
// it has none, or if a bare version in its notes is as often of another API.
func ConfigGroup(component string) string {
	if component == profile.Kubeadm || component == profile.Scheduler {
		return profile.Kubernetes.Program(component).ConfigGroups[0]
	}
	return ""
}

// KindEndsInS reports whether a kind ends in "s" by itself, as Ingress does, and unlike Jobs.
func KindEndsInS(kind string) bool {
	return strings.HasSuffix(kind, "ss") || strings.HasSuffix(kind, "Status") || kind == "Endpoints"
}

// A FlagFamily is a set of flags that notes name together, and never one by one.
type FlagFamily struct {
	Flags, Components []string
}

// FlagFamilies has each family under the word that stands before "flags".
var FlagFamilies = map[string]FlagFamily{
	// -v and -vmodule come from klog too, but count as the components' own.
	"klog": {
		Flags:      profile.KlogFlags,
		Components: []string{profile.APIServer, profile.ControllerManager, profile.KubeProxy, profile.Scheduler, profile.Kubectl, profile.Kubelet},
	},
}

// IsClient reports whether a component uses the APIs that others serve.
func IsClient(component string) bool {
	return profile.Kubernetes.Program(component).IsClient || component == "client-go"
}
