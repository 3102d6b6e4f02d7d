/** The shape of the lesson on the stone games, which each language tells in its own way. */

/** The words that the lesson defines. */
export type Term =
  | "position"
  | "won"
  | "lost"
  | "winning-move"
  | "round"
  | "lead"
  | "xor"
  | "grundy"
  | "mex"
  | "repeat"
  | "misere";

/** The places that a link may name: the top, a chapter, a section, or a word's definition. */
export type LessonAnchor =
  | "stones"
  | ("bash" | "ordered-nim" | "nim" | "every-game" | "contest")
  | ("wythoff" | "fibonacci" | "staircase" | "programs")
  | Term;
