// What every screen does: plain forms, the choice of rules, and downloads.
import { all, given, make, one, tell } from "./dom.js";
import { download } from "./downloads.js";
import { clear, savePdf, show } from "./paper.js";
import { isPending, saved } from "./saving.js";
import { post } from "./server.js";

async function submit(form, pressed) {
  const body = new FormData(form, pressed), place = one(".told", form) ?? form.appendChild(make("div", { class: "told", role: "status" }));
  if (pressed) pressed.disabled = true;
  await saved();
  const answer = await post(pressed?.getAttribute("formaction") ?? form.getAttribute("action"), body);
  if (pressed) pressed.disabled = false;
  tell(place, answer.errors ?? []);
  all("input:not([type=hidden], [type=radio]), textarea", form)[0]?.setAttribute("aria-invalid", Boolean(answer.errors));
  if (answer.errors && "shows" in form.dataset) clear();
  if (answer.html) place.innerHTML = answer.html;
  if (answer.page) show(answer.page);
  if (answer.job) download(answer);
  if (answer.reload || answer.go === location.pathname) location.reload();
  else if (answer.go) location.assign(answer.go);
}

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (event.target.id !== "choices") submit(event.target, event.submitter);
});
document.addEventListener("change", ({ target }) => target.matches("[data-submits]") && target.value && submit(target.form));
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]:not([download])");
  if (!(link && isPending())) return;
  event.preventDefault();
  await saved();
  location.assign(link.href);
});
one("#rules")?.addEventListener("change", async ({ target }) => {
  await saved();
  document.cookie = `${target.dataset.cookie}=${encodeURIComponent(target.value)}; path=/; samesite=strict`;
  if (location.pathname.startsWith("/rules")) location.assign("/rules");
  else location.reload();
});
for (const each of all("[data-saves-pdf]")) each.addEventListener("click", () => saved().then(savePdf));
for (const search of all("input[data-searches]")) {
  search.addEventListener("input", () => {
    for (const row of all(search.dataset.searches)) row.hidden = !row.textContent.toLowerCase().includes(search.value.trim().toLowerCase());
  });
}

const paste = one("#paste");
if (paste) {
  let waiting;
  paste.elements.text.addEventListener("input", ({ target }) => {
    paste.elements.file.value = "";
    clearTimeout(waiting);
    if (target.value.trim()) waiting = setTimeout(() => submit(paste), 500);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    paste.elements.file.files = event.dataTransfer.files;
    submit(paste);
  });
}
if (one("#waiting")) given("#waiting").forEach(download);
