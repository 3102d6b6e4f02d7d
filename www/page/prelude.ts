/**
 * Runs in the head, before anything is painted. It sets the theme, and chooses between the essays
 * that the build wrote. A reader who has come for something else gets an empty frame instead, with a
 * word in their language. It is copied as text, so it may use nothing outside itself.
 */
export function prelude(): void {
  const query = new URLSearchParams(location.search);
  const { dataset } = document.documentElement;
  dataset.scripted = "";
  const theme = query.get("theme");
  if (theme === "light" || theme === "dark") dataset.theme = theme;
  const tag = query.get("lang") ?? navigator.language;
  const english = /^en/i.test(tag);
  const chinese = /^zh[-_](hant|tw|hk|mo)/i.test(tag) ? "zh-Hant" : "zh-Hans";
  const elsewhere = ["view", "figure", "value", "embed", "players", "n"].some((name) =>
    query.has(name),
  );
  if (elsewhere || !english) dataset.elsewhere = /^zh/i.test(tag) ? chinese : "en";
  dataset.essay = query.get("essay")?.trim().toLowerCase() ?? "";
  addEventListener("error", () => delete dataset.elsewhere);
  // Pictures that are off screen wait until the first screen is live.
  dataset.opening = "";
  addEventListener("load", () => setTimeout(() => delete dataset.opening, 200));
}
