/** Share as an editor: a live copy of a figure, the fields that make it the writer's own, and its snippets. */

import { useState } from "preact/hooks";
import type { State } from "../../../base/state.js";
import { type Figure, LoneFigure, useFigure } from "../../../kit/figure.js";
import { withDefaults } from "../../../kit/form.js";
import { useHost } from "../../../kit/host.js";
import { useRoster } from "../../../ui/roster.js";
import { useText } from "../../../ui/text.js";
import { findTarget, type Target } from "../../target.js";
import { plainCaption } from "../caption.js";
import type { Drafting } from "../draft.js";
import { Offers, UnlessInError } from "../offers.js";
import { Comparison, comparisonOf, FirstRules } from "./rules.js";
import { Scope } from "./scope.js";
import { LiveValue } from "./value.js";
import { Notes, Seats, Wording } from "./words.js";

interface EditorProps extends Drafting {
  /** The figure, which starts from the options that the host has. */
  name: string;
  frame: HTMLElement;
}

export function Editor({ name, ...props }: EditorProps) {
  const { draft, revise } = props;
  const host = useHost();
  const target = findTarget((option) => (option === "figure" ? name : undefined));
  if (target.kind !== "figure") return null;
  const all: State = {
    ...host.state(),
    ...draft.patch,
    caption: plainCaption(draft.caption ?? ""),
  };
  // A view, or another of its plots, may have an option that this figure refuses.
  const first = withDefaults(target.options, (name) =>
    target.options[name]?.refused ? "" : all[name],
  );
  const given = { ...first, compare: comparisonOf(target.figure, first, draft) };
  const write = (patch: State) => revise((draft) => ({ patch: { ...draft.patch, ...patch } }));
  const group = draft.group ?? host.element?.getAttribute("group") ?? undefined;
  return (
    <Scope {...{ target, given, write }}>
      <Workbench {...props} {...{ target, group }} figure={target.figure} />
    </Scope>
  );
}

interface WorkbenchProps extends Omit<EditorProps, "name"> {
  target: Target;
  figure: Figure;
  group: string | undefined;
}

function Workbench({ target, figure, frame, draft, revise, group }: WorkbenchProps) {
  const [{ editor }, host] = [useText(), useHost()];
  const { values: options, set, typed } = host.form;
  const task = useFigure(figure, options);
  const [shown] = useRoster(host.shown);
  const [preview, setPreview] = useState<HTMLElement | null>(null);
  const drafting = { draft, revise };
  const theme = draft.theme === "auto" ? host.theme : draft.theme;
  const given = { heading: typed.heading, caption: typed.caption };
  const hasValues = "players" in figure.options;
  return (
    <>
      <div class="columns editor">
        <section class="proof-sheet" aria-label={editor.preview} data-theme={theme}>
          <div ref={setPreview} class="frame" lang={host.lang}>
            <LoneFigure {...{ figure, task, options, set, given }} controls={typed.controls} />
          </div>
        </section>
        <div class="stack">
          <Wording {...drafting} figure={figure} />
          <FirstRules {...{ figure, task }} />
          <Comparison {...drafting} {...{ target, figure }} data={task.data} />
          <Notes {...drafting} shown={shown} />
          <Seats {...drafting} />
          {hasValues && <LiveValue {...drafting} {...{ figure, group }} />}
        </div>
      </div>
      <p class="title part">{editor.take}</p>
      <UnlessInError>
        {preview && (
          <Offers
            {...drafting}
            {...{ frame, preview, shown }}
            caption={draft.caption}
            group={hasValues ? group : undefined}
          />
        )}
      </UnlessInError>
    </>
  );
}
