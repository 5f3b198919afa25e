package inventory

import (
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

// A Node is what a node of a cluster reports of itself.
type Node struct {
	File             string
	Line             int
	Name             string
	KubeletVersion   string
	ContainerRuntime string // such as containerd://1.7.2
}

func (r *reader) images(podSpec *node) {
	for _, key := range []string{"initContainers", "containers"} {
		for _, container := range podSpec.get(key).list() {
			if image := container.get("image").text(); image.s != "" {
				r.found.Images = append(r.found.Images, Image{r.file, image.line(), strings.Clone(image.s)})
			}
		}
	}
}

// hasEnded reports whether an object is a pod that has finished, or a ReplicaSet that is kept for a rollback.
func hasEnded(object *node) bool {
	phase := object.get("status").scalar("phase")
	return phase == "Succeeded" || phase == "Failed" || object.scalar("kind") == "ReplicaSet" && object.get("spec").scalar("replicas") == "0"
}

func (r *reader) clusterNode(object *node) {
	info := object.get("status").get("nodeInfo")
	if version := info.get("kubeletVersion").text(); version.s != "" {
		r.found.Nodes = append(r.found.Nodes, Node{
			File: r.file, Line: version.line(), Name: strings.Clone(object.get("metadata").scalar("name")),
			KubeletVersion: strings.Clone(version.s), ContainerRuntime: strings.Clone(info.scalar("containerRuntimeVersion")),
		})
	}
}
