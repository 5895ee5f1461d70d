// Saving as it is typed. One save is on its way at a time, so that each knows the version that the last one left.
import { one } from "./dom.js";

const PAUSE = 250; // ms
let send, waiting, running, dirty = false, refused = false;

export function say(words, failed = false) {
  refused = failed;
  one("#saved").textContent = words;
  one("#saved").classList.toggle("error", failed);
}

export function saveWith(sender) {
  send = sender;
  addEventListener("beforeunload", (event) => (dirty || running || refused) && event.preventDefault());
}

export function changed() {
  dirty = true;
  say("Saving…");
  clearTimeout(waiting);
  waiting = setTimeout(saved, PAUSE);
}

export const isPending = () => dirty || Boolean(running);

// Resolves once all that was typed has been sent.
export async function saved() {
  while (running || dirty) {
    if (!running) {
      dirty = false;
      running = send(() => !dirty).finally(() => (running = null));
    }
    await running;
  }
}
