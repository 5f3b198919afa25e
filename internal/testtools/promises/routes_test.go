package promises

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

var sampleValue = regexp.MustCompile(`\{(.*?)\}`)

// routeSurface starts the page, and describes its answer to each line of addresses.txt.
func routeSurface(t *testing.T, p program) (facts []string) {
	t.Helper()
	web := exec.CommandContext(t.Context(), binary, "web", "--listen", "127.0.0.1:0")
	web.Env = append(os.Environ(), string(p))
	stdout, err := web.StdoutPipe()
	check(t, err)
	check(t, web.Start())
	defer func() {
		check(t, web.Process.Signal(os.Interrupt))
		check(t, web.Wait())
	}()
	site, err := bufio.NewReader(stdout).ReadString('\n')
	check(t, err)

	for _, line := range records(t, "testdata/addresses.txt") {
		address, route := sampleValue.ReplaceAllString(line, "$1"), sampleValue.ReplaceAllString(line, "VALUE")
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, strings.TrimRight(site, "/\n")+address, nil)
		check(t, err)
		response, err := http.DefaultClient.Do(request)
		check(t, err)
		check(t, response.Body.Close())
		facts = append(facts, fmt.Sprintf("get %s: %d, %s", route, response.StatusCode, response.Header.Get("Content-Type")))
	}
	return facts
}
