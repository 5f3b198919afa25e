package main

import (
	"net/url"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

func searchBoxTakesAnything(b tab) {
	for text, words := range map[string][]string{
		"unknown flag: --route-color":                                  {"--route-color", "removed", "v1.72.0"},
		"unrecognized feature gate: BlueRoutes":                        {"removed", "Removed the BlueRoutes feature gate"},
		`no matches for kind "Teapot" in version "tea.k8s.io/v1beta1"`: {"removed", "v1.72.0", "Teapot"},
		"fatal error: lantern unlit":                                   {"Changes that may fix it", "left lanterns unlit"},
		"proxy loses routes on v1.71.0-eks-ce1d5eb":                    {"may fix it in v1.71.0", "fixed in a later patch", "forgets blue routes"},
		"v1.71.1-eks-ce1d5eb":                                          {"Kubernetes v1.71.1", "CVE-2099-1111"},
		"1.71.x":                                                       {"Kubernetes 1.71", "v1.71.2"},
		"1.71.3":                                                       {"v1.71.3 of kubernetes/kubernetes is out, but its notes are not loaded"},
		"PR 900413":                                                    {"Change #900413", "forgets blue routes", "v1.70.2"},
		"ServiceColors=true":                                           {"stable", "locked", "v1.72.0"},
		"GHSA-2222-3333-4444":                                          {"CVE-2099-0009", "v1.71.1"},
		"Teapots can read each other":                                  {"CVE-2099-1111", "v1.71.2"},
	} {
		b.open("/q")
		b.follow(chromedp.SendKeys(chromedp.CSS("[type=search]"), text+"\r"))
		contains(b.t, b.text(`document.querySelector("#found section").innerText`), words...)
		if address := b.text("location.pathname + location.search"); address != "/find?text="+url.QueryEscape(text) {
			b.t.Errorf("%s is at %s", text, address)
		}
	}
}

// until waits for a page that comes back from the history, which sends no event that a test could follow.
func (b tab) until(expression string) {
	b.t.Helper()
	for range 100 {
		if holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")")); err == nil && holds {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
	b.t.Fatalf("%s never held at %s:\n%s", expression, b.text("location"), b.text("document.body.innerText"))
}

func backAfterAPaste(b tab) {
	const (
		files       = "kube-proxy --route-color=blue --token=private-words"
		boxHasFiles = `document.querySelector("textarea").value.includes("private-words")`
		hasFinding  = `document.querySelector("article").innerText.includes("(pasted):1")`
	)
	b.open("/plan?from=1.71.2")
	b.must(nil, chromedp.Do(b.ctx, chromedp.SendKeys(chromedp.CSS("#field-to"), "1.72.9"), chromedp.SendKeys(chromedp.CSS("textarea"), files)))
	b.click("Show the plan")
	b.shows("is not in the database")
	b.follow(chromedp.Click(`//button[.="v1.72.0"]`)) // a suggestion
	b.until(boxHasFiles + "&&" + hasFinding)
	if address := b.text("location.search"); address != "?from=1.71.2&to=v1.72.0" {
		b.t.Errorf("the address bar has %s", address)
	}

	b.text(`document.querySelector("a[href='#line-1']").click()`)
	b.until(`document.querySelector(".gutter :target").checkVisibility()`)
	b.follow(chromedp.Click(`(//article//a[.="#900620"])[1]`))
	b.shows("Change #900620")
	b.text("history.back()")
	b.until(boxHasFiles + "&&" + hasFinding)

	b.text("history.go(-3)") // past the line, the plan and the wrong release
	b.until(`location.search == "?from=1.71.2" && ` + boxHasFiles)
	if kept := b.text("JSON.stringify([localStorage, sessionStorage, document.cookie])"); strings.Contains(kept, "private-words") {
		b.t.Errorf("the browser keeps %s", kept)
	}
}

func answersStartOnTheFirstScreen(b tab) {
	b.must(nil, chromedp.Do(b.ctx, chromedp.EmulateViewport(390, 700)))
	for path, answer := range map[string]string{
		"/q/regressions?sig=network": "#count", "/q/search?text=teapots": "#count", "/plan?from=1.70.1&to=1.72": "#summary + p", "/find?text=900413": "#found",
	} {
		b.open(path)
		if b.text(`document.querySelector("`+answer+`").getBoundingClientRect().top < innerHeight - 100`) != "true" {
			b.t.Errorf("%s starts its answer below the first screen", path)
		}
	}
	b.open("/plan?from=1.70.1&to=1.72")
	b.shows("In this plan")
}
