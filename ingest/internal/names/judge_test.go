package names

import "testing"

func TestVerdicts(t *testing.T) {
	type ask struct{ use, to, want string } // from 1.70.0
	for _, tc := range []struct {
		why, sources string
		asks         []ask
	}{
		{"a list's removal is its program's alone", "wall chart 1.71: removed flag --gong-size program=kubelet", []ask{
			{"flag --gong-size program=kubelet", "1.71.0", "breaks removed v1.71.0"},
			{"flag --gong-size program=kubelet", "1.70.9", ""},
			{"flag --gong-size program=kube-proxy", "1.71.0", ""},
			{"flag --gong-size", "1.71.0", "review removed v1.71.0 the file does not say whose flag it is"},
		}},
		{"a gate's page may end in the minor of its removal", `gate page 1.68: added feature-gate Gongs
			gate page 1.71: listed feature-gate Gongs
			gate page 1.72: removed feature-gate Gongs
			1.71.0: removed feature-gate Gongs`, []ask{
			{"feature-gate Gongs", "1.70.9", ""},
			{"feature-gate Gongs", "1.71.0", "breaks removed v1.71.0"},
			{"feature-gate Gongs", "1.72.0", "breaks removed v1.71.0"},
		}},
		{"but a pre-release does not overrule it", `gate page 1.68: added feature-gate Gongs
			gate page 1.71: listed feature-gate Gongs
			gate page 1.72: removed feature-gate Gongs
			1.71.0-alpha.1: removed feature-gate Gongs`, []ask{
			{"feature-gate Gongs", "1.71.0", "review removed v1.71.0-alpha.1 the list of this release still has it"},
		}},
		{"a flag of one command", "1.71.0: removed flag --loud program=kubectl command=run", []ask{
			{"flag --loud program=kubectl command=run", "1.71.0", "breaks removed v1.71.0"},
			{"flag --loud program=kubectl command=apply", "1.71.0", ""},
			{"flag --loud program=kubectl", "1.71.0", "review removed v1.71.0 it may be the flag of another command"},
		}},
		{"a patch speaks for its own minor", `1.71.0: removed flag --big-gong-size program=kubelet
			1.71.2: added flag --big-gong-size program=kubelet
			1.73.0: added flag --big-gong-size program=kubelet`, []ask{
			{"flag --big-gong-size program=kubelet", "1.71.1", "breaks removed v1.71.0"},
			{"flag --big-gong-size program=kubelet", "1.71.2", ""},
			{"flag --big-gong-size program=kubelet", "1.72.5", "breaks removed v1.71.0"},
			{"flag --big-gong-size program=kubelet", "1.73.0", ""},
		}},
		{"a pre-release is trusted until its final release is silent", "1.71.0-rc.1: removed metric gongs_total", []ask{
			{"metric gongs_total", "1.71.0-rc.1", "breaks removed v1.71.0-rc.1"},
			{"metric gongs_total", "1.71.0", "review removed v1.71.0-rc.1 only a pre-release says so, and it may have been reverted"},
		}},
		{"a metric has the prefix of its program", "1.70.0: added metric gong_seconds program=kube-scheduler \n 1.71.0: removed metric gong_seconds", []ask{
			{"metric scheduler_gong_seconds", "1.71.0", "breaks removed v1.71.0"},
			{"metric kubelet_gong_seconds", "1.71.0", ""},
		}},
		{"or the one that another note gives it", "1.70.0: names metric kubelet_gong_seconds \n 1.71.0: removed metric gong_seconds", []ask{
			{"metric scheduler_gong_seconds", "1.71.0", ""},
			{"metric kubelet_gong_seconds", "1.71.0", "breaks removed v1.71.0"},
		}},
		{"a lock", "gate list 1.72: listed feature-gate BigGongs \n gate list 1.71: locked feature-gate BigGongs to=true", []ask{
			{"feature-gate BigGongs value=false", "1.71.0", "breaks locked v1.71.0"},
			{"feature-gate BigGongs value=true", "1.71.0", ""},
			{"feature-gate BigGongs", "1.71.0", ""},
			{"feature-gate OddGongs program=kubelet", "1.71.0", "review unlisted"},
			{"feature-gate OddGongs program=kubeadm", "1.71.0", ""},
			{"feature-gate OddGongs", "1.71.0", ""},
			{"feature-gate AllBeta program=kubelet", "1.71.0", ""},
		}},
		{"a version goes with its last kind, and its successor may go too", `api list 1.71: removed api gongs/v1 kind=Gong use=gongs/v2
			api list 1.72: removed api gongs/v1 kind=Bell
			api list 1.73: removed api gongs/v2 kind=Gong use=gongs/v3`, []ask{
			{"api gongs/v1 kind=Gong", "1.72.0", "breaks removed v1.71.0 gongs/v2"},
			{"api gongs/v1 kind=Gong", "1.73.0", "breaks removed v1.71.0 gongs/v3 gongs/v2"},
			{"api gongs/v1 kind=Rope", "1.73.0", ""},
			{"api gongs/v1 value=true", "1.71.0", "review removed v1.71.0 gongs/v2 other kinds of this version are still served"},
			{"api gongs/v1 value=true", "1.72.0", "breaks removed v1.72.0"},
		}},
		{"a page of flags can hide one, and can be behind", `page 1.70: shown flag --gong program=kubelet
			page 1.70: shown flag --bell program=kubelet
			page 1.70: shown flag --rope program=kubelet
			page 1.71: shown flag --rope program=kubelet
			page 1.72: shown flag --new program=kubelet
			1.71.0: removed flag --gong
			1.71.0: removed flag --rope program=kubelet
			1.60.0: removed flag --new program=kubelet`, []ask{
			{"flag --gong program=kubelet", "1.71.0", "breaks removed v1.71.0"},
			{"flag --bell program=kubelet", "1.70.0", ""},
			{"flag --bell program=kubelet", "1.71.0", "review unlisted"},
			{"flag --bell program=kubelet", "1.75.0", "review unlisted"},
			{"flag --bell program=kube-proxy", "1.71.0", ""},
			{"flag --rope program=kubelet", "1.71.0", "review removed v1.71.0 the list of this release still has it"},
			{"flag --rope program=kubelet", "1.72.0", "breaks removed v1.71.0"},
			{"flag --new program=kubelet", "1.72.0", ""},
			{"flag --misspelt program=kubelet", "1.72.0", "review unlisted"},
			{"flag --misspelt program=kubelet", "1.73.0", ""},
		}},
		{"an old deprecation that the page does not repeat is over", `1.60.0: deprecated flag --gong program=kubelet
			page 1.71: shown flag --gong program=kubelet`, []ask{
			{"flag --gong program=kubelet", "1.70.1", "review deprecated v1.60.0"},
			{"flag --gong program=kubelet", "1.71.0", ""},
			{"flag --windows-service program=kubelet", "1.71.0", ""},
		}},
		{"a renamed metric breaks once the list has only the new name", "1.71.0: renamed metric gongs use=gongs_total \n page 1.72: listed metric gongs_total", []ask{
			{"metric gongs", "1.71.0", "review renamed v1.71.0 gongs_total"},
			{"metric gongs", "1.72.0", "breaks renamed v1.71.0 gongs_total"},
		}},
		{"a deprecated metric that its page has is not removed", "page 1.75: listed metric gongs_total \n page 1.71: deprecated metric gongs_total", []ask{
			{"metric gongs_total", "1.75.0", "review deprecated v1.71.0"},
		}},
		{"a new default is to review, whatever the file sets", "1.71.0: default-on feature-gate BigGongs", []ask{
			{"feature-gate BigGongs value=true", "1.71.0", "review default-on v1.71.0"},
			{"feature-gate BigGongs value=false", "1.71.0", "review default-on v1.71.0"},
		}},
		{"a deprecated gate that the list lacks may be gone", "1.70.0: deprecated feature-gate BigGongs \n gate list 1.72: listed feature-gate Bells", []ask{
			{"feature-gate BigGongs program=kubelet", "1.72.0", "review deprecated v1.70.0; review unlisted"},
		}},
		{"a whole list of APIs decides, and gives the replacement", `spec 1.70: listed api gongs/v1beta1 kind=Gong
			spec 1.71: listed api gongs/v1beta2 kind=Gong
			spec 1.72: listed api gongs/v1beta2 kind=Gong
			spec 1.72: listed api gongs/v1 kind=Gong
			1.60.0: removed api gongs/v1beta1 use=gongs/v1`, []ask{
			{"api gongs/v1beta1 kind=Gong", "1.70.0", ""},
			{"api gongs/v1beta1 kind=Gong", "1.71.0", "breaks removed v1.71.0 gongs/v1beta2"},
			{"api gongs/v1beta1 kind=Gong", "1.72.0", "breaks removed v1.71.0 gongs/v1"},
			{"api gongs/v1 kind=Gong", "1.71.0", "review unlisted"},
			{"api gongs/v1 kind=Bell", "1.72.0", "review unlisted"},
			{"api gongs/v7 kind=Gong", "1.72.0", "review unlisted"},
			{"api kites/v1 kind=Kite", "1.72.0", ""},
		}},
		{"an older list keeps the lock of a gate that a newer has dropped", `gate list 1.71: listed feature-gate BigGongs file=old
			gate list 1.71: added feature-gate BigGongs file=old
			gate list 1.71: locked feature-gate BigGongs to=true file=old
			gate list 1.74: listed feature-gate OddGongs`, []ask{
			{"feature-gate BigGongs program=kubelet value=false", "1.71.0", "breaks locked v1.71.0"},
			{"feature-gate BigGongs program=kubelet value=true", "1.71.0", ""},
			{"feature-gate BigGongs program=kubelet value=true", "1.70.0", "review unlisted"},
			{"feature-gate BigGongs program=kubelet value=true", "1.74.0", "review unlisted"},
		}},
		{"a fact holds though the list has the field", "profile 1.71: removed field spec.rope kind=Gong \n spec 1.72: listed field spec.rope kind=Gong", []ask{
			{"field spec.rope kind=Gong", "1.72.0", "breaks removed v1.71.0"},
			{"field spec.rope kind=Bell", "1.72.0", ""},
		}},
		{"the whole version's removal is the one to show", "api list 1.71: removed api gongs/v1 kind=Gong \n 1.72.0: removed api gongs/v1", []ask{
			{"api gongs/v1", "1.72.0", "breaks removed v1.72.0"},
		}},
	} {
		for _, a := range tc.asks {
			if got := lookUp(project(tc.sources), a.use, "1.70.0", a.to); got != a.want {
				t.Errorf("%s: %s in %s gives %q, want %q", tc.why, a.use, a.to, got, a.want)
			}
		}
	}
}
