package lifecycle

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/schema"
)

// describe writes events as "removed flag --gong kubelet > --bell", joined by "; ".
func describe(events []names.Observation) string {
	var all []string
	for _, e := range events {
		parts := []string{e.Says, e.Type, e.Name, e.Kind, e.Program, e.Command, e.LockedTo}
		if e.Replacement != "" {
			parts = append(parts, ">", e.Replacement)
		}
		all = append(all, strings.Join(strings.Fields(strings.Join(parts, " ")), " "))
	}
	return strings.Join(all, "; ")
}

func TestEvents(t *testing.T) {
	for _, tc := range []struct{ text, want string }{
		// Whose name it is.
		{"Kubelet: removed the gong-size flag", "removed flag --gong-size kubelet"},
		{"The API server's --gong flag is removed", "removed flag --gong kube-apiserver"},
		{"Removed --gong from kube-proxy and the kubelet", "removed flag --gong kube-proxy; removed flag --gong kubelet"},
		{"Kubeadm: removed the kubelet's --gong flag", "removed flag --gong kubeadm"},
		{"Removed --gong from kubectl run", "removed flag --gong kubectl run"},
		{"Kubeadm: removed --gong. This affects kubeadm init and kubeadm upgrade plan", "removed flag --gong kubeadm init; removed flag --gong kubeadm upgrade plan"},
		{"Drop support for these kubectl run flags:\n- gong\n- bell-size", "removed flag --bell-size kubectl run; removed flag --gong kubectl run"},
		{"Kubeadm: make kubeadm token list quiet and remove the following flags:\n- gong-size", "removed flag --gong-size kubeadm token list"},
		{"1. kubelet: removed --gong.\n2. removed the BigGongs feature gate", "removed flag --gong kubelet; removed feature-gate BigGongs"},
		{"The command line option gong-size of the kubelet is deprecated", "deprecated flag --gong-size kubelet"},
		{"Deprecated flag --gong of the kubelet is removed", "removed flag --gong kubelet"},
		{"Removed gongctl polish --gong", "removed flag --gong gongctl"},
		{"The --gong flag is new (see below)\nThe bell is deprecated", ""},

		// How a flag is spelled.
		{"Removed --gong.max-size. Use --gong.size", "removed flag --gong.max-size > --gong.size"},
		{"Remove the deprecated gong.max-size, bell.size, and gong.rope flags", "removed flag --bell.size; removed flag --gong.max-size; removed flag --gong.rope"},
		{"This deprecates -gong.max-size", "deprecated flag --gong.max-size"},
		{"Removed --gongSize", "removed flag --gongSize"},
		{"Removed <name>-gong.sock", ""},
		{"Removed --gong=<size>", "removed flag --gong"},
		{"Removed the following flags:\n- -gong.*", ""},
		{"Removed --gong_size", "removed flag --gong-size"},
		{"Removed the gongs.example.io flag, the gong.yaml flags and gong.size", ""},

		// What replaces it.
		{"Removed --gong and --bell. Use --drum and --horn instead", "removed flag --bell > --horn; removed flag --gong > --drum"},
		{"gong_a_total is removed. bell_a_total is removed in favor of bell_b_total", "removed metric bell_a_total > bell_b_total; removed metric gong_a_total"},
		{"Removed the following metrics:\n- gong_strikes replaced by gong_strikes_total", "removed metric gong_strikes > gong_strikes_total"},
		{"--gong and --bell are renamed to --drum and --horn respectively",
			"renamed flag --bell > --horn; added flag --drum; renamed flag --gong > --drum; added flag --horn"},
		{"Renamed the feature gate BigGongs to BigBells", "added feature-gate BigBells; renamed feature-gate BigGongs > BigBells"},
		{"gong_a_total was renamed to gong_b_total and bell_a_total was renamed to bell_b_total",
			"renamed metric bell_a_total > bell_b_total; added metric bell_b_total; renamed metric gong_a_total > gong_b_total; added metric gong_b_total"},
		{"gong_a_total is removed. bell_a_total is replaced with bell_b_total", "renamed metric bell_a_total > bell_b_total; removed metric gong_a_total"},

		// APIs.
		{"Removed the Gong resource from the gongs.k8s.io/v1alpha1 API", "removed api gongs.k8s.io/v1alpha1 Gong"},
		{"All resources within the gongs.k8s.io/v1beta1 API group are deprecated", "deprecated api gongs.k8s.io/v1beta1"},
		{"Moved the gongs.k8s.io API group to v1beta1 and dropped v1alpha2", "removed api gongs.k8s.io/v1alpha2"},
		{"Added gongs.k8s.io/v1beta1 and removed the v1alpha2 API", "removed api gongs.k8s.io/v1alpha2; added api gongs.k8s.io/v1beta1"},
		{"Removed the v1alpha2 API in favor of gongs.k8s.io/v1 and bells.k8s.io/v1", ""},
		{"The v1 PodTemplate API is deprecated", "deprecated api v1 PodTemplate"},
		{"The v1 Gong API is deprecated", ""},
		{"The gongs.k8s.io/v1alpha1 Gong type definitions and clients are removed", "removed api gongs.k8s.io/v1alpha1 Gong"},
		{"gongs.k8s.io/v1alpha1 was replaced with gongs.k8s.io/v1alpha2", "renamed api gongs.k8s.io/v1alpha1 > gongs.k8s.io/v1alpha2"},
		{"Kubeadm: removed the v1beta7 API. See kubeadm/v1beta8", "removed api kubeadm.k8s.io/v1beta7"},
		{"Removed unused types from gongs.k8s.io/v1", ""},
		{"Dropped support for gongs.k8s.io/v1beta1 Gong in kubectl", ""},
		{"Dropped support for gongs/v1beta1 BigGong", ""},
		{"The gongs.k8s.io/v1beta1 API version of Gong and Bell is no longer served. Use gongs.k8s.io/v1",
			"removed api gongs.k8s.io/v1beta1 Bell > gongs.k8s.io/v1; removed api gongs.k8s.io/v1beta1 Gong > gongs.k8s.io/v1"},
		{"Gongs.k8s.io/v1alpha1 is removed", "removed api gongs.k8s.io/v1alpha1"},
		{"batch/v2alpha1.Gong is removed", "removed api batch/v2alpha1 Gong"},
		{"Kubeadm: removed the deprecated v1beta7 API", "removed api kubeadm.k8s.io/v1beta7"},
		{"The size field is removed from gongs.k8s.io/v1beta1", ""},
		{"The endpoint metrics/v1alpha1 is removed", ""},

		// Gates, and what only looks like one.
		{"Promoted BigGongs to beta", "beta BigGongs"},
		{"BigGongs is GA. The feature gate is locked to its default", "locked feature-gate BigGongs true; stable feature-gate BigGongs"},
		{"The BigGongs feature gate is locked to false", "locked feature-gate BigGongs false"},
		{"The BigGongs feature gate was locked to true and has been removed", "removed feature-gate BigGongs"},
		{"Removed the BigGongsGate feature gate", "removed feature-gate BigGongs"},
		{"BigGongs is GA. The --feature-gate parameter will be removed", "deprecated feature-gate BigGongs; stable feature-gate BigGongs"},
		{"Removed the big-gongs and big-bells feature flags", "removed feature-gate big-bells; removed feature-gate big-gongs"},
		{"Removed the gongs.ringTwice feature gate", "removed feature-gate gongs.ringTwice"},
		{"Removed the big-gong feature gate", ""},
		{"The BigGongs feature gate is removed. Use loud-gong ringing", "removed feature-gate BigGongs"},
		{"Removed the GongPolicy admission plugin", "removed admission-plugin GongPolicy"},
		{"Removed the GongFailed event", ""},

		// Configuration.
		{"In the kubelet's configuration, the LoudGong value has been dropped", "removed value LoudGong kubelet"},
		{"Removed gongSize from the kubelet configuration", "removed field gongSize kubelet"},
		{"Kube-scheduler: removed the GongLimits plugin", "removed value GongLimits kube-scheduler"},
		{"kube-proxy's gong mode is removed", "removed value gong kube-proxy"},
		{"Kube-proxy: the gong proxy mode (long deprecated) is no longer supported", "removed value gong kube-proxy"},
		{"Kube-proxy: the gong mode is no longer supported on Windows", ""},
		{"Kube-proxy: removed the --gong flag in gong mode", ""},
		{"Kubelet: the authentication mode is removed", ""},
		{"Removed the spec.gongSize field", ""},
	} {
		if got := describe(read(tc.text).Events); got != tc.want {
			t.Errorf("%q:\n got %s\nwant %s", tc.text, got, tc.want)
		}
	}
}

