package inventory

import (
	"slices"
	"strings"
)

var commandKeys = []string{"entrypoint", "command", "args"}

// container reads the command line of a container, or of a service of Docker Compose.
func (r *reader) container(n *node, in scope) (isContainer bool) {
	if n.get("command") == nil && n.get("args") == nil || in.config != nobody {
		return false
	}
	if in.section != nobody && n.get("command") == nil { // the args of an installer's section
		return false
	}
	var words []text
	for _, key := range commandKeys {
		for _, p := range n.pairs {
			if p.key.value == key {
				if len(p.value.pairs) > 0 {
					return false // a mapping of that name is something else
				}
				words = append(words, wordsOf(p.value)...)
			}
		}
	}
	vars := r.environment(n.get("env"))

	image := imageName(n.scalar("image"))
	if n.scalar("image") == "" || strings.HasPrefix(image, "$") {
		image = n.scalar("name") // a patch has no image, and a template has yet to say
	}
	switch command := n.get("command"); {
	case command != nil && strings.Contains(command.value, "\n"): // a step of a pipeline
		r.script(command.text(), nobody, vars)
	case command != nil && len(words) > 0 && !strings.HasPrefix(words[0].s, "-"):
		// Whatever starts the program of the image, it need not be a wrapper that we know.
		p := r.program(image)
		start := slices.IndexFunc(words, func(word text) bool { return p != nobody && r.program(word.s) == p })
		r.command(words[max(start, 0):], nobody, vars)
	default:
		r.imageArguments(image, words, vars)
	}
	return true
}

// wordsOf returns the items of a list, or the words of a string.
func wordsOf(n *node) []text {
	words := allWords(n.text())
	for _, item := range n.items {
		words = append(words, item.text())
	}
	return words
}

// environment returns a container's variables, and reads those that are named for a program.
func (r *reader) environment(env *node) *variables {
	vars := newVariables()
	if env == nil {
		return vars
	}
	for _, item := range env.items {
		name, value := item.scalar("name"), item.get("value").text()
		vars.values[name] = append(vars.values[name], value)
		holds, p := settingOf(name, nobody)
		r.setting(holds, p, value, vars)
	}
	return vars
}
