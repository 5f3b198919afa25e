package names

import (
	"fmt"
	"testing"

	"github.com/changelogdb/changelogdb/internal/profile"
)

func TestTidy(t *testing.T) {
	for thing, want := range map[Thing]string{
		{Type: "flag", Name: "gong_size", Program: "Kubelet"}: "--gong-size kubelet <nil>",
		{Type: "flag", Name: "-gong", Program: "KCM"}:         "--gong kube-controller-manager <nil>",
		{Type: "flag", Name: "--gong", Program: "kettle"}:     `--gong kettle "kettle" is no program of kubernetes/kubernetes`,
		{Type: "flags", Name: "--gong"}:                       `--gong  "flags" is no type of name`,
	} {
		o, err := Observation{Thing: thing, Says: Removed}.Tidy(profile.Kubernetes)
		if got := fmt.Sprint(o.Name, " ", o.Program, " ", err); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