func TestQuotesMakeANameOfAPlainWord(t *testing.T) {
	for markdown, want := range map[string]string{
		"Removed the `gong` flag":                  "removed flag --gong",
		"The feature flag `gong` has been removed": "removed feature-gate gong",
		"Removed the last flag":                    "",
		"Removed the `gong` flags":                 "",
	} {
		entry := schema.Entry{Markdown: markdown, Text: strings.ReplaceAll(markdown, "`", "")}
		if got := describe(Read(&entry, schema.Kubernetes, schema.Version{}).Events); got != want {
			t.Errorf("%q: got %q, want %q", markdown, got, want)
		}
	}
}

func TestAFamilyOfFlagsStandsForEach(t *testing.T) {
	for _, tc := range []struct{ text, has, lacks string }{
		{"The klog flags except -v are deprecated", "deprecated flag --logtostderr kube-proxy", "--vmodule"},
		{"Kubelet: the old klog flags are removed", "removed flag --log-dir kubelet", "kube-proxy"},
		{"Removed the following klog flags: --log-dir", "removed flag --log-dir", "--logtostderr"},
	} {
		if got := describe(read(tc.text).Events); !strings.Contains(got, tc.has) || strings.Contains(got, tc.lacks) {
			t.Errorf("%q gives %s, want %q and no %q", tc.text, got, tc.has, tc.lacks)
		}
	}
}

