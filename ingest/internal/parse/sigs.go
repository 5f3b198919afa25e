package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/schema"
)

// headingSIG returns the SIG that a lower-case heading names, and whether it
// does so without the word "SIG".
func headingSIG(title string) (sig schema.SIG, bare bool) {
	title, _, _ = strings.Cut(title, " (")
	if !strings.HasPrefix(title, "sig ") && !strings.HasPrefix(title, "sig-") {
		if sig = schema.ParseSIG(strings.TrimSuffix(title, " components")); kubernetes.IsKnownSIG(sig) {
			return sig, true
		}
		return "", false
	}
	// A theme's title goes on after the name: "SIG CLI introduces kubectl debug".
	words := strings.Fields(title)
	for n := range min(len(words), 3) {
		if sig = schema.ParseSIG(strings.Join(words[:n+1], " ")); kubernetes.IsKnownSIG(sig) {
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
		sigs = append(sigs, h.sig)
		if isBareProvider := h.bare && kubernetes.IsProviderSIG(h.sig); !isBareProvider {
			break
		}
	}
	return sigs
}

// splitSIGs reads a list such as "SIG Apps, Network, and SIG Node".
func splitSIGs(list string) []schema.SIG {
	var sigs []schema.SIG
	for name := range strings.SplitSeq(strings.ReplaceAll(markdown.Squeeze(list), " and ", ","), ",") {
		if sig := schema.ParseSIG(name); sig != "" && len(sig) <= maxSIGBytes {
			sigs = append(sigs, sig)
		}
	}
	return sigs
}

// A suffix is the SIGs that follow an attribution.
type suffix struct {
	sigs   []schema.SIG
	length int // in the text; 0 if there is no suffix
	cut    bool
}

// readSuffix reads the SIGs that open s: "[SIG A and B]", or a rest of the line
// that is nothing but SIGs.
func readSuffix(s string) suffix {
	rest := restOfLine(s, 0)
	if strings.HasPrefix(rest, "[SIG") || strings.HasPrefix(rest, "[sig ") {
		return readBracketedSuffix(s)
	}
	if strings.TrimSpace(rest) == "[]" { // the generator's suffix for a PR with no SIG
		return suffix{length: len(rest)}
	}
	if rest == "" || strings.ContainsAny(rest, "([") {
		return suffix{}
	}
	sigs := splitSIGs(rest)
	hasUnknown := slices.ContainsFunc(sigs, func(sig schema.SIG) bool { return !kubernetes.IsKnownSIG(sig) })
	saysSIG := strings.HasPrefix(rest, "Courtesy of SIG") // as Kubernetes 1.12 has it
	if len(sigs) == 0 || hasUnknown && !saysSIG {
		return suffix{}
	}
	return suffix{sigs: sigs, length: len(rest)}
}

// readBracketedSuffix reads a suffix that may wrap. Of one that is cut off, only
// the names that are whole count.
func readBracketedSuffix(s string) suffix {
	list, after, closed := strings.Cut(lookAhead(s)[1:], "]")
	closedByOtherText := strings.ContainsAny(list, "[#") || strings.Contains(list, "\n-")
	if !closed || closedByOtherText {
		rest := restOfLine(s, 0)
		lastSeparator := max(0, strings.LastIndex(rest, ","), strings.LastIndex(rest, " and "))
		return suffix{sigs: splitSIGs(rest[:lastSeparator]), length: len(rest), cut: true}
	}
	if strings.HasPrefix(after, "(") { // a link to a SIG's page
		return suffix{}
	}
	return suffix{sigs: splitSIGs(list), length: len("[") + len(list) + len("]")}
}
