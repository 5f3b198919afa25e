// Makes Back and Reload work after a paste, without storing it.
//
// The reply to a paste is never cached, so a browser cannot go back to it. This turns its entry in the
// tab's history into the plan's plain address, and moves the text from the entry's request to its state.
"use strict";

const box = () => document.getElementById("field-files");
let pasted = box().defaultValue || history.state?.pasted;

// A link within the page makes a new entry, which needs the text too.
function remember() {
  if (pasted) {
    history.replaceState({ pasted }, "", document.getElementById("plan").dataset.address + location.hash);
  }
}

async function planAgain() {
  box().value = pasted;
  const form = new URLSearchParams(location.search);
  form.set("files", pasted);
  const reply = await fetch("/plan", { method: "POST", body: form });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  document.querySelector("main").replaceWith(page.querySelector("main"));
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

addEventListener("hashchange", remember);
addEventListener("input", (event) => {
  if (event.target === box()) {
    document.querySelector(".gutter")?.remove(); // its numbers are those of the text that was sent
  }
});

if (box().defaultValue) {
  remember();
} else if (pasted) {
  planAgain();
}
