/** The three languages, and how a set of messages is kept complete in all of them. */

export const LANGUAGES = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };
export type Lang = keyof typeof LANGUAGES;

/** English sets the shape, so a missing translation or argument is a type error. */
export function catalogue<Text>(texts: {
  en: Text;
  "zh-Hans": NoInfer<Text>;
  "zh-Hant": NoInfer<Text>;
}): Record<Lang, Text> {
  return texts;
}

/** The first of the given tags that we can serve. Tags may be malformed, so `Intl` is avoided. */
export function chooseLanguage(...tags: (string | null | undefined)[]): Lang {
  for (const tag of tags) {
    const [language, ...parts] = (tag ?? "").trim().toLowerCase().split(/[-_]/);
    if (language === "en") return "en";
    if (language !== "zh") continue;
    const traditional = parts.some((part) => ["hant", "tw", "hk", "mo"].includes(part));
    return traditional && !parts.includes("hans") ? "zh-Hant" : "zh-Hans";
  }
  return "en";
}

/** An English count with its noun: `1 number`, `1,000 numbers`. */
export function plural(count: string, one: string, many = `${one}s`): string {
  return `${count} ${count === "1" ? one : many}`;
}
