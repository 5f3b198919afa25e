package kubernetes

import (
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

// The SIGs that hand-written notes name without the word "SIG".
var (
	providerSIGs = []schema.SIG{"aws", "azure", "gcp", "ibmcloud", "openstack", "vmware"}
	otherSIGs    = []schema.SIG{
		"api-machinery", "apps", "architecture", "auth", "autoscaling", "big-data", "cli", "cloud-provider",
		"cluster-lifecycle", "cluster-ops", "instrumentation", "multicluster", "network", "node", "release",
		"scalability", "scheduling", "service-catalog", "storage", "testing", "ui", "windows",
	}
)

// IsKnownSIG reports whether a name is a SIG even where the word "SIG" is left out.
func IsKnownSIG(sig schema.SIG) bool {
	return slices.Contains(otherSIGs, sig) || IsProviderSIG(sig)
}

// IsProviderSIG reports whether sig is that of one cloud provider.
func IsProviderSIG(sig schema.SIG) bool { return slices.Contains(providerSIGs, sig) }
