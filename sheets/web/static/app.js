"use strict";
const one = (selector, within = document) => within.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const main = one("#main"), frame = one("iframe"), live = main?.hasAttribute("data-live");
let newest = 0, unsaved = false, typing;

function tell(lines, kind) {
  one("#status").className = kind || "";
  one("#status").textContent = lines.join(" ");
}

function showProblems(problems) {
  all("#main .problem").forEach((each) => each.remove());
  all("#main [aria-invalid]").forEach((each) => each.removeAttribute("aria-invalid"));
  for (const { field, error, words } of problems) {
    const place = all("[data-field]").find((each) => each.dataset.field === field);
    place.append(Object.assign(document.createElement("p"), { className: error ? "problem error" : "problem", textContent: words }));
    if (error && field) {
      one("input, textarea, select", place).setAttribute("aria-invalid", "true");
      place.closest("details").open = true;
    }
  }
}

function fitPage() {
  if (!frame?.contentDocument?.body || frame.parentNode.hidden) return;
  const scale = Math.min(frame.parentNode.clientWidth / frame.offsetWidth, 1);
  frame.style.height = "0";
  frame.style.height = `${frame.contentDocument.documentElement.scrollHeight}px`;
  frame.style.transform = `scale(${scale})`;
  frame.parentNode.style.height = `${frame.offsetHeight * scale}px`;
}

async function download(response) {
  const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition"))[1];
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(await response.blob()), download: name }).click();
}

async function send(form, button) {
  const number = ++newest, address = button?.getAttribute("formaction") || form.getAttribute("action");
  if (address === "/pdf" && unsaved) return tell(["Save your changes first, so that the PDF has them."], "error");
  const body = new FormData(form, button);
  if (button) button.disabled = true;
  tell(button?.dataset.wait ? [`${button.dataset.wait}. This can take a minute.`] : [], button?.dataset.wait && "busy");
  try {
    const response = await fetch(address, { method: "POST", body, headers: { "X-Token": one("meta[name=token]").content } });
    if (button?.dataset.wait) tell([]);
    if (response.headers.has("Content-Disposition")) return await download(response);
    const answer = await response.json();
    if (answer.errors) return tell(answer.errors, "error");
    if (answer.go) return location.assign(answer.go);
    if (answer.report) one("#report").innerHTML = answer.report;
    if (answer.saved) form.elements.version.value = answer.saved;
    // Something was typed meanwhile, so this answer is of use only if there is no page yet.
    if (live && number !== newest && frame.srcdoc) return;
    if (answer.saved && number === newest) unsaved = false;
    if (answer.problems) {
      showProblems(answer.problems);
      one("#saved").textContent = !answer.page ? "Something needs mending." : answer.saved ? "Saved." : unsaved ? "Not saved yet." : "";
    }
    if (answer.page) {
      frame.srcdoc = answer.page;
      frame.parentNode.hidden = one("#print").disabled = false;
      one(".paper .empty").hidden = true;
    }
  } catch {
    tell(["The app does not answer. Is its window still open? What you typed is still here."], "error");
  } finally {
    if (button) button.disabled = false;
  }
}

function markChanged() {
  for (const input of all("[data-inherited]")) one(".back", input.parentNode).hidden = input.value.trim() === input.dataset.inherited;
}

function changed() {
  unsaved = true;
  newest++;
  markChanged();
  clearTimeout(typing);
  typing = setTimeout(() => send(main), 200);
}

function step(input, by) {
  // A skill that is not listed starts from the attribute above it.
  const above = all(".dice input").filter((each) => each.name.startsWith("attributes") && each.compareDocumentPosition(input) & 4);
  const start = input.value || (input.name.startsWith("skills") ? above.at(-1).value : "0D+2");
  const [, dice, pips] = /(\d+)\s*d\s*\+?\s*(\d*)/i.exec(start) || [0, 1, 0];
  const total = dice * 3 + Number(pips) + by;
  input.value = total < 3 ? "" : `${Math.floor(total / 3)}D${total % 3 ? `+${total % 3}` : ""}`;
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  clearTimeout(typing);
  send(event.target, event.submitter);
});
one("#rules").addEventListener("change", ({ target }) => {
  document.cookie = `rules=${target.value}; path=/; samesite=strict`;
  location.assign(location.pathname.startsWith("/rules") ? "/rules" : location.href);
});
one("#print")?.addEventListener("click", () => frame.contentWindow.print());
frame?.addEventListener("load", () => frame.contentDocument.fonts.ready.then(fitPage));
addEventListener("resize", fitPage);
addEventListener("beforeunload", (event) => unsaved && one("[name=save]") && event.preventDefault());
if (live) {
  main.addEventListener("input", ({ target }) => {
    if (target.dataset.adds) {
      const list = document.getElementById(target.dataset.adds);
      list.value = `${list.value.trim()}\n${target.value}`.trim();
      target.value = "";
    }
    if (target.type !== "checkbox") changed();
  });
  main.addEventListener("click", ({ target }) => {
    const input = one("input, select", target.parentNode);
    if (target.dataset.step) step(input, Number(target.dataset.step));
    else if (target.matches(".back")) input.value = input.dataset.inherited;
    else return;
    changed();
  });
  markChanged();
  send(main);
}
