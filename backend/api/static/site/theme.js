// Loaded as a blocking script, so that the first paint already has the chosen theme.
try {
  document.documentElement.dataset.theme = localStorage.getItem("talentflow-theme") ?? "system";
} catch {
  // Storage is blocked: the stylesheet follows the system.
}
