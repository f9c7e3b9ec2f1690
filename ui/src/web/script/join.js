// Shows, as a name is typed, what the host will make of it.

const field = document.getElementById("name");
const preview = document.getElementById("preview");

if (field instanceof HTMLInputElement && preview) {
  field.addEventListener("input", async () => {
    const typed = field.value;
    const answer = await fetch(`/name?name=${encodeURIComponent(typed)}`).catch(() => null);
    const line = answer?.ok ? await answer.text() : "";
    if (field.value === typed) preview.textContent = line;
  });
}
