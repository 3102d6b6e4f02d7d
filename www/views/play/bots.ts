import { useEffect } from "preact/hooks";
import { randomDraw, solverInput } from "../party/saved.js";
import type { Known, Session } from "../party/session.js";

/** Long enough to read one call before the next. */
const BOT_PAUSE_MS = 1100;

/** Makes the move of a bot whose turn it is, after a pause. */
export function useBots(session: Session, { game, report }: Known): void {
  const due = session.current && !report.hit && game.seats[report.mover] !== "person";
  useEffect(() => {
    if (!due) return;
    // A bot is told the answers, as everyone is, and not the draw.
    const steps = report.turns.map(({ call, answer }) => ({ call, answer: answer ?? undefined }));
    const input = { ...solverInput({ ...game, draw: undefined, steps }), choice: randomDraw() };
    const move = () => session.move(async (ask) => ({ call: await ask("botMove", input) }));
    const timer = setTimeout(move, BOT_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [due, report]);
}
