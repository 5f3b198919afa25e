package inventory

import (
	"slices"
	"strings"
)

var commandKeys = []string{"entrypoint", "command", "args"}

func containersOf(podSpec *node) []*node {
	return slices.Concat(podSpec.get("initContainers").items, podSpec.get("containers").items)
}

// isContainer reports whether a mapping has the command line of a container, or of a service of Docker Compose.
func isContainer(n *node, in scope) bool {
	isMapping := func(value *node) bool { return len(value.pairs) > 0 }
	hasArgs := n.has("args") && in.section == nobody // those of an installer's section are a setting
	return in.config == nobody && (n.has("command") || hasArgs) && !slices.ContainsFunc(n.all(commandKeys...), isMapping)
}

func (r *reader) container(n *node) {
	var words []text
	for _, value := range n.all(commandKeys...) {
		words = append(words, allWords(value.text())...)
		for _, item := range value.items {
			words = append(words, item.text())
		}
	}
	vars := r.environment(n.get("env"))

	image := imageName(n.scalar("image"))
	if n.scalar("image") == "" || strings.HasPrefix(image, "$") {
		image = n.scalar("name") // a patch has no image, and a template has yet to say
	}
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
