// What only the teacher's desk does: posting a class list or questions, and printing.

/** @returns {HTMLElement | null} What takes a file, while the page has one. */
function uploadForm() {
  return document.querySelector("[data-upload]");
}

/**
 * What was read comes back in the next view, and a link that is down shows by itself.
 * @param {Blob | undefined} list
 */
function post(list) {
  const { upload, bytes } = uploadForm()?.dataset ?? {};
  if (!list || !upload) return;
  const name = encodeURIComponent(list instanceof File ? list.name : "");
  fetch(`${upload}&name=${name}`, { method: "POST", body: list.slice(0, Number(bytes)) }).catch(() => null);
}

export function listenAtDesk() {
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.files)) return;
    post(target.files[0]);
    // The same file can then be chosen again, once it has been corrected.
    target.value = "";
  });
  document.addEventListener("submit", (event) => {
    const pasted = event.target === uploadForm() ? uploadForm()?.querySelector("textarea") : null;
    if (!pasted) return;
    event.preventDefault();
    post(new Blob([pasted.value]));
  });
  document.addEventListener("dragover", (event) => uploadForm() && event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = uploadForm() && event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    post(file);
  });
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-print]")) print();
  });
}
