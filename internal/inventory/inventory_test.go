package inventory

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/changelogdb/changelogdb/schema"
)

// describe writes the names of an inventory as "LINE NAME [COMPONENT] [COMMAND] [KIND] [VALUE] [EMULATES]".
// Settings are left out, and so are fields unless asked for: every configuration has many.
func describe(inv *Inventory, withFields bool) []string {
	var lines []string
	for _, n := range inv.Names {
		if n.Type != schema.TypeSetting && (withFields || n.Type != schema.TypeField) {
			line := fmt.Sprintln(n.Line, n.Name, n.Component, n.Command, n.Kind, n.Value, n.Emulates)
			lines = append(lines, strings.Join(strings.Fields(line), " "))
		}
	}
	return lines
}

func inMemory(file, content string) *Inventory {
	var inv Inventory
	inv.Add(file, []byte(content))
	return &inv
}

// A fixture is a file in testdata/names. After the line "==== NAMES" it lists what describe should give.
type fixture struct {
	name, content string
	want          []string
}

func fixtures(t testing.TB) []fixture {
	paths, err := filepath.Glob("testdata/names/*")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	var all []fixture
	for _, path := range paths {
		raw, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		content, want, _ := strings.Cut(string(raw), "==== NAMES\n")
		all = append(all, fixture{filepath.Base(path), content, slices.Collect(strings.Lines(want))})
		for i, line := range all[len(all)-1].want {
			all[len(all)-1].want[i] = strings.TrimSpace(line)
		}
	}
	return all
}

func TestNames(t *testing.T) {
	utf16 := func(s string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
		return encoded
	}
	crlf := func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }
	for _, f := range fixtures(t) {
		t.Run(f.name, func(t *testing.T) {
			for form, inv := range map[string]*Inventory{
				"as it is":                 inMemory(f.name, f.content),
				"pasted, without its name": inMemory("pasted", f.content),
				"with CRLF":                inMemory(f.name, crlf(f.content)),
				"with a byte order mark":   inMemory(f.name, "\ufeff"+f.content),
				"from PowerShell":          inMemory(f.name, utf16(crlf(f.content))),
				"without a last newline":   inMemory(f.name, strings.TrimSuffix(f.content, "\n")),
			} {
				if diff := cmp.Diff(f.want, describe(inv, false)); diff != "" {
					t.Fatalf("%s (-want +got):\n%s", form, diff)
				}
				wantAsText := strings.HasPrefix(f.name, "broken-") || strings.HasPrefix(f.name, "template-")
				if (len(inv.AsText) > 0) != wantAsText || len(inv.Unread) > 0 {
					t.Fatalf("%s: %q", form, inv.Notices())
				}
			}
		})
	}
}

