// A screen whose page is chosen, and not typed. Only the options that apply to the chosen document are shown.
import { all, one } from "./dom.js";
import { choices, clear, draw } from "./paper.js";

function refresh() {
  const chosen = one("[name=document]:checked"), applying = chosen?.dataset.options?.split(" ") ?? [];
  for (const each of all("[data-option]")) {
    each.hidden = !applying.includes(each.dataset.option);
    all("input, select", each).forEach((control) => (control.disabled = each.hidden));
  }
  if (one("#chosen")) one("#chosen").textContent = chosen.dataset.title;
  if (applying.includes("test")) clear();
  else draw();
}

document.addEventListener("change", ({ target }) => target.form === choices && refresh());
refresh();
