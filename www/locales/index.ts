/** All text, by language. English sets the shape, so a missing message is a type error. */

import type { Text } from "./en/index.js";
import * as languages from "./languages.js";

export type { Text };
export type Lang = keyof typeof languages;

export const TEXTS: Record<Lang, Text> = languages;
export const LANGUAGES = Object.keys(TEXTS) as Lang[];

/** The language that serves a tag, if one does. Tags may be malformed, so `Intl` is avoided. */
export function findLanguage(tag: string | null | undefined): Lang | undefined {
  const subtags = (tag ?? "").trim().toLowerCase().split(/[-_]/);
  return LANGUAGES.find((lang) => TEXTS[lang].serves(subtags));
}

/** The first of the given tags that we can serve, or else English. */
export function chooseLanguage(...tags: (string | null | undefined)[]): Lang {
  return tags.map(findLanguage).find(Boolean) ?? "en";
}

/** A failure, or the cause that one holds, which has no message of its own. */
type Cause = { code: string; message?: string };

/** The cause of a failure in the reader's language. */
export function describeFailure(failure: Cause, text: Text): string {
  type Message = (details: never, describe: (cause: Cause) => string) => string;
  const messages: Record<string, Message> = text.errors;
  return (
    messages[failure.code]?.(failure as never, (cause) => describeFailure(cause, text)) ??
    failure.message ??
    failure.code
  );
}