func TestFieldsAndValuesComeFromConfigurationOnly(t *testing.T) {
	got := describe(inMemory("f.yaml", `apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
kettle: {mode: simmer, policy: NeverBoil, path: /var/tea}
---
apiVersion: v1
kind: Pod
spec: {restartPolicy: OnFailure}
`), true)
	want := []string{
		"1 kubelet.config.k8s.io/v1beta1 KubeletConfiguration",
		"3 kettle kubelet", "3 mode kubelet", "3 path kubelet", "3 policy kubelet", "3 NeverBoil kubelet", "3 simmer kubelet",
		"5 v1 Pod",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestTheFileNameTellsWhoseFlagsTheyAre(t *testing.T) {
	for _, test := range []struct{ file, content, want string }{
		{"args/kube-apiserver", "--steep=1\n", "1 --steep kube-apiserver"},
		{"default/kube-proxy", `DAEMON_ARGS="--steep=1"`, "1 --steep kube-proxy"},
		{"kubelet.service.d/20-tea.conf", "[Service]\nEnvironment=\"TEA=--steep=1\"", "2 --steep kubelet"},
		{"pasted", "--steep=1\n", "1 --steep"},
		{"Makefile", "deploy:\n\tkubectl apply \\\n\t\t--steep\n", "3 --steep kubectl apply"},
		{"default/docker", `DAEMON_ARGS="--steep=1"`, ""},
	} {
		if got := strings.Join(describe(inMemory(test.file, test.content), false), "\n"); got != test.want {
			t.Errorf("%s: got %q, want %q", test.file, got, test.want)
		}
	}
}

func TestAnotherProjectsProgram(t *testing.T) {
	for _, test := range []struct{ file, content, want string }{
		{"run.sh", "/usr/bin/tea-pot --steep\ntea-potctl --other\nkubelet --other", "1 --steep tea-pot"},
		{"pod.yaml", "{image: example.org/tea-pot:v1, args: [serve, --steep]}", "1 --steep tea-pot"},
		{"pod.yaml", "{image: example.org/tea-pot:v1, args: [sh, -c, ls --other]}", ""},
		{"pod.yaml", "{image: example.org/tea-pot/helper:v1, args: [--other]}", ""},
		{"pod.yaml", "{image: example.org/controller:v1, args: [/pot-tea-controller, --steep.time=1]}", "1 --steep.time tea-pot"},
		{"pod.yaml", "{image: example.org/tea-pot:v1, args: [-steep.time=1, -rf]}", "1 --steep.time tea-pot"},
		{"run.sh", "tea-pot --enable-feature=lid,big-pots", "1 big-pots tea-pot true\n1 lid tea-pot true\n1 --enable-feature tea-pot"},
		{"default/tea-pot", `DAEMON_ARGS="--steep"`, "1 --steep tea-pot"},
		{"kubeadm.yaml", "kind: ClusterConfiguration\nteaPot: {local: {extraArgs: {steep: 1}}}\napiServer: {extraArgs: {other: 1}}", "2 --steep tea-pot"},
	} {
		inv := &Inventory{Subject: NewSubject("example/tea-pot", nil)}
		inv.Add(test.file, []byte(test.content))
		if got := strings.Join(describe(inv, true), "\n"); got != test.want {
			t.Errorf("%s: got %q, want %q", test.content, got, test.want)
		}
		if saysNone := strings.Contains(fmt.Sprint(inv.Notices()), "Found no flag of tea-pot"); saysNone != (test.want == "") {
			t.Errorf("%s: %q", test.content, inv.Notices())
		}
	}
}

func TestTemplatesDoNotHideADamagedFile(t *testing.T) {
	var inv Inventory
	for i := range 30 {
		inv.Add(fmt.Sprint(i, ".tpl"), []byte("a: {{ .Values.a }}\n"))
	}
	inv.Add("damaged.yaml", []byte("a: b: c\n"))
	want := "Searched only as text: damaged.yaml (not valid YAML or JSON near line 1). Mend each file, or leave it out. " +
		"Searched only as text: 0.tpl, 1.tpl, 2.tpl and 27 more (a template; render it to have all of it checked)."
	if got := inv.Gap(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSecretsStayIn(t *testing.T) {
	inBase64 := func(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) }
	for _, content := range []string{
		"apiVersion: kubeadm.k8s.io/v1beta4\nkind: JoinConfiguration\ndiscovery: {bootstrapToken: {token: HunterTwo}}\ncertificateKey: HunterTwo\n",
		"apiVersion: apiserver.config.k8s.io/v1\nkind: EncryptionConfiguration\nresources: [{providers: [{aescbc: {keys: [{secret: HunterTwo}]}}]}]\n",
		"apiVersion: v1\nkind: Secret\nstringData: {password: HunterTwo}\n",
		"apiVersion: v1\nkind: Secret\ndata: {a: " + inBase64("password: HunterTwo\nlabels: {HunterTwo: a}\n") + "}\n",
		"apiVersion: v1\nkind: Secret\ndata: {a: " + inBase64("--HunterTwo\nkubeadm join --token HunterTwo\n") + "}\n",
		"apiVersion: v1\nkind: Secret\ndata: *HunterTwo\n", // the parser's error would quote it
		"kubeadm join --token HunterTwo --feature-gates=Tea=HunterTwo\n",
	} {
		inv := inMemory("f", content)
		all, err := json.Marshal([]any{inv, inv.Gap(), inv.Notices()})
		if err != nil || len(inv.Names) == 0 || strings.Contains(string(all), "HunterTwo") {
			t.Errorf("%q gives %s, %v", content, all, err)
		}
	}
}

func TestWhatCannotBeReadIsSaid(t *testing.T) {
	laughs := "apiVersion: v1\nkind: Pod\nl0: &l0 [ha, ha]\n"
	for i := range 70 {
		laughs += fmt.Sprintf("l%d: &l%[1]d [*l%d, *l%[2]d]\n", i+1, i)
	}
	for content, want := range map[string]string{
		"a\x00p\x00i\x00":                                                     "Could not read f.yaml (not text in UTF-8, or in UTF-16 with a byte order mark).",
		strings.Repeat("#", maxDocumentSize+1):                                "Could not read f.yaml (one document or script of more than 32 MiB; split it).",
		strings.Repeat("$(", 100) + "kubelet":                                 "Could not read f.yaml (the part that is nested more than 12 deep).",
		`{"kind": "Status", "apiVersion": "v1", "status": "Failure"}`:         "Could not read f.yaml (an error from the API server",
		pod + "Error from server (Forbidden): no tea\n":                       "Could not read f.yaml (an error from the API server",
		"error: You must be logged in to the server (Unauthorized)\n":         "Could not read f.yaml (an error from the API server",
		"The connection to the server tea:8080 was refused\n":                 "Could not read f.yaml (an error from the API server",
		"a: 1\n---\nb: 2\nc: d: e\n":                                          "Searched only as text: f.yaml (not valid YAML or JSON near line 4).",
		"  a: 1\nb: 2\n":                                                      "Searched only as text: f.yaml (not valid YAML or JSON near line 1).",
		`{"kind": "List", "items": [{"kind": "Pod"}, {"ki`:                    "Searched only as text: f.yaml (not valid YAML or JSON near line 1).",
		"apiVersion: v1\nitems:\n- {apiVersion: v1, kind: Pod}\n":             "Searched only as text: f.yaml (a list that is cut short).",
		"a: {{ .Values.a }}\n":                                                "Searched only as text: f.yaml (a template; render it to have all of it checked).",
		"apiVersion: ${API}\nkind: Teapot\n":                                  "Searched only as text: f.yaml (a template;",
		laughs:                                                                "Searched only as text: f.yaml (its aliases stand for more than 8 MiB).",
		"apiversion: tea.k8s.io/v1beta1\nkind: Teapot\n":                      "Found nothing in f.yaml (it seems to hold a manifest).",
		"tea: {gates: 'feature-gates: BlueRoutes=true'}\n":                    "Found nothing in f.yaml (it seems to hold feature gates).",
		"run: start-it kubelet --steep-time=1\n":                              "Found nothing in f.yaml (it seems to hold a command line).",
		"rule: 'expr = tea_cups_total[5m]'\n":                                 "Found nothing in f.yaml (it seems to hold a query).",
		"apiVersion: kustomize.config.k8s.io/v1beta1\nresources: [../base]\n": "Not followed: f.yaml (line 2 takes in a path, which pasted",
	} {
		inv := inMemory("f.yaml", content)
		if got := inv.Gap() + strings.Join(inv.Notices(), " "); !strings.Contains(got, want) {
			t.Errorf("%.30q: got %q, want %q", content, got, want)
		}
	}
	if notices := inMemory("f.yaml", "- {op: add, path: /a, value: {apiVersion: tea/v1}}").Notices(); len(notices) > 1 {
		t.Errorf("a patch gives %q", notices)
	}
	if gap := inMemory("LICENSE", "Copyright: we\nand: they: too\n").Gap(); gap != "" {
		t.Errorf("prose gives the gap %q", gap)
	}
}

// Whatever the file, reading ends, and each name is well formed and on a line that the file has.
func FuzzAdd(f *testing.F) {
	for _, fixture := range fixtures(f) {
		f.Add(fixture.content)
	}
	f.Add("a: &a [*a]\n")
	wellFormed := regexp.MustCompile(`^[\w./-]+$`)
	f.Fuzz(func(t *testing.T, content string) {
		lastLine := 1 + strings.Count(content, "\n") + strings.Count(content, "\r")
		for _, n := range inMemory("f", content).Names {
			if !wellFormed.MatchString(n.Name) || n.Line < 1 || n.Line > lastLine {
				t.Errorf("got %+v", n)
			}
		}
	})
}

func BenchmarkRead5000Manifests(b *testing.B) {
	all, dir := fixtures(b), b.TempDir()
	for i := range 5000 {
		f := all[i%len(all)]
		write(b, filepath.Join(dir, fmt.Sprint(i, f.name)), f.content)
	}
	for b.Loop() {
		if _, err := Read(b.Context(), Subject{}, []string{dir}, nil); err != nil {
			b.Fatal(err)
		}
	}
}

// Ten times the objects should take ten times as long, however they are put together.
func BenchmarkManyObjects(b *testing.B) {
	const item = `{"apiVersion": "v1", "kind": "Pod", "spec": {"containers": [{"image": "tea", "args": ["--steep"]}]}}`
	for _, count := range []int{2000, 20_000} {
		for form, content := range map[string]string{
			"joined":    strings.Repeat(pod, count),
			"JSON list": `{"kind": "List", "items": [` + strings.Repeat(item+",\n", count) + "{}]}",
			"YAML list": "apiVersion: v1\nitems:\n" + strings.Repeat("- "+item+"\n", count) + "kind: List\n",
		} {
			b.Run(fmt.Sprint(form, " of ", count), func(b *testing.B) {
				for b.Loop() {
					inMemory("f", content)
				}
			})
		}
	}
}

func TestAnEmptyFileOfJSONIsAGap(t *testing.T) {
	var inv Inventory
	inv.Add("values.yaml", nil)
	inv.Add("pods.json", nil)
	if got, want := inv.Gap(), "Searched only as text: pods.json (empty, which JSON cannot be). Mend each file, or leave it out."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASchemaIsPassedOverAndNothingElse(t *testing.T) {
	const (
		crd    = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nspec:\n  versions:\n  - schema:\n      openAPIV3Schema:\n"
		inside = "        default: &labels {tea.k8s.io/inside: a}\n\n        labels: {tea.k8s.io/unused: a}\n"
		first  = "1 apiextensions.k8s.io/v1 CustomResourceDefinition, "
	)
	for after, want := range map[string]string{
		"      labels: {tea.k8s.io/beside: a}\n":     first + "10 tea.k8s.io/beside",
		"metadata: {labels: *labels}\n":              first + "7 tea.k8s.io/inside",
		"# a remark\n        type: object\n" + pod:   first + "12 v1 Pod",
		"        type: object" + pod + "spec: {}\n":  first + "10 v1 Pod",
		"        help: 'a\n  b'\nlabels: a.k8s.io/b": first + "12 a.k8s.io/b",
	} {
		inv := inMemory("f.yaml", crd+inside+after)
		if got := strings.Join(describe(inv, false), ", "); got != want || inv.Gap() != "" {
			t.Errorf("%q: got %q and the gap %q, want %q", after, got, inv.Gap(), want)
		}
	}
}
