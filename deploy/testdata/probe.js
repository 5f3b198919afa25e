// What the browser test needs to know of Superset's pages. A function throws while what it seeks is not there.
window.probe = {
  replies: {}, // by the id of the chart
  slowTimers: [],

  visible: (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility()),
  texts: (selector) => probe.visible(selector).map((e) => e.textContent.trim()),
  withText(selector, text) {
    const found = probe.visible(selector).find((e) => e.textContent.trim() === text);
    if (!found) throw new Error(`no ${selector} says "${text}", only: ${probe.texts(selector)}`);
    return found;
  },
  hover: (element) => element.dispatchEvent(new MouseEvent("mouseover", { bubbles: true })),

  chart: (title) => probe.withText(".chart-slice .header-title", title).closest(".dashboard-component-chart-holder"),
  tile: (title) => probe.chart(title).querySelector(".header-line").textContent,
  drawnTexts: (title) => [...probe.chart(title).querySelector("canvas").drawnTexts],
  isRed: (title) => [...probe.chart(title).querySelectorAll("td")].some((td) => getComputedStyle(td).backgroundColor.includes("224, 67, 85")),
  cutTitles: () => probe.visible(".header-title, .header-title *").filter((e) => e.scrollWidth > e.clientWidth + 1 && e.clientWidth).map((e) => e.textContent),
  heading(title, name) {
    const found = [...probe.chart(title).querySelectorAll("th")].find((th) => th.textContent.trim() === name);
    if (!found) throw new Error(`${title} has no column ${name}, but says: ${probe.chart(title).textContent}`);
    return found;
  },
  column(title, name) {
    const n = probe.heading(title, name).cellIndex;
    return [...probe.chart(title).querySelectorAll("tbody tr")].map((tr) => tr.cells[n].textContent.trim());
  },

  filter: (name) => probe.withText("h4", name).closest(".ant-form-item").querySelector("input"),
  chosen: () => probe.texts(".ant-form-item .ant-select-selection-item"),
  clear: (name) => probe.filter(name).closest(".ant-select").querySelector(".ant-select-clear")?.dispatchEvent(new MouseEvent("mousedown", { bubbles: true })),
  options: () => probe.texts(".ant-select-item-option-content"),

  rows(title) {
    const id = probe.chart(title).className.match(/dashboard-chart-id-(\d+)/)[1];
    if (!probe.replies[id]?.result) throw new Error(`${title} has no rows: ${JSON.stringify(probe.replies[id])}`);
    return probe.replies[id].result[0].data;
  },
  forgetReplies() {
    probe.replies = {};
  },

  // Fires what would have waited for a minute or more.
  skipAhead() {
    probe.slowTimers.at(-1)();
  },

  areaDownTo: (title) => ({ x: 0, y: 0, width: innerWidth, height: probe.chart(title).getBoundingClientRect().bottom, scale: 1 }),
};

{
  const { fetch, setInterval } = window;
  window.fetch = async (...args) => {
    const replies = probe.replies; // so that a late reply to an old request is forgotten too
    const reply = await fetch(...args);
    const id = decodeURIComponent(reply.url).match(/chart\/data.*"slice_id":(\d+)/);
    if (id) replies[id[1]] = await reply.clone().json();
    if (reply.url.includes("/datasource/samples")) probe.drilled = await reply.clone().json();
    return reply;
  };
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    (this.canvas.drawnTexts ??= new Set()).add(text);
    fillText.call(this, text, ...place);
  };
  window.setInterval = (callback, ms, ...args) => {
    if (ms >= 60_000) probe.slowTimers.push(callback);
    return setInterval(callback, ms, ...args);
  };
}
