// The two sides of tonight's duel or fight. They are remembered, so that the screen can be left.
import { all, button, make, one, tell } from "./dom.js";
import { choices, clear, draw } from "./paper.js";
import { follow, post } from "./server.js";

const memory = one("#sides").dataset.memory, most = Number(one("#sides").dataset.most);
const sides = JSON.parse(localStorage.getItem(memory)) ?? { a: [], b: [] };
const nameOf = (id) => all("#add-a option").find((each) => each.value === id)?.dataset.name;
let waiting;

function showGist(gist) {
  const row = (cells, tag) => make("tr", {}, cells.map((each, n) => (tag === "th" && each) || (!n && gist.rows[0][0] === "" && each) ? make("th", {}, each) : make("td", {}, each)));
  const table = gist && make("table", {}, row(gist.rows[0], "th"), gist.rows.slice(1).map((each) => row(each, "td")));
  one("#gist").replaceChildren(...(gist ? [make("h2", {}, "Who wins"), make("p", {}, gist.verdict), table] : []));
}

function count(letter, id, by) {
  if (by > 0 && sides[letter].length < most) sides[letter].push(id);
  if (by < 0) sides[letter].splice(sides[letter].lastIndexOf(id), 1);
  refresh();
  (one(`#side-${letter} [data-step="${id} ${by}"]`) ?? one(`#add-${letter}`)).focus();
}

function refresh() {
  for (const letter of ["a", "b"]) {
    const members = (sides[letter] = sides[letter].filter(nameOf));
    const rows = [...new Set(members)].map((id) => {
      const step = (sign, by, way) => button(sign, () => count(letter, id, by), { "aria-label": `${nameOf(id)}: one ${way}`, "data-step": `${id} ${by}` });
      const number = make("output", {}, String(members.filter((each) => each === id).length));
      return make("div", { class: "field" }, make("b", { class: "name" }, nameOf(id)), make("span", { class: "stepper" }, step("−", -1, "fewer"), number, step("+", 1, "more")));
    });
    const inputs = members.map((id) => make("input", { type: "hidden", form: "choices", name: letter, value: id }));
    one(`#side-${letter}`).replaceChildren(...rows, ...inputs);
  }
  localStorage.setItem(memory, JSON.stringify(sides));
  one("#range").hidden = sides.a.length + sides.b.length < 3;
  showGist(null);
  clearTimeout(waiting);
  if (!(sides.a.length && sides.b.length)) return clear();
  waiting = setTimeout(async () => {
    const page = await draw();
    if (page) showGist(page.gist);
  }, 300);
}

for (const letter of ["a", "b"]) {
  one(`#add-${letter}`).addEventListener("change", ({ target }) => {
    const id = target.value;
    target.value = "";
    if (id) count(letter, id, 1);
  });
}
document.addEventListener("change", ({ target }) => target.form === choices && refresh());
one("#opponent")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = new FormData(event.target), place = one(".told", event.target);
  sides.a.forEach((id) => body.append("a", id));
  event.submitter.disabled = true;
  const started = await post("/opponent", body), found = await follow(started, place, "Trying opponents");
  const kept = found.errors ? found : await post(`/opponent/${started.job}`);
  event.submitter.disabled = false;
  tell(place, kept.errors ?? [kept.told], kept.errors ? "error" : "good");
  if (kept.errors) return;
  for (const list of all("#add-a, #add-b")) list.append(make("option", { value: kept.id, "data-name": kept.name }, kept.name));
  sides.b = [kept.id];
  refresh();
});
refresh();
