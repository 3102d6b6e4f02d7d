/** The editor's fields for a writer's words. Each reports every key, so that nothing typed is left behind. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { range } from "../../../base/numbers.js";
import type { Figure } from "../../../kit/figure.js";
import { type Shown, useHost } from "../../../kit/host.js";
import { FailureNotice } from "../../../kit/notice.js";
import { wholeOf } from "../../../kit/numbers.js";
import { seatCount } from "../../../kit/writer/highlight.js";
import type { WriterOptions } from "../../../kit/writer/options.js";
import { inRange } from "../../../plot/cursor.js";
import { compose, NARROW } from "../../../plot/plot.js";
import { Disclosure, Toggle } from "../../../ui/choices.js";
import { Field } from "../../../ui/fields.js";
import { useNaming } from "../../../ui/naming.js";
import { useText } from "../../../ui/text.js";
import type { Drafting, NoteRow } from "../draft.js";

function useOptions() {
  const { values, set, declared, typed } = useHost().form;
  const takes = (name: string) => !declared[name]?.refused;
  return { options: values as WriterOptions, set, typed, takes };
}

interface LineProps {
  name: string;
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  "aria-label"?: string;
  "aria-invalid"?: true | undefined;
  inputMode?: "decimal";
}

export function Line({ onChange, ...input }: LineProps) {
  return (
    <input
      type="text"
      autocomplete="off"
      {...input}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function Wording({ figure, draft, revise }: Drafting & { figure: Figure }) {
  const [text, { options, set, typed }] = [useText(), useOptions()];
  const { editor } = text;
  return (
    <>
      <Field label={editor.heading}>
        <Line
          name="heading"
          placeholder={figure.title(text, { ...options, heading: "" })}
          value={typed.heading ?? ""}
          onChange={(heading) => set({ heading })}
        />
      </Field>
      <Field label={editor.caption}>
        <textarea
          name="caption"
          rows={3}
          placeholder={editor.captionHelp}
          value={draft.caption}
          onInput={(event) => revise({ caption: event.currentTarget.value })}
        />
      </Field>
    </>
  );
}

export function Seats({ draft, revise }: Drafting) {
  const [{ common, editor }, { options, set, takes }] = [useText(), useOptions()];
  const [named, coloured] = [takes("names"), takes("highlight")];
  if (!named && !coloured) return null;
  const seats = range(0, seatCount(options) - 1);
  const [names, highlight] = [draft.names ?? options.names ?? [], options.highlight ?? []];
  const rename = (seat: number, name: string) => {
    const all = Array.from(Object.assign([...names], { [seat]: name }), (name) => name ?? "");
    revise({ names: all });
    set({ names: all });
  };
  const mark = (seat: number, on: boolean) =>
    set({
      highlight: seats
        .map((at) => at + 1)
        .filter((at) => (at === seat + 1 ? on : highlight.includes(at))),
    });
  return (
    <Disclosure
      summary={editor.seats(named, coloured)}
      startsOpen={names.length + highlight.length > 0}
    >
      {seats.map((seat) => (
        <fieldset key={seat} class="row" aria-label={common.seat(seat)}>
          {named && (
            <Line
              name={`name-${seat + 1}`}
              aria-label={editor.nameOf(common.seat(seat))}
              placeholder={common.seat(seat)}
              value={names[seat] ?? ""}
              onChange={(name) => rename(seat, name)}
            />
          )}
          {coloured && (
            <Toggle
              name={`highlight-${seat + 1}`}
              label={named ? editor.highlight : common.seat(seat)}
              value={highlight.includes(seat + 1)}
              onChange={(on) => mark(seat, on)}
            />
          )}
        </fieldset>
      ))}
    </Disclosure>
  );
}

/** What is picked in a plot, as the place of a note. It is the first option that a pick sets. */
export function pickedPlace({ plot, subject }: Pick<Shown, "plot" | "subject">): string {
  const { cursor } = compose(plot, subject, NARROW);
  const picked = inRange(cursor, cursor?.value);
  return picked === undefined ? "" : String(Object.values(cursor?.pick(picked) ?? {})[0] ?? "");
}

export function Notes({ draft, revise, shown }: Drafting & { shown: Shown | undefined }) {
  const [{ editor }, { options, set, takes }] = [useText(), useOptions()];
  const { declared, faults } = useHost().form;
  useNaming({ name: "notes", label: editor.notes });
  const list = useRef<HTMLDivElement>(null);
  const added = useRef(false);
  useLayoutEffect(() => {
    if (added.current)
      list.current?.querySelector<HTMLElement>(".row:last-of-type [name=words]")?.focus();
    added.current = false;
  });
  if (!takes("notes")) return <p class="note">{editor.noNotes}</p>;
  const fault = faults.find(({ field }) => field === "notes");
  const isMisplaced = ({ at, words }: NoteRow) =>
    fault && declared.notes?.read(at + (words && ":"), (text) => wholeOf(text) ?? 0).flaw;
  const rows =
    draft.notes ?? (options.notes ?? []).map(({ at, words }) => ({ at: `${at}`, words }));
  const write = (notes: NoteRow[]) => {
    revise({ notes });
    set({ notes: notes.filter(({ at, words }) => (at + words).trim()) });
  };
  const change = (index: number, part: Partial<NoteRow>) =>
    write(rows.map((row, at) => (at === index ? { ...row, ...part } : row)));
  const add = () => {
    added.current = true;
    write([...rows, { at: shown ? pickedPlace(shown) : "", words: "" }]);
  };
  return (
    <Disclosure summary={editor.notes} startsOpen={rows.length > 0}>
      <div ref={list} class="stack tight">
        <p class="label">{editor.notesHelp}</p>
        {rows.map(({ at, words }, index) => (
          <fieldset key={index} class="row" aria-label={editor.note(index + 1)}>
            <Line
              name="at"
              inputMode="decimal"
              aria-label={editor.noteAt}
              aria-invalid={isMisplaced({ at, words }) && true}
              placeholder={editor.noteAt}
              value={at}
              onChange={(at) => change(index, { at })}
            />
            <Line
              name="words"
              aria-label={editor.noteWords}
              placeholder={editor.noteWords}
              value={words}
              onChange={(words) => change(index, { words })}
            />
            <button
              type="button"
              aria-label={editor.removeNote}
              // The next note moves up under the second click of a double click.
              onClick={({ detail }) => detail < 2 && write(rows.toSpliced(index, 1))}
            >
              ×
            </button>
          </fieldset>
        ))}
        {fault && <FailureNotice failure={fault} labels={{ notes: "" }} />}
      </div>
      <button type="button" onClick={({ detail }) => detail < 2 && add()}>
        {editor.addNote}
      </button>
    </Disclosure>
  );
}
