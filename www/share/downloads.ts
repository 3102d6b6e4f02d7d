/** Buttons that save a figure as a picture or as data. */

import type { Figure } from "../plot/figure.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toCsv, toJson } from "../ui/table.js";
import { figurePicture, savePng } from "./picture.js";
import { save } from "./save.js";

export function fileName(stem: string, extension: string): string {
  return `number-bomb-${stem}.${extension}`;
}

export function downloads(figure: Figure): HTMLElement {
  const data = () => figure.spec?.data() ?? { columns: [], rows: [] };
  const formats: Record<string, (name: string) => void> = {
    png: (name) => savePng(figurePicture(figure), name),
    svg: (name) =>
      save(new XMLSerializer().serializeToString(figurePicture(figure)), name, "image/svg+xml"),
    csv: (name) => save(toCsv(data()), name, "text/csv"),
    json(name) {
      const { title = "", rules } = figure.spec ?? {};
      save(toJson({ title, rules, ...data() }), name, "application/json");
    },
  };
  const buttons = Object.entries(formats).map(([extension, write]) =>
    button(figure.context.text.save(extension.toUpperCase()), () =>
      write(fileName(figure.name, extension)),
    ),
  );
  return h("div", { class: "tools" }, buttons);
}
