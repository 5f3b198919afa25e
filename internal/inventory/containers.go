package inventory

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

var (
	containerKeys = []string{"initContainers", "containers"}
	commandKeys   = []string{"entrypoint", "command", "args"}
)

// isPodSpec also goes by shape, since any custom resource may hold one, and a patch may have only its volumes.
func isPodSpec(n *node, in scope) bool {
	return in.key == "spec" && in.inTemplate || slices.ContainsFunc([]string{"containers", "initContainers", "volumes"}, func(key string) bool {
		items := n.get(key).items
		return len(items) > 0 && (items[0].has("name") || items[0].has("image"))
	})
}

// podSpec reads a pod's fields, images and variables, and tells the object which programs its containers run.
func (r *reader) podSpec(n *node, in scope) {
	r.fields(n, "Pod", "spec.")
	for _, key := range containerKeys {
		for i, container := range n.get(key).items {
			image, p := container.get("image").text(), r.programOfContainer(container)
			if image.s != "" && !in.hasEnded {
				r.images = append(r.images, Image{r.path, image.line(), strings.Clone(image.s)})
			}
			for _, variable := range container.get("env").items {
				r.variable(variable.get("name").text(), r.isOwn(p) || r.isOwnName(image.s))
			}
			if p != nobody {
				r.object.programs[strings.Clone(container.scalar("name"))], r.object.programs[fmt.Sprint(key, "/", i)] = p, p
			}
		}
	}
}

func (r *reader) programOfContainer(n *node) program {
	p := cmp.Or(r.patched.programs[n.scalar("name")], r.program(imageName(n.scalar("image"))))
	for _, word := range wordsOf(n) {
		if p != nobody || strings.HasPrefix(word.s, "-") {
			break
		}
		p = r.program(word.s)
	}
	return p
}

func wordsOf(container *node) (words []text) {
	for _, value := range container.all(commandKeys...) {
		words = append(words, allWords(value.text())...)
		for _, item := range value.items {
			words = append(words, item.text())
		}
	}
	return words
}

// isContainer reports whether a mapping has the command line of a container, or of a service of Docker Compose.
func isContainer(n *node, in scope) bool {
	isMapping := func(value *node) bool { return len(value.pairs) > 0 }
	hasArgs := n.has("args") && in.section == nobody // those of an installer's section are a setting
	return in.config == nobody && (n.has("command") || hasArgs) && !slices.ContainsFunc(n.all(commandKeys...), isMapping)
}

func (r *reader) container(n *node) {
	words, vars := wordsOf(n), r.environment(n.get("env"))
	image := imageName(n.scalar("image"))
	if n.scalar("image") == "" || strings.HasPrefix(image, "$") {
		image = n.scalar("name") // a patch has no image, and a template has yet to say
	}
	image = cmp.Or(string(r.patched.programs[n.scalar("name")]), image)
	switch {
	case strings.Contains(n.scalar("command"), "\n"): // a step of a pipeline
		r.script(n.get("command").text(), nobody, vars)
	case n.has("command") && len(words) > 0 && !strings.HasPrefix(words[0].s, "-"):
		// Whatever starts the program of the image, it need not be a wrapper that we know.
		p := r.program(image)
		start := slices.IndexFunc(words, func(word text) bool { return p != nobody && r.program(word.s) == p })
		r.command(words[max(start, 0):], nobody, vars)
	default:
		r.imageArguments(image, words, vars)
	}
}

// environment returns a container's variables, and reads those that are named for a program.
func (r *reader) environment(env *node) *variables {
	vars := newVariables()
	for _, item := range env.items {
		name, value := item.scalar("name"), item.get("value").text()
		vars.values[name] = append(vars.values[name], value)
		holds, p := settingOf(name, nobody)
		r.setting(holds, p, value, vars)
	}
	return vars
}
