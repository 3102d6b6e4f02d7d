/** Links into the lesson on the stone games. */

import type { ComponentChildren } from "preact";
import type { LessonAnchor } from "../locales/lesson.js";
import { HomeLink } from "./link.js";

/** The lesson, as a screen of the page. */
export const LESSON = { essay: "stones" };

export function LessonLink(props: { anchor: LessonAnchor; children: ComponentChildren }) {
  return <HomeLink to={LESSON} {...props} />;
}
