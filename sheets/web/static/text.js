// A chapter, or a file that no form can open, saved as it is typed.
import { all, button, one, tell } from "./dom.js";
import { choices, draw } from "./paper.js";
import { changed, saveWith, say } from "./saving.js";
import { post } from "./server.js";

const area = one("#text"), problems = one("#problems");
let version = area.dataset.version;

// A block stands between blank lines. Any chosen words take the place of the ellipsis.
function insert(markup, isBlock) {
  const { selectionStart: start, selectionEnd: end, value } = area, chosen = value.slice(start, end) || "words";
  const gap = (text) => (isBlock ? "\n\n".slice(/\n{0,2}$/.exec(text)[0].length) : "");
  const before = gap(value.slice(0, start)), hole = markup.indexOf("…");
  area.focus();
  area.setRangeText(before + markup.replace("…", () => chosen) + gap([...value.slice(end, end + 2)].reverse().join("")), hole < 0 ? end : start, end, "end");
  if (hole >= 0) area.setSelectionRange(start + before.length + hole, start + before.length + hole + chosen.length);
  changed();
}

function showLine(number) {
  const lines = area.value.split("\n"), start = lines.slice(0, number - 1).join("\n").length + (number > 1);
  area.setSelectionRange(start, start);
  area.focus();
  area.scrollIntoView({ block: "center" });
  area.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
}

// The text has no line numbers, so each problem with it leads to its line.
new MutationObserver(() => {
  for (const each of all("p.problem:not(:has(button))", problems)) {
    const [, name, line] = /^(?:In (.*?), l|L)ine (\d+):/.exec(each.textContent) ?? [];
    if (line && (!name || name === area.dataset.called)) each.append(" ", button("Show me", () => showLine(Number(line)), { class: "link" }));
  }
}).observe(problems, { childList: true });

saveWith(async (isNewest) => {
  const answer = await post(location.pathname, null, { text: area.value || "\n", version });
  version = answer.version ?? version;
  if (answer.errors) return tell(problems, answer.errors), say("Not saved", true);
  if (!isNewest()) return;
  say("Saved");
  if (choices) draw(problems, true);
  else tell(problems, answer.warnings, "");
});
area.addEventListener("input", changed);
area.setSelectionRange(area.value.length, area.value.length);
for (const each of all("[data-inserts]")) each.addEventListener("click", () => insert(each.dataset.inserts, "block" in each.dataset));
for (const form of all("form.insert")) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { thing, dice, against } = form.elements, place = one(".told", form);
    const found = thing && all("option", thing.list).find((each) => each.value === thing.value)?.dataset.tag;
    const answer = dice ? { insert: `{{ odds ${dice.value} against ${against.value} }}` } : thing ? { insert: found } : await post(form.action, form);
    tell(place, answer.insert ? [] : (answer.errors ?? ["Choose one from the list."]));
    if (!answer.insert) return;
    insert(answer.insert, "block" in form.dataset);
    form.reset();
    form.closest("details").open = false;
  });
}
if (choices) {
  document.addEventListener("change", ({ target }) => target.form === choices && draw(problems));
  draw(problems);
}
