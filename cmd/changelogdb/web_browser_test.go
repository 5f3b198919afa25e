package main

import (
	"context"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A tab is headless Chromium on a site. The test fails if there is no Chromium on the PATH.
type tab struct {
	t    *testing.T
	ctx  context.Context //nolint:containedctx // it is chromedp's handle on the tab
	site site
}

// openTab starts a browser that can reach nothing but loopback. chromedp itself
// turns off background networking, and the sandbox only for root.
func openTab(t *testing.T, s site) tab {
	t.Helper()
	ctx, cancel := chromedp.NewExecAllocator(t.Context(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.WSURLReadTimeout(patience))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	ctx, cancel = context.WithTimeout(ctx, patience)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1440, 900)); err != nil {
		t.Fatal("these tests need Chromium:", err)
	}
	return tab{t, ctx, s}
}

func (b tab) must(_ any, err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// follow does what leads to another page, and waits for that page.
func (b tab) follow(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.must(chromedp.RunResponse(b.ctx, actions...))
}

func (b tab) open(path string) {
	b.t.Helper()
	b.follow(chromedp.Navigate(b.site.url + path))
}

func (b tab) click(text string) {
	b.t.Helper()
	b.follow(chromedp.Click(`//main//*[self::a or self::button][contains(., "` + text + `")]`))
}

func (b tab) text(expression string) string {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	b.must(nil, err)
	return result
}

func (b tab) shows(words ...string) {
	b.t.Helper()
	contains(b.t, b.text("document.body.innerText"), words...)
}

// paste types into the plan's box, and sends its form.
func (b tab) paste(files string) {
	b.t.Helper()
	b.must(nil, chromedp.Do(b.ctx, chromedp.Click(`//summary[contains(., "files")]`), chromedp.SendKeys(chromedp.CSS("textarea"), files)))
	b.click("Show the plan")
}

// showsMarkup checks that the page has tags as text or in a field, and that none of them took effect.
func (b tab) showsMarkup() {
	b.t.Helper()
	contains(b.t, b.text(`[document.body.innerText, ...[...document.querySelectorAll("input")].map(field => field.value)]`), "</")
	found := b.text(`[
		window.ran && "a script ran",
		...[...document.querySelectorAll("script:not([src^='/static/']), style, iframe, main img, #bold, [onerror], [onload], [style]")].map(e => e.outerHTML),
		...[...document.links].filter(a => !/^https?:$/.test(a.protocol)).map(a => a.href),
		...performance.getEntriesByType("resource").map(r => r.name).filter(name => !name.startsWith(location.origin + "/static/")),
	].filter(Boolean)`)
	if found != "" {
		b.t.Errorf("%s has: %s", b.text("location"), found)
	}
}

const markupInNotes = `# v1.73.0

## Changelog since v1.72.0

## Changes by Kind

### Deprecation

- Marked-up: removed the ` + "`--marked-up`" + ` flag <script>window.ran = true</script> of <pod-name>, a 1.72 regression <img src=/x onerror="window.ran = true">.
  [A link](javascript:window.ran=true), ![a picture](https://example.org/pixel.png) and <javascript:window.ran=true>.

  <style>body { display: none }</style>
  <iframe src="/"></iframe> ([#900700](https://github.com/kubernetes/kubernetes/pull/900700), [@sample-al](https://github.com/sample-al)) [SIG Node]
- Marked-up, with no PR: "></a><svg onload="window.ran = true"> ` + "`</code><b id=bold>`" + ` and a_long_name_that_has_no_place_where_a_browser_would_break_it_by_itself_0123456789_0123456789
`

const markupInValues = `"'></textarea></title><script>window.ran = true</script><b id=bold>`

// pagesWithMarkup holds a page of each kind that shows those notes or that value.
var pagesWithMarkup = []string{
	"/q/search?text=marked-up", "/release/1.73.0", "/change/900700", "/name/--marked-up", "/name/" + url.PathEscape(markupInValues),
	"/q/search?text=" + url.QueryEscape(markupInValues), "/q/regressions?sig=" + url.QueryEscape(markupInValues),
	"/q/" + url.PathEscape(markupInValues), "/release/" + url.PathEscape(markupInValues), "/change?text=" + url.QueryEscape(markupInValues),
	"/find?text=marked-up", "/find?text=" + url.QueryEscape(markupInValues),
	"/plan?from=1.72.0&to=1.73", "/plan?to=1.73&from=" + url.QueryEscape(markupInValues),
}

func TestWebInABrowser(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	c.ok(t, "load", file(t, "CHANGELOG-1.73.md", markupInNotes), "--dates", file(t, "later.json", `{"versions": {"1.71.3": {"date": "2099-11-01"}}}`),
		"--advisories", file(t, "more.json", strings.Replace(osv(9, "i0 f1.71.1"), `"aliases": [`, `"aliases": ["GHSA-2222-3333-4444", `, 1)))
	b := openTab(t, c.web(t))

	t.Run("markup stays text, even without the content policy", func(t *testing.T) {
		b := tab{t, b.ctx, b.site}
		b.must(chromedp.Call(b.ctx, page.SetBypassCSP, page.SetBypassCSPParams{Enabled: true}))
		for _, path := range pagesWithMarkup {
			b.open(path)
			b.showsMarkup()
		}
		b.open("/plan?from=1.71.2&to=1.72")
		b.paste("==> " + markupInValues + " <==\nkube-proxy --route-color=blue")
		b.shows(markupInValues + ":1")
		b.showsMarkup()
		b.open("/change/900700")
		b.shows("<script>window.ran = true</script> of <pod-name>", "<style>body { display: none }</style>", "A link, a picture")
		b.must(chromedp.Call(b.ctx, page.SetBypassCSP, page.SetBypassCSPParams{Enabled: false}))
	})

	t.Run("the content policy would stop a script", func(t *testing.T) {
		b := tab{t, b.ctx, b.site}
		b.open("/")
		if ran := b.text(`(document.body.append(Object.assign(document.createElement("script"), {text: "window.ran = true"})), window.ran)`); ran != "undefined" {
			t.Error("it ran")
		}
	})

	t.Run("every kind of page fits a phone and a desk, light and dark", func(t *testing.T) {
		b := tab{t, b.ctx, b.site}
		backgrounds := map[string]bool{}
		for width, theme := range map[int64]string{390: "dark", 1440: "light"} {
			b.must(nil, chromedp.Do(b.ctx, chromedp.EmulateViewport(width, 900)))
			scheme := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}
			b.must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: scheme}))
			for _, path := range append([]string{"/", "/q", "/q/releases", "/q/exposure?release=1.70.1", "/kep/9001", "/fleet", "/fleet/prod-eu", "/absent"}, pagesWithMarkup...) {
				b.open(path)
				faults := b.text(`[
					document.documentElement.scrollWidth > innerWidth && "it scrolls sideways",
					document.querySelectorAll("h1").length != 1 && "not one h1",
					...[...document.querySelectorAll("input:not([type=hidden], [disabled]), select, textarea")].filter(f => !f.labels.length && !f.ariaLabel).map(f => f.name + " has no label"),
				].filter(Boolean)`)
				if faults != "" {
					t.Errorf("%s at %d px: %s", path, width, faults)
				}
			}
			backgrounds[b.text("getComputedStyle(document.body).backgroundColor")] = true
		}
		if len(backgrounds) != 2 {
			t.Errorf("the themes have the backgrounds %v", backgrounds)
		}
	})

	t.Run("the search box", func(t *testing.T) { searchBoxTakesAnything(tab{t, b.ctx, b.site}) })
	t.Run("back after a paste", func(t *testing.T) { backAfterAPaste(tab{t, b.ctx, b.site}) })
	t.Run("on a phone", func(t *testing.T) { answersStartOnTheFirstScreen(tab{t, b.ctx, b.site}) })

	t.Run("a visit without scripts", func(t *testing.T) {
		b := tab{t, b.ctx, b.site}
		b.must(nil, chromedp.Do(b.ctx, chromedp.EmulateViewport(1440, 900)))
		b.must(chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}))

		// By keyboard: the first stop skips the menu, and the next is the search box.
		b.open("/")
		b.must(nil, chromedp.Do(b.ctx, chromedp.KeyEvent("\t\r")))
		b.follow(chromedp.KeyEvent("\tblue routes\r"))
		b.shows("forgets blue routes")
		b.click("#900413")
		b.shows("Why we call it a regression")
		b.click("v1.71.2")
		b.shows("Teapots can read each other")

		b.open("/")
		b.click("network")
		b.shows("Which regressions were fixed?", "forgets blue routes")
		b.follow(chromedp.SendKeys(chromedp.CSS("#field-from"), "1.71.9\r"))
		b.shows("is not in the database")
		b.follow(chromedp.Click(`//*[@id="about-from"]//a[.="v1.71.2"]`))
		if address := b.text("location.search"); !strings.Contains(address, "confirmed=true&from=v1.71.2&sig=network") {
			t.Errorf("the address lost some of the state: %s", address)
		}

		b.open("/release/1.71.2")
		b.click("Plan an upgrade from it")
		b.follow(chromedp.SendKeys(chromedp.CSS("#field-to"), "1.72\r"))
		if address := b.text("location.search"); address != "?from=v1.71.2&to=1.72" {
			t.Errorf("the plan's address is %s", address)
		}
		b.paste("\nkube-proxy --route-color=blue")
		b.shows("(pasted):2")
		b.click("Show the plan") // which sends the text again, as the page gave it back
		b.shows("(pasted):2")
	})
}
