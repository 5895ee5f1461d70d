// The page beside a form. It may come from a group's own template, so its frame can run no script.
import { all, make, one, tell } from "./dom.js";
import { download } from "./downloads.js";
import { fitPages, placeCards } from "./layout.js";
import { newestOnly, post } from "./server.js";

const pane = one(".paper"), holder = one(".frame"), status = one("#paper-status");
export const choices = one("#choices");
let frame, shown = 0;

function resize() {
  if (!frame) return;
  const { scrollWidth, scrollHeight } = frame.contentDocument.body, cards = all(".card-sheet > div + div", frame.contentDocument);
  // One card by itself is shown large, without its sheet of paper.
  const alone = cards.length === 1 && !cards[0].style.transform.includes("90") && choices.elements.only;
  const { x, y, width, height } = alone ? cards[0].getBoundingClientRect() : new DOMRect(0, 0, scrollWidth, scrollHeight);
  const most = alone ? 1.4 : 1.15, scale = pane.classList.contains("zoomed") ? most : Math.min(holder.parentNode.clientWidth / width, most);
  frame.style.cssText = `width: ${scrollWidth}px; height: ${scrollHeight}px; transform: scale(${scale}) translate(${-x}px, ${-y}px)`;
  holder.style.cssText = `width: ${width * scale}px; height: ${height * scale}px`;
}

// The new page is laid out unseen, so that the old one stays until it is ready.
export async function show(page) {
  const number = ++shown;
  const next = make("iframe", { title: "The page as it prints", sandbox: "allow-same-origin allow-modals", class: "next", tabindex: "-1", srcdoc: page.html });
  await new Promise((loaded) => holder.appendChild(next).addEventListener("load", loaded, { once: true }));
  const inside = next.contentDocument;
  inside.body.getBoundingClientRect(); // Fonts start to load only once text is laid out.
  await inside.fonts.ready;
  fitPages(inside, page.settings);
  if (page.deck) await placeCards(inside, page.deck);
  if (number !== shown) return next.remove();
  frame?.remove();
  (frame = next).className = "";
  pane.classList.remove("stale");
  one(".empty", pane).hidden = true;
  one("#print").disabled = one("#zoom").disabled = false;
  resize();
}

export function clear() {
  shown++;
  frame?.remove();
  frame = null;
  holder.style.cssText = "";
  one(".empty", pane).hidden = false;
  one("#print").disabled = one("#zoom").disabled = true;
}

const askForPage = pane && newestOnly("/page", status, "Working it out");

// Draw the document that the choices name. An error goes to `place`; with `keep`, the last good page stays.
export async function draw(place = status, keep = false) {
  pane.classList.toggle("stale", !keep);
  one("#print").disabled = true;
  const answer = await askForPage(choices);
  if (!answer) return null;
  tell(place, answer.errors ?? answer.warnings, answer.errors ? "error" : "");
  if (answer.page) await show(answer.page);
  else if (!keep) clear();
  return answer.page;
}

export async function savePdf() {
  download(await post("/pdf", choices));
}

if (pane) {
  one("#print").addEventListener("click", () => frame.contentWindow.print());
  one("#zoom").addEventListener("click", ({ target }) => {
    target.setAttribute("aria-pressed", pane.classList.toggle("zoomed"));
    resize();
  });
  new ResizeObserver(resize).observe(pane);
}
