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

// hasCommands reports whether its flags belong to its commands, as those of kubectl run do.
func (p program) hasCommands() bool { return profile.Kubernetes.Program(string(p)).HasCommands }

var packagingSuffix = lazyregexp.New(`(?:\.exe|-wrapper|-(?:amd64|arm64|arm|ppc64le|s390x))$`)

// program returns the program that a command or an image is: "/bin/kubelet", "kubelet.exe" or "kube-proxy-amd64".
func (s Subject) program(command string) program {
	name := strings.TrimSpace(command[strings.LastIndexAny(command, `/\`)+1:])
	if s.isOwnProgram(strings.TrimSuffix(name, ".exe")) {
		return s.own
	}
	name = packagingSuffix.ReplaceAllString(name, "")
	if strings.HasSuffix(name, "-"+profile.CloudControllerManager) { // each cloud builds its own from Kubernetes' library
		return profile.CloudControllerManager
	}
	return program(profile.Kubernetes.Program(name).Name)
}

// programOfFile knows /etc/default/kubelet, kube-proxy.env and kubelet.service.d/10-extra.conf.
// A file that does not say may still be a list of flags that someone pasted.
func (r *reader) programOfFile() program {
	for _, name := range []string{filepath.Base(r.path), filepath.Base(filepath.Dir(r.path))} {
		stem, _, _ := strings.Cut(name, ".")
		if p := r.program(stem); p != nobody {
			return p
		}
	}
	return anyProgram
}

// sections are the keys under which installers keep a program's settings, as fold writes them.
var sections = map[string]program{
	"kubelet":                    profile.Kubelet,
	"kubeapi":                    profile.APIServer,
	"kubeapiserver":              profile.APIServer,
	"kubecontroller":             profile.ControllerManager,
	"kubecontrollermanager":      profile.ControllerManager,
	"kubescheduler":              profile.Scheduler,
	"kubeproxy":                  profile.KubeProxy,
	"kubecloudcontrollermanager": profile.CloudControllerManager,
	"kubekubeadmapiserver":       profile.APIServer, // Kubespray's
	"kubekubeadmcontroller":      profile.ControllerManager,
	"kubekubeadmscheduler":       profile.Scheduler,
}

// shortNames mean Kubernetes' programs only in a cluster's configuration, and as the
// commands of the old all-in-one hyperkube. Elsewhere "scheduler" is as likely to be Airflow's.
var shortNames = map[string]program{
	"api":               profile.APIServer,
	"apiserver":         profile.APIServer,
	"controllermanager": profile.ControllerManager,
	"scheduler":         profile.Scheduler,
	"proxy":             profile.KubeProxy,
}

// fold makes one of kubeletExtraArgs, KUBELET_EXTRA_ARGS and --kubelet-extra-args.
func fold(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(name, "-", ""), "_", ""))
}
