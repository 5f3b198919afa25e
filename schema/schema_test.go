package schema

import "testing"

func TestVersionsSortBySemver(t *testing.T) {
	ordered := []string{
		"v0.0.0-alpha.0", "v0.0.0", "v0.10.6", "v1.9.0", "v1.9.11", "v1.10.0-alpha.2", "v1.10.0-alpha.10", "v1.10.0-beta.0",
		"v1.10.0-rc.1", "v1.10.0", "v1.10.1-rc.1", "v1.10.1", "v1.10.1.2", "v1.10.1.10",
		"v2.0.0-1", "v2.0.0-next", "v2.0.0-next.2", "v2.0.0-next.12", "v2.0.0-next.a", "v2.0.0-pre2", "v2.0.0-rc.1",
		"v2.0.0", "v2.0.0+steel.4", "v2.0.0+steel.10", "v2031.6.15",
	}
	var before Version
	for _, name := range ordered {
		v, err := ParseVersion(name)
		if err != nil || v.String() != name || v.Compare(before) <= 0 || before.Compare(v) >= 0 {
			t.Errorf("%s: got %v, %v, after %v", name, v, err, before)
		}
		before = v
	}
}

func TestParseVersion(t *testing.T) {
	for typed, want := range map[string]string{
		"1.28.3": "v1.28.3", "V1.28.3": "v1.28.3", "v1.29.0-RC1": "v1.29.0-rc.1",
		"1.29.0-beta": "v1.29.0-beta.0", "1.29.0-rc.": "v1.29.0-rc.0", "1.02.3-alpha.01": "v1.2.3-alpha.1",
		"2.0.0-TRIAL3-NIGHTLY": "v2.0.0-trial3-nightly", "2031.06.15": "v2031.6.15", "1.2.3.0": "v1.2.3", "1.2.3.Final": "v1.2.3",
		"24.1.0b1": "v24.1.0-beta.1", "1.2.0rc2": "v1.2.0-rc.2", "1.2.0.dev3": "v1.2.0-dev3", "1.2.0.post1": "v1.2.0+post1",
		"1.28": "", "1.28.x": "", "1.2.3.x": "", "1.2.3-": "", "1.2.3-a..b": "", "v1.1234567890.0": "", "": "",
	} {
		if v, err := ParseVersion(typed); v.String() != want || (err != nil) != (want == "") {
			t.Errorf("ParseVersion(%q) = %q, %v; want %q", typed, v, err, want)
		}
	}
	if v, _ := ParseVersion("v1.18.5-rc.1"); !v.IsPatch() || !v.IsPrerelease() || v.Minor() != "1.18" {
		t.Errorf("%v is a pre-release of a patch of 1.18", v)
	}
}

func FuzzParseVersion(f *testing.F) {
	for _, seed := range []string{"v1.70.3", "1.72.0-alpha.1", "v0.0.0-rc"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		v, err := ParseVersion(s)
		if v.IsZero() != (err != nil) {
			t.Fatalf("ParseVersion(%q) = %v, %v", s, v, err)
		}
		if again, _ := ParseVersion(v.String()); again != v {
			t.Fatalf("%q gives %v, which reads back as %v", s, v, again)
		}
	})
}

func TestParseSIG(t *testing.T) {
	for typed, want := range map[string]SIG{
		"network": "network", "Network": "network", "SIG Network": "network", "sig/network": "network", "sig-network": "network",
		"API SIG API Machinery": "api-machinery", "IBM Cloud": "ibmcloud", "Multi-cluster": "multicluster", "K8s Infra": "k8s-infra", "SIG": "",
	} {
		if got := ParseSIG(typed); got != want {
			t.Errorf("ParseSIG(%q) = %q, want %q", typed, got, want)
		}
	}
}
