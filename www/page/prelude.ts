/**
 * Runs in the head, before anything is painted. It sets the theme, chooses between the essays that
 * the build wrote, and hides them from a reader who has come for something else. It is copied as
 * text, so it may use nothing outside itself.
 */
export function prelude(): void {
  const query = new URLSearchParams(location.search);
  const { dataset } = document.documentElement;
  dataset.scripted = "";
  const theme = query.get("theme");
  if (theme === "light" || theme === "dark") dataset.theme = theme;
  const english = /^en/i.test(query.get("lang") ?? navigator.language);
  const elsewhere = ["view", "figure", "embed", "players", "n"].some((name) => query.has(name));
  if (elsewhere || !english) dataset.elsewhere = "";
  dataset.essay = query.get("essay")?.trim().toLowerCase() ?? "";
  addEventListener("error", () => delete dataset.elsewhere);
  // Pictures that are off screen wait until the first screen is live.
  dataset.opening = "";
  addEventListener("load", () => setTimeout(() => delete dataset.opening, 200));
}
