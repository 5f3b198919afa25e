//go:build linux

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"time"
)

// One of each kind of page.
var pages = []string{
	"/",
	"/q/regressions?sig=network&confirmed=true",
	"/q/upgrade?from=1.28.5&to=1.31.4",
	"/q/exposure?release=1.28.11",
	"/q/search?text=conntrack",
	"/q/symptom?text=kube-proxy+high+CPU&release=1.32.1",
	"/release/v1.30.6",
	"/change/122815",
	"/name/SidecarContainers",
	"/kep/753",
	"/plan?from=1.27.8&to=1.32",
	"/fleet",
	"/fleet/prod-eu",
}

func (b *bench) pages() {
	url := b.fullDatabase("bench")
	b.loadSmallFleet(url)
	if b.err == nil {
		b.fail(b.browse(url))
	}
	b.printAgainstGrep("page", pages)
}

func (b *bench) browse(databaseURL string) (err error) {
	web := exec.CommandContext(b.ctx, b.program, "web", "--listen", "127.0.0.1:0", "--database-url", databaseURL)
	stdout, err := web.StdoutPipe()
	if err != nil {
		return err
	}
	if err := web.Start(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, web.Process.Signal(os.Interrupt), web.Wait()) }()
	address, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return err
	}
	for range b.rounds {
		for _, page := range pages {
			if err := b.get(page, strings.TrimSpace(address)+page); err != nil {
				return err
			}
			b.grep()
		}
	}
	return nil
}

func (b *bench) get(name, address string) error {
	req, err := http.NewRequestWithContext(b.ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	start := time.Now()
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", name, resp.Status)
	}
	_, err = io.Copy(io.Discard, resp.Body)
	b.record(name, start)
	return err
}
