//go:build dashboard

package deploy_test

import (
	"context"
	"encoding/json"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// recordCharts keeps the last reply for each chart in window.charts, by its id.
const recordCharts = `
	window.charts = {};
	const plainFetch = window.fetch;
	window.fetch = async (...args) => {
		const reply = await plainFetch(...args);
		const id = decodeURIComponent(reply.url).match(/chart\/data.*"slice_id":(\d+)/);
		if (id) {
			const body = await reply.clone().json();
			window.charts[id[1]] = {rows: body.result?.[0].data ?? [], sql: body.result?.[0].query ?? JSON.stringify(body)};
		}
		return reply;
	};`

// chartArea ends below the last bar chart, above the tables of notes.
const chartArea = `{
	const {x, y, width} = document.querySelector(".grid-content").getBoundingClientRect();
	const last = [...document.querySelectorAll(".chart-container canvas")].pop().closest(".dashboard-component-chart-holder");
	({x, y, width, height: last.getBoundingClientRect().bottom - y, scale: 1})
}`

// A browser is headless Chromium on the dashboard.
type browser struct {
	t   *testing.T
	ctx context.Context //nolint:containedctx // it is chromedp's handle on the tab
}

func openDashboard(t *testing.T, address, password string) browser {
	t.Helper()
	ctx, cancel := chromedp.NewExecAllocator(t.Context(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.WindowSize(1700, 2100), chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	ctx, cancel = context.WithTimeout(ctx, 5*time.Minute)
	t.Cleanup(cancel)

	b := browser{t, ctx}
	if _, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: recordCharts}); err != nil {
		t.Fatal(err)
	}
	b.do(
		chromedp.Navigate("http://"+address+"/login/?next=/superset/dashboard/changelogdb/"),
		chromedp.SendKeys(chromedp.CSS("#username"), "admin"),
		chromedp.SendKeys(chromedp.CSS("#password"), password+"\r"),
		chromedp.WaitVisible(chromedp.CSS(".chart-container canvas")),
	)
	return b
}

func (b browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

type row = map[string]any

// charts waits until n charts have replies to a query that holds sql, and returns the rows of each by its title.
func (b browser) charts(n int, sql string) (rows map[string][]row) {
	b.t.Helper()
	quoted, _ := json.Marshal(sql)
	for deadline := time.Now().Add(time.Minute); len(rows) < n; time.Sleep(200 * time.Millisecond) {
		var err error
		rows, err = chromedp.Run(b.ctx, chromedp.Evaluate[map[string][]row](`Object.fromEntries(Object.entries(window.charts).filter(([, c]) => c.sql.includes(`+string(quoted)+`)).map(([id, c]) =>
			[document.querySelector(".dashboard-chart-id-" + id + " .header-title").innerText.split(" (")[0].trim(), c.rows]))`))
		if err != nil || time.Now().After(deadline) {
			b.t.Fatalf("only %d of %d charts have a reply with %s: %v", len(rows), n, sql, err)
		}
	}
	return rows
}

// filter chooses a value in the nth filter, from 0, and applies it.
func (b browser) filter(n string, value string) {
	b.t.Helper()
	input := `document.querySelectorAll(".ant-select-selection-search-input")[` + n + `]`
	b.do(
		chromedp.SendKeys(chromedp.JSPath(input), value),
		chromedp.Click(`//div[contains(@class, "ant-select-item-option-content") and .="`+value+`"]`),
		chromedp.Click(`//button[not(@disabled) and contains(., "Apply filters")]`),
	)
}

func (b browser) screenshot(path string) {
	b.t.Helper()
	b.do(chromedp.Sleep(3 * time.Second)) // until the bars have grown
	var png page.CaptureScreenshotResult
	grid, err := chromedp.Run(b.ctx, chromedp.Evaluate[page.Viewport](chartArea))
	if err == nil {
		// Capturing beyond the window would resize it, and Superset would draw everything anew.
		png, err = chromedp.Call(b.ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{Clip: &grid})
	}
	if err == nil {
		err = os.WriteFile(path, png.Data, 0o644)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}
