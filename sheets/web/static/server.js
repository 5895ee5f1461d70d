// Talking to the app. Every answer is an object, which has `errors` if something went wrong.
import { make, one } from "./dom.js";

async function ask(address, options) {
  try {
    const response = await fetch(address, { headers: { "X-Token": one("meta[name=token]")?.content }, ...options });
    return await response.json();
  } catch {
    return { errors: ["The app does not answer, or that was too large to send. Is its window still open? What you typed is still here."] };
  }
}

export function post(address, form, more = {}) {
  const body = form instanceof FormData ? form : new FormData(form ?? undefined);
  for (const [name, value] of Object.entries(more)) if (value) body.set(name, value);
  // Another tab may have chosen other rules since this screen was drawn.
  const rules = one("#rules option[selected]");
  if (rules && !body.has("rules")) body.set("rules", rules.value);
  return ask(address, { method: "POST", body });
}

// Show a job's progress in `place`, and return its result; or nothing, once it is no longer wanted.
export async function follow(started, place, words, wanted = () => true) {
  if (!started.job) return started;
  const bar = make("progress", { "aria-label": words }), share = make("span");
  const line = make("p", { class: "working" }, make("span", {}, `${words}… `, share), bar);
  place.replaceChildren(line);
  for (;;) {
    const answer = await ask(`/jobs/${started.job}`);
    if (!wanted() || answer.done || answer.errors) {
      line.remove();
      return wanted() ? answer : null;
    }
    if (answer.progress > 0) {
      bar.value = answer.progress;
      share.textContent = `${Math.min(Math.floor(answer.progress * 100), 99)}%`;
    }
  }
}

// Return a function that asks for a job, and gives up the one that it asked for before.
export function newestOnly(address, place, words) {
  let newest = 0, job;
  return async (form, more) => {
    const number = ++newest, started = await post(address, form, { ...more, replaces: job });
    job = started.job;
    return number === newest ? follow(started, place, words, () => number === newest) : null;
  };
}
