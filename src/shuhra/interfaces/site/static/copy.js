// Adds a button to each text that is there to be copied. Without this script, one click selects the text.

for (const box of document.querySelectorAll(".copyable")) {
  const text = box.querySelector(".text");
  const button = box.querySelector("button");
  button.hidden = false;
  button.addEventListener("click", async () => {
    getSelection().selectAllChildren(text);
    try {
      await navigator.clipboard.writeText(text.textContent);
    } catch {
      // A site that is not served over HTTPS has no `clipboard`. If this fails too, the text stays selected.
      if (!document.execCommand("copy")) return;
    }
    button.textContent = button.dataset.done;
  });
}