func TestAHeadingGivesTheVerb(t *testing.T) {
	removal := []schema.Mark{schema.MarkRemoval}
	for _, tc := range []struct {
		entry schema.Entry
		want  string
	}{
		{schema.Entry{Marks: removal, Text: "The --gong flag, in favor of --bell."}, "removed flag --gong > --bell"},
		{schema.Entry{Kind: schema.KindDeprecation, Text: "--gong"}, "deprecated flag --gong"},
		{schema.Entry{Kind: schema.KindDeprecation, Section: "Deprecations / Removed flags", Text: "--gong"}, "removed flag --gong"},
		{schema.Entry{Marks: removal, Text: "--gong is deprecated"}, "deprecated flag --gong"},
		{schema.Entry{Marks: removal, Text: "The default of --gong"}, ""},
		{schema.Entry{Kind: schema.KindKnownIssue, Text: "The --gong flag was removed by mistake"}, ""},
	} {
		if got := describe(Read(&tc.entry, schema.Kubernetes, schema.Version{}).Events); got != tc.want {
			t.Errorf("%q: got %q, want %q", tc.entry.Text, got, tc.want)
		}
	}
}

func TestMentions(t *testing.T) {
	for text, want := range map[string]string{
		"Kubelet: the kube-proxy's --gong-size=3 flag, not -- or a--b.":     "component:kube-proxy component:kubelet flag:--gong-size",
		"See kubelet.config.k8s.io, /var/lib/kubelet and an IPVS scheduler": "",
		"The API server and the cloud controller manager":                   "component:cloud-controller-manager component:kube-apiserver",
		"The gong-size flag is no comma-separated flag":                     "flag:--gong-size",
		"The BigGongs and CSIBells feature gates are on for StatefulSets":   "feature-gate:BigGongs feature-gate:CSIBells",
		"For DaemonSets, BigGongs feature gate rings":                       "feature-gate:BigGongs",
		"Feature gate BigGongs is gone. PodSpec stays":                      "feature-gate:BigGongs",
		"Set --feature-gates=BigGongs=true":                                 "feature-gate:BigGongs flag:--feature-gates",
		"The GongConfiguration feature gates were empty":                    "",
		"The GA feature gate is gone":                                       "",
		"The metric gong_strikes_total has a gong_size_bytes label":         "metric:gong_strikes_total",
		"The field gong_strikes_total is new":                               "",
		"The GongPolicy admission plugin reads gongs.k8s.io/v1":             "admission-plugin:GongPolicy api:gongs.k8s.io/v1",
	} {
		var got []string
		for _, m := range read(text).Mentions {
			got = append(got, m.Type+":"+m.Name)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestNames(t *testing.T) {
	got := read("A read-only LoudGong in .spec.gongMode sets max-gong-size, --bell and gong_total; see https://example.org/GongDocs").Names
	if want := []string{"--bell", "--max-gong-size", "LoudGong", "gongMode", "gong_total"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Words in any order give events that the tables can hold: of a listed name, and each only once.
func TestAnyWordsGiveSoundEvents(t *testing.T) {
	pieces := []string{"\n- ", "\n\n", ".", "=", "(", ")", ":", "->", "'s", "é", "--", "v1.72", "v1beta1", "a.b/v1", "kubeadm", "kubectl run"}
	for _, r := range slices.Concat(actions, predicates) {
		for _, text := range r.examples {
			pieces = append(pieces, strings.Fields(text)...)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		var text strings.Builder
		for range random.IntN(12) {
			text.WriteString(pieces[random.IntN(len(pieces))] + " ")
		}
		reading := read(text.String())
		for i, e := range reading.Events {
			isStored := e.Says != replaced && (e.Type == Unknown || e.Type == Field || e.Type == Value || isMentioned(e.Type))
			isRepeat := i > 0 && compareEvents(e, reading.Events[i-1]) == 0
			if !isStored || isRepeat || !slices.Contains(reading.Names, e.Name) {
				t.Fatalf("%q gives %+v", &text, e)
			}
		}
	}
}

func BenchmarkLongNotes(b *testing.B) {
	for name, piece := range map[string]string{
		"list":      "--gong, ",
		"clauses":   "--gong is removed and ",
		"sentences": "Kubeadm: removed the v1beta1 API and --gong. ",
		"topics":    "Added --gong and --bell. The flag is deprecated. ",
		"items":     "The following flags are removed:\n- --gong\n",
	} {
		text := "Removed " + strings.Repeat(piece, 64<<10/len(piece))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				read(text)
			}
		})
	}
}
