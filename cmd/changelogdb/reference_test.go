package main

import (
	"strings"
	"testing"
)

func TestJudgingByTheReference(t *testing.T) {
	c, _ := withSample(t)
	for name, want := range map[string]string{
		"api tea.k8s.io/v1alpha1 kind=Strainer":                "breaks removed swagger.json",
		"api tea.k8s.io/v1 kind=Strainer":                      "review unlisted swagger.json",
		"api tea.k8s.io/v2 kind=Teapot":                        "review unlisted swagger.json",
		"api tea.k8s.io/v1 kind=TeapotList":                    "",
		"api v1 kind=List":                                     "",
		"field spec.cosy kind=Teapot":                          "breaks removed swagger.json",
		"field spec.cosy kind=Pod":                             "",
		"metric kubelet_spilt_cups_total":                      "breaks removed metrics page",
		"flag --lid-size component=kubelet":                    "review unlisted flags page",
		"flag --whistel component=kubelet":                     "review unlisted flags page",
		"flag --whistle component=kubelet":                     "",
		"feature-gate ServiceColors value=false":               "breaks locked gate list",
		"feature-gate ServiceColors value=false emulates=1.71": "",
		"feature-gate ServiceColors value=false emulates=1.60": "breaks locked gate list",
		"feature-gate BlueRoutes emulates=1.71":                "breaks removed note",

		"annotation container.seccomp.security.alpha.kubernetes.io/pot": "breaks removed built-in list",
		"value --cloud-provider=aws component=kubelet":                  "breaks removed built-in list",
		"value --cloud-provider=aws component=cloud-controller-manager": "",
	} {
		rows := c.columnsOf(t, "severity event evidence", "check", "--from", "1.71", "--to", "1.72", "--names", namesJSON(t, name))
		if got := strings.Join(rows, "; "); got != want {
			t.Errorf("%s gives %q, want %q", name, got, want)
		}
	}

	gate := "query check --from 1.71 --to 1.72 --fail-on-rows --names "
	c.fails(t, 0, gate+namesJSON(t, "flag --whistle component=kubelet"))
	c.fails(t, exitGap, gate+namesJSON(t, "flag --whistle component=kube-scheduler"), "The reference of 1.72 is not loaded for kube-scheduler.md")
	c.fails(t, 0, gate+namesJSON(t, "flag --whistle component=kube-scheduler")+" --accept-gap reference")
}
