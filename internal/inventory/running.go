package inventory

import (
	"cmp"
	"path"
	"strings"
)

// An Image is that of one container.
type Image struct {
	File      string
	Line      int
	Reference string // such as registry.example/tea/pot:v1.2.0
}

// SplitImage parts "host:5000/tea/pot:v1@sha256:ab" into "host:5000/tea/pot" and "v1".
func SplitImage(reference string) (repository, tag string) {
	reference, _, _ = strings.Cut(reference, "@")
	folder, last := path.Split(reference)
	name, tag, _ := strings.Cut(last, ":")
	return folder + name, tag
}

// imageName returns "kube-proxy" for "registry.k8s.io/kube-proxy:v1.30.0".
func imageName(reference string) string {
	repository, _ := SplitImage(reference)
	return path.Base(repository)
}

// operand records what an operator's resource asks it to run: "kind: Prometheus" with spec.image, spec.version or both.
func (r *reader) operand(object *node) {
	image, version := object.get("spec", "image").text(), object.get("spec", "version").text()
	switch _, tag := SplitImage(image.s); {
	case tag == "" && version.s != "":
		repository, _ := SplitImage(cmp.Or(image.s, object.scalar("kind")))
		r.images = append(r.images, Image{r.path, version.line(), repository + ":" + version.s})
	case image.s != "":
		r.images = append(r.images, Image{r.path, image.line(), strings.Clone(image.s)})
	}
}

// A Node is what a node of a cluster reports of itself.
type Node struct {
	File             string
	Line             int
	KubeletVersion   string
	ContainerRuntime string // such as containerd://1.7.2
}

// hasEnded reports whether an object is a pod that has finished, or a ReplicaSet that is kept for a rollback.
func hasEnded(object *node) bool {
	phase := object.scalar("status", "phase")
	return phase == "Succeeded" || phase == "Failed" || object.scalar("kind") == "ReplicaSet" && object.scalar("spec", "replicas") == "0"
}

func (r *reader) clusterNode(object *node) {
	info := object.get("status", "nodeInfo")
	if version := info.get("kubeletVersion").text(); version.s != "" {
		r.nodes = append(r.nodes, Node{r.path, version.line(), strings.Clone(version.s), strings.Clone(info.scalar("containerRuntimeVersion"))})
	}
}
