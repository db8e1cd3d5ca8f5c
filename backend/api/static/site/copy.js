for (const button of document.querySelectorAll("[data-copies]")) {
  const field = document.getElementById(button.dataset.copies);
  field.addEventListener("focus", () => field.select());
  button.addEventListener("click", async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = "Copied";
    } catch {
      // Browsers keep the clipboard from pages served over plain HTTP.
      field.focus();
      button.textContent = "Press Ctrl+C or ⌘C";
    }
  });
}
