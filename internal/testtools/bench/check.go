//go:build linux

package main

// check times check on a folder of manifests, and Pluto too if its path is given.
func (b *bench) check() {
	if b.manifests == "" {
		b.printf("To time check, name a folder with MANIFESTS.\n\n")
		return
	}
	url := b.fullDatabase("bench")
	for range b.rounds {
		b.command("check", url, "check", "--from", "1.27.8", "--to", "1.32", b.manifests)
		if b.pluto != "" {
			b.time("pluto", b.pluto, "detect-files", "--directory", b.manifests, "--target-versions", "k8s=v1.32.0",
				// These change only its exit code.
				"--ignore-deprecations", "--ignore-removals", "--ignore-unavailable-replacements")
		}
	}
	check, pluto := b.median("check"), b.median("pluto")
	b.printf("| On the manifests | Time | Peak memory |\n| --- | --- | --- |\n")
	b.printf("| `changelogdb check` | %.0f ms | %.0f MiB |\n", check, b.median("check memory"))
	if b.pluto == "" {
		b.printf("\nTo compare it with Pluto, name that program with PLUTO.\n\n")
		return
	}
	b.printf("| `pluto detect-files` | %.0f ms | %.0f MiB |\n", pluto, b.median("pluto memory"))
	b.printf("\n`check` takes %.2fx.\n\n", check/pluto)
}
