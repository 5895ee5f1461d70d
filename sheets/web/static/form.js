// A form for a character, a house rule or the book's cover, with its problems at their fields.
import { all, button, given, make, one, tell } from "./dom.js";
import { Fields, withPips } from "./fields.js";
import { choices, show } from "./paper.js";
import { changed, saved, saveWith, say } from "./saving.js";
import { newestOnly, post } from "./server.js";

const form = given("#form"), place = one("#fields"), effect = one("#effect");
const fields = new Fields(structuredClone(form.values), form.inherited, changed);
const measure = effect && newestOnly("/house-rules/effect", one("#measuring"), "Playing duels to measure it");
let version = form.version, edited = false;

function openTab(name) {
  for (const panel of all(".panel")) panel.hidden = panel.dataset.tab !== name;
  for (const tab of all(".tabs button")) tab.setAttribute("aria-pressed", tab.textContent === name);
  if (name) history.replaceState(null, "", `#${name}`);
}

function draw() {
  const names = Object.keys(form.tabs);
  const panels = names.map((name) => {
    const drawn = form.tabs[name].map((field, n) => {
      // A new skill starts a pip above the attribute that it stands under.
      if (field.keys) field.start = () => withPips(fields.get(form.tabs[name][n - 1].path), 1);
      return fields.draw(field, field.path);
    });
    const extras = all(`[data-in-tab="${name}"]`);
    return make("div", { class: "panel", "data-tab": name }, make("fieldset", { disabled: !form.own }, drawn), extras);
  });
  one(".tabs").replaceChildren(...(names[1] ? names.map((name) => button(name, () => openTab(name))) : []));
  place.replaceChildren(...panels);
  const wanted = decodeURIComponent(location.hash.slice(1));
  openTab(names.includes(wanted) ? wanted : names[0]);
  fields.markChanges();
}

function showProblems(problems) {
  all(".problem", one("#problems")).concat(all("fieldset .problem", place)).forEach((each) => each.remove());
  all("[aria-invalid]", place).forEach((each) => each.removeAttribute("aria-invalid"));
  all(".tabs .error").forEach((each) => each.classList.remove("error"));
  for (const { path, error, words, offers } of problems) {
    const field = fields.find(path), control = field && one(":scope > .control :is(input, select, textarea)", field);
    const take = (value) => () => (fields.set(field.path, value), field.redraw());
    const fixes = control ? offers.map((each) => button(`Use ${each.replace(/(?<=[a-z])-/g, " ")}`, take(each), { class: "link" })) : [];
    const line = make("p", { class: error ? "problem error" : "problem", role: error && "alert" }, words, " ", fixes);
    (field?.closest("div.field") ?? one("#problems")).append(line);
    if (!(error && field)) continue;
    control?.setAttribute("aria-invalid", "true");
    for (let fold = field.closest("details"); fold; fold = fold.parentNode.closest("details")) fold.open = true;
    all(".tabs button").find((each) => each.textContent === field.closest(".panel").dataset.tab)?.classList.add("error");
  }
}

function showNotes({ banner, costs }) {
  if (!banner) return;
  all(".banner, .cost", place).forEach((each) => each.remove());
  for (const panel of all(".panel[data-tab=Skills], .panel[data-tab='The Force']")) panel.prepend(make("p", { class: "banner" }, banner));
  for (const [path, cost, affordable] of costs) {
    const field = fields.find(path), name = field && one(":scope > .name", field);
    const buy = async () => {
      await saved();
      const { errors } = await post(place.dataset.raise, null, { buy: path[1] });
      if (errors) showProblems([{ path, error: false, words: errors.join(" "), offers: [] }]);
      else location.reload();
    };
    const about = { class: "cost link", "aria-label": `Buy a pip for ${cost}: ${name?.textContent}` };
    name?.after(affordable && form.own ? button(`buy a pip for ${cost}`, buy, about) : make("small", { class: "cost" }, `next pip ${cost}`));
  }
}

async function showEffect() {
  const answer = await measure(null, effect.dataset);
  if (answer?.errors) tell(effect, answer.errors);
  else if (answer) effect.innerHTML = answer.html;
}

async function send(isNewest = () => true, save = true) {
  edited ||= save;
  const answer = await post(location.pathname, choices, { values: JSON.stringify(fields.values), original: form.version, version, save: save && "yes" });
  version = answer.version ?? version;
  if (!isNewest()) return;
  if (answer.errors) {
    tell(one("#problems"), answer.errors);
    return say(edited ? "Not saved" : "", edited);
  }
  showProblems(answer.problems);
  showNotes(answer.notes);
  const errors = answer.problems.filter((each) => each.error).length, things = errors > 1 ? `${errors} things` : "one thing";
  say(errors ? `${edited ? "Not saved" : "Cannot be printed"}: ${things} to mend` : edited ? "Saved" : "", edited && errors > 0);
  one("#undo").hidden = JSON.stringify(fields.values) === JSON.stringify(form.values);
  if (fields.values.name) all("[data-shows-name]").forEach((each) => (each.textContent = fields.values.name));
  if (answer.page) show(answer.page);
  if (effect && !errors) showEffect();
}

// An attribute that is stepped carries its skills with it.
place.addEventListener("step", ({ target, detail }) => {
  if (detail.path[0] !== "attributes") return;
  for (const skill of all(".field.dice", target.closest(".field").nextElementSibling)) {
    const input = one("input", skill);
    fields.set(skill.path, (input.value = withPips(input.value, detail.pips) || input.value));
  }
});
one("#undo").addEventListener("click", () => {
  fields.values = structuredClone(form.values);
  draw();
  changed();
});
document.addEventListener("change", ({ target }) => target.form === choices && saved().then(() => send(undefined, false)));
saveWith(send);
draw();
send(undefined, false);
