// The pages before the lobby.

import { guardPresses, rest } from "./presses.js";

const ASK_EVERY_MS = 1000;

/** Shows, as a name is typed, what the host will make of it. */
function previewName() {
  const field = document.getElementById("name");
  const preview = document.getElementById("preview");
  if (!(field instanceof HTMLInputElement && preview)) return;
  field.addEventListener("input", async () => {
    const typed = field.value;
    const answer = await fetch(`/name?name=${encodeURIComponent(typed)}`).catch(() => null);
    const line = answer?.ok ? await answer.text() : "";
    if (field.value === typed) preview.textContent = line;
  });
}

/** The host sets no cookie until a guest has joined, so it can't find this out in time. */
function warnOfNoCookies() {
  document.cookie = "parlor-trial=1; SameSite=Lax";
  const areKept = document.cookie.includes("parlor-trial=");
  document.cookie = "parlor-trial=; SameSite=Lax; Max-Age=0";
  if (!areKept) document.getElementById("no-cookies")?.removeAttribute("hidden");
}

async function waitForAnswer() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer && answer.status !== 200) location.reload();
  else setTimeout(waitForAnswer, ASK_EVERY_MS);
}

guardPresses();
// A question takes the place of the form whose button may have been tapped twice.
document.querySelectorAll("#who button, #who a, #waiting-page + * a").forEach(rest);
previewName();
warnOfNoCookies();
if (document.getElementById("waiting-page")) waitForAnswer();
document.documentElement.dataset.started = "";
