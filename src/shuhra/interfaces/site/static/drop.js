// A file that is dropped anywhere on the page is read, as if it had been chosen in the form.

const form = document.querySelector("form.read");
const hasFiles = (event) => event.dataTransfer.types.includes("Files");

addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  form.classList.add("receiving");
});
addEventListener("dragleave", () => form.classList.remove("receiving"));
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  form.classList.remove("receiving");
  const first = new DataTransfer();
  first.items.add(event.dataTransfer.files[0]);
  form.elements.file.files = first.files;
  form.requestSubmit();
});
