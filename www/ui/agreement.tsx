import { useText } from "./text.js";

/** A tick or a cross beside a published result, with words for a screen reader. */
export function Agreement({ agrees }: { agrees: boolean }) {
  const { proof } = useText();
  return (
    <b
      class={agrees ? "good" : "accent"}
      role="img"
      aria-label={agrees ? proof.agrees : proof.differs}
    >
      {agrees ? "✓" : "✗"}
    </b>
  );
}
