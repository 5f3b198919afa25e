//go:build dashboard

package deploy_test

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"
)

//go:embed testdata/probe.js
var probe string

// A browser is headless Chromium on the dashboard, 1440 px wide.
type browser struct {
	t       *testing.T
	ctx     context.Context //nolint:containedctx // it is chromedp's handle on the tab
	address string
}

func logIn(t *testing.T, address, password string) browser {
	t.Helper()
	ctx, cancel := chromedp.NewExecAllocator(t.Context(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.WindowSize(1440, 1900), chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.WSURLReadTimeout(patience))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)

	b := browser{t, ctx, address}
	_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: probe})
	b.must(err)
	b.do(
		chromedp.Navigate("http://"+address+"/login/?next=/health"),
		chromedp.SendKeys(chromedp.CSS("#username"), "admin"),
		chromedp.SendKeys(chromedp.CSS("#password"), password+"\r"),
		chromedp.WaitVisible(`//body[normalize-space() = "OK"]`),
	)
	return b
}

// step runs a subtest on the page as the last one left it, since a page is slow to open.
func (b browser) step(name string, test func(*testing.T, browser)) {
	b.t.Run(name, func(t *testing.T) { test(t, browser{t, b.ctx, b.address}) })
}

// open shows the dashboard with no filter but its first project.
func (b browser) open() {
	b.t.Helper()
	b.do(chromedp.Navigate("http://" + b.address + "/superset/dashboard/changelogdb/"))
	b.shows("the first project", []string{kubernetes}, `probe.column("Freshness", "Project")`)
}

// patience is how long anything may take before it counts as hung.
const patience = 5 * time.Minute

func (b browser) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	b.must(chromedp.Do(ctx, actions...))
}

// retry calls try until it succeeds, since Superset draws in its own time.
func (b browser) retry(try func() error) {
	b.t.Helper()
	err := try()
	for deadline := time.Now().Add(patience); err != nil && time.Now().Before(deadline); err = try() {
		time.Sleep(time.Second)
	}
	b.must(err)
}

// evaluate gives the value of a script, once that no longer throws.
func evaluate[T any](b browser, script string, args ...any) (value T) {
	b.t.Helper()
	b.retry(func() (err error) {
		value, err = chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(script, args...)))
		return err
	})
	return value
}

func (b browser) run(script string, args ...any) {
	b.t.Helper()
	evaluate[bool](b, script+"; true", args...)
}

// shows waits until a script gives these texts.
func (b browser) shows(what string, want []string, script string) {
	b.t.Helper()
	b.retry(func() error {
		if diff := cmp.Diff(want, evaluate[[]string](b, "%s", script)); diff != "" {
			return fmt.Errorf("%s (-want +page):\n%s", what, diff)
		}
		return nil
	})
}

// rows are what the chart with this title has been sent since the filters last changed.
func (b browser) rows(title string) []row {
	b.t.Helper()
	return evaluate[[]row](b, `probe.rows(%q)`, title)
}

func (b browser) tab(name string) {
	b.t.Helper()
	b.run(`probe.withText("[role=tab]", %q).click()`, name)
}

// typeIn types into a filter.
func (b browser) typeIn(filter, text string) {
	b.t.Helper()
	b.run(`probe.filter(%q).focus()`, filter)
	b.do(chromedp.KeyEvent(text))
}

// choose types into a filter, picks an option that it then offers, and applies the filters.
func (b browser) choose(filter, typed, option string) {
	b.t.Helper()
	b.typeIn(filter, typed)
	b.run(`probe.withText(".ant-select-item-option-content", %q).click()`, option)
	b.run(`probe.filter(%q).blur()`, filter)
	b.run(`probe.forgetReplies(); probe.withText("button:enabled", "Apply filters").click()`)
}

// search makes some text the only word of its filter, and applies the filters.
func (b browser) search(text string) {
	b.t.Helper()
	b.run(`probe.clear("Words")`)
	b.typeIn("Words", text)
	b.run(`probe.withText(".ant-select-item-option-content", %q)`, text)
	b.do(chromedp.KeyEvent("\r"))
	b.run(`probe.filter("Words").blur()`)
	b.run(`probe.forgetReplies(); probe.withText("button:enabled", "Apply filters").click()`)
}

// reload opens the same address again, and waits until the filters show these values.
func (b browser) reload(want ...string) {
	b.t.Helper()
	b.do(chromedp.Sleep(3*time.Second), chromedp.Reload()) // Superset saves the filters a moment after they change
	b.shows("the filters after a reload", want, `probe.chosen()`)
}

// drill returns how many rows a chart's "Drill to detail" has.
func (b browser) drill(title string) string {
	b.t.Helper()
	b.run(`probe.chart(%q).querySelector("[aria-label='More Options']").click()`, title)
	b.run(`probe.drilled = null; probe.withText("[role=menuitem]", "Drill to detail").click()`)
	count := evaluate[float64](b, `probe.drilled.result.total_count`)
	b.run(`probe.withText("button", "Close").click()`)
	return cell(count)
}

// export downloads a chart through an item of its menu, and returns the file's path.
func (b browser) export(title, item, extension string) (path string) {
	b.t.Helper()
	folder := b.t.TempDir()
	_, err := chromedp.Call(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	b.must(err)
	b.run(`probe.chart(%q).querySelector("[aria-label='More Options']").click()`, title)
	b.run(`probe.hover(probe.withText(".ant-dropdown-menu-submenu-title", "Download"))`)
	b.run(`probe.withText("[role=menuitem]", %q).click()`, item)
	b.retry(func() error {
		paths, _ := filepath.Glob(filepath.Join(folder, "*"+extension))
		if len(paths) == 0 {
			return fmt.Errorf("%q gave no file", item)
		}
		path = paths[0]
		return nil
	})
	return path
}

// screenshot saves the filters and the overview, which shows no note.
func (b browser) screenshot(path string) {
	b.t.Helper()
	b.do(chromedp.Sleep(5 * time.Second)) // until the bars have grown
	area := evaluate[page.Viewport](b, `probe.areaDownTo("Regressions still open at each patch")`)
	// Capturing beyond the window would resize it, and Superset would draw everything anew.
	png, err := chromedp.Call(b.ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{Clip: &area})
	b.must(err)
	b.must(os.WriteFile(path, png.Data, 0o644))
}
