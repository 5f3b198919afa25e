package inventory

import (
	"path/filepath"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/profile"
)

// A program is the one that a name is given to: one of Kubernetes', or another project's own.
type program string

const (
	apiServer              program = profile.APIServer
	cloudControllerManager program = profile.CloudControllerManager
	controllerManager      program = profile.ControllerManager
	kubeadm                program = profile.Kubeadm
	kubectl                program = profile.Kubectl
	kubelet                program = profile.Kubelet
	kubeProxy              program = profile.KubeProxy
	scheduler              program = profile.Scheduler

	// nobody is any other program. Its flags and gates are its own: cert-manager
	// has a gate ServerSideApply, long after Kubernetes removed one of that name.
	nobody program = ""
	// anyProgram is one of Kubernetes' programs, or all of them.
	anyProgram program = "any"
)

// component returns the program as Name.Component has it.
func (p program) component() string {
	if p == anyProgram {
		return ""
	}
	return string(p)
}

var packagingSuffix = lazyregexp.New(`(?:\.exe|-wrapper|-(?:amd64|arm64|arm|ppc64le|s390x))$`)

// kubernetesProgram knows "kubelet", "kubelet.exe" and "kube-proxy-amd64".
func kubernetesProgram(name string) program {
	if !strings.HasPrefix(name, "kube") && !strings.Contains(name, string(cloudControllerManager)) {
		return nobody
	}
	name = packagingSuffix.ReplaceAllString(name, "")
	switch {
	case profile.Kubernetes.Program(name).Name != "":
		return program(name)
	case strings.HasSuffix(name, "-"+string(cloudControllerManager)): // each cloud builds its own from Kubernetes' library
		return cloudControllerManager
	}
	return nobody
}

// programOfFile knows /etc/default/kubelet, kube-proxy.env and kubelet.service.d/10-extra.conf.
// A file that does not say may still be a list of flags that someone pasted.
func (r *reader) programOfFile() program {
	for _, name := range []string{filepath.Base(r.file), filepath.Base(filepath.Dir(r.file))} {
		stem, _, _ := strings.Cut(name, ".")
		if p := r.program(stem); p != nobody {
			return p
		}
	}
	return anyProgram
}

// sections are the keys under which installers keep a program's settings, as fold writes them.
var sections = map[string]program{
	"kubelet":                    kubelet,
	"kubeapi":                    apiServer,
	"kubeapiserver":              apiServer,
	"kubecontroller":             controllerManager,
	"kubecontrollermanager":      controllerManager,
	"kubescheduler":              scheduler,
	"kubeproxy":                  kubeProxy,
	"kubecloudcontrollermanager": cloudControllerManager,
	"kubekubeadmapiserver":       apiServer, // Kubespray's
	"kubekubeadmcontroller":      controllerManager,
	"kubekubeadmscheduler":       scheduler,
}

// clusterSections mean Kubernetes' programs only in a cluster's configuration.
// Elsewhere "scheduler" is as likely to be Airflow's.
var clusterSections = map[string]program{
	"api":               apiServer,
	"apiserver":         apiServer,
	"controllermanager": controllerManager,
	"scheduler":         scheduler,
	"proxy":             kubeProxy,
}

var separators = strings.NewReplacer("-", "", "_", "")

// fold makes one of kubeletExtraArgs, KUBELET_EXTRA_ARGS and --kubelet-extra-args.
func fold(name string) string { return strings.ToLower(separators.Replace(name)) }

// A setting is what a key, a variable or an installer's flag holds for a program.
type setting int

const (
	noSetting setting = iota
	flagsSetting
	gatesSetting
	pluginsSetting
	runtimeConfigSetting
	configSetting
)

// settingNames are the ends of such names, folded. What comes before is the program.
var settingNames = []struct {
	setting setting
	pattern *lazyregexp.Regexp
}{
	{flagsSetting, lazyregexp.New(`^(.*?)(?:extra|custom|kubeadm|config|kubeconfig)?(?:args?|arguments|flags|opts|options)$`)},
	{gatesSetting, lazyregexp.New(`^(.*?)featuregates$`)},
	{pluginsSetting, lazyregexp.New(`^(.*?)(?:enable|disable|append)admissionplugins$`)},
	{runtimeConfigSetting, lazyregexp.New(`^(.*?)runtimeconfig$`)},
	{configSetting, lazyregexp.New(`^(.*?)(?:extra)?config(?:uration)?$`)},
}

// settingOf reads a name such as kubeletExtraArgs. One that has no program of
// its own, such as extraArgs, belongs to the program of its section.
func settingOf(name string, section program) (setting, program) {
	name = fold(name)
	if section == nobody && !strings.HasPrefix(name, "kube") {
		return noSetting, nobody
	}
	for _, s := range settingNames {
		m := s.pattern.FindStringSubmatch(name)
		switch {
		case m == nil:
		case m[1] == "":
			return s.setting, section
		case m[1] == "kube" && s.setting == gatesSetting: // Kubespray gives kube_feature_gates to every program
			return s.setting, anyProgram
		case sections[m[1]] != nobody:
			return s.setting, sections[m[1]]
		}
	}
	return noSetting, nobody
}
