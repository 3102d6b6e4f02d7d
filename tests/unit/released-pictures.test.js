// Each figure's data and `alt`, as 0.1.0 gave them. `vitest -u` records them anew.

import { createHash } from "node:crypto";
import { expect, test, vi } from "vitest";
import { picture } from "../../www/pictures.ts";
import { drawPicture } from "../../www/plot/picture.tsx";
import stored from "../fixtures/shared.json";

// `picture()` hands out no data, so it is read where the figure is drawn.
vi.mock("../../www/plot/picture.tsx", { spy: true });

const ROWS_WRITTEN = 4;

/** The rules and the table that Share saves, with a long table cut to its first rows and a digest. */
function savedData() {
  const [plot, subject] = drawPicture.mock.lastCall;
  const { rules, table } = plot.describe(subject);
  const { columns, rows } = table();
  const lines = rows.map((row) => row.join(" | "));
  const digest = createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 12);
  const rest = lines.length > ROWS_WRITTEN ? [`… ${lines.length} rows, digest ${digest}`] : [];
  return [`rules: ${rules ?? ""}`, columns.join(" | "), ...lines.slice(0, ROWS_WRITTEN), ...rest];
}

const linked = stored.shared
  .map(({ link }) => Object.fromEntries(new URL(link).searchParams))
  .filter(({ figure }) => figure && figure !== "density");

test.each([...new Set(linked.map(({ figure }) => figure))])("%s", async (figure) => {
  const record = [];
  for (const options of [{ figure }, ...linked.filter((options) => options.figure === figure)]) {
    const { alt, svg } = await picture(options);
    record.push(
      Object.entries(options)
        .map(([name, value]) => `${name}=${value}`)
        .join("  "),
    );
    record.push(`alt: ${alt}`, ...savedData(), `marks a pick: ${svg.includes('class="picked"')}`);
    if (options.zoom) {
      const whole = await picture({ ...options, zoom: undefined });
      record.push(`is zoomed: ${svg !== whole.svg}`);
    }
    record.push("");
  }
  await expect(record.join("\n")).toMatchFileSnapshot(`../fixtures/pictures/${figure}.txt`);
});
