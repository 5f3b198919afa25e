package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// The SIGs that hand-written Kubernetes notes name without the word "SIG".
var (
	providerSIGs = []schema.SIG{"aws", "azure", "gcp", "ibmcloud", "openstack", "vmware"}
	knownSIGs    = append([]schema.SIG{
		"api-machinery", "apps", "architecture", "auth", "autoscaling", "big-data", "cli", "cloud-provider",
		"cluster-lifecycle", "cluster-ops", "instrumentation", "multicluster", "network", "node", "release",
		"scalability", "scheduling", "service-catalog", "storage", "testing", "ui", "windows",
	}, providerSIGs...)
)

// headingSIG returns the SIG that a lower-case heading names, and whether it
// does so without the word "SIG".
func headingSIG(title string) (sig schema.SIG, bare bool) {
	title, _, _ = strings.Cut(title, " (")
	if !strings.HasPrefix(title, "sig ") && !strings.HasPrefix(title, "sig-") {
		if sig = schema.ParseSIG(strings.TrimSuffix(title, " components")); slices.Contains(knownSIGs, sig) {
			return sig, true
		}
		return "", false
	}
	// A theme's title goes on after the name: "SIG CLI introduces kubectl debug".
	words := strings.Fields(title)
	for n := range min(len(words), 3) {
		if sig = schema.ParseSIG(strings.Join(words[:n+1], " ")); slices.Contains(knownSIGs, sig) {
			return sig, false
		}
	}
	if len(words) > 3 || len(title) > maxSIGBytes {
		return "", false
	}
	return schema.ParseSIG(title), false
}

const maxSIGBytes = 64

// sigs returns the SIG of the nearest heading that names one. A cloud
// provider's bare name does not hide the SIG above it: "Storage / AWS" is both.
func (p path) sigs(project string) []schema.SIG {
	var sigs []schema.SIG
	for _, h := range slices.Backward(p) {
		if h.sig == "" || h.bare && project != schema.Kubernetes {
			continue
		}
		if sigs = append(sigs, h.sig); !h.bare || !slices.Contains(providerSIGs, h.sig) {
			break
		}
	}
	return sigs
}

// splitSIGs reads a list such as "SIG Apps, Network, and SIG Node".
func splitSIGs(list string) []schema.SIG {
	var sigs []schema.SIG
	for name := range strings.SplitSeq(strings.ReplaceAll(squeeze(list), " and ", ","), ",") {
		if sig := schema.ParseSIG(name); sig != "" && len(sig) <= maxSIGBytes {
			sigs = append(sigs, sig)
		}
	}
	return sigs
}

// readSuffix reads the SIGs that open s, and returns the length of what names
// them. That is "[SIG A and B]", or a rest of the line that is nothing but SIGs.
// Of a suffix that is cut off, only the names that are whole count.
func readSuffix(s string) (sigs []schema.SIG, n int, cut bool) {
	rest, _, _ := strings.Cut(s[:min(len(s), maxLinkBytes)], "\n")
	if strings.HasPrefix(rest, "[SIG") || strings.HasPrefix(rest, "[sig ") {
		if end := strings.IndexByte(s[:min(len(s), maxLinkBytes)], ']'); end >= 0 && !strings.ContainsAny(s[1:end], "[#") && !strings.Contains(s[:end], "\n-") {
			if strings.HasPrefix(s[end:], "](") { // a link to a SIG's page
				return nil, 0, false
			}
			return splitSIGs(s[1:end]), end + 1, false
		}
		return splitSIGs(rest[:max(0, strings.LastIndex(rest, ","), strings.LastIndex(rest, " and "))]), len(rest), true
	}
	if rest == "" || strings.ContainsAny(rest, "([") {
		return nil, 0, false
	}
	sigs = splitSIGs(rest)
	unknown := func(sig schema.SIG) bool { return !slices.Contains(knownSIGs, sig) }
	if len(sigs) == 0 || slices.ContainsFunc(sigs, unknown) && !strings.HasPrefix(rest, "Courtesy of SIG") {
		return nil, 0, false
	}
	return sigs, len(rest), false
}
