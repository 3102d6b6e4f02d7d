/**
 * Runs in a page. What a reader takes from an element, a line for each: its headlines, its plots'
 * titles and readouts, and its controls' values. Markup and positions are left out.
 */
export function shownBy(element) {
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  // A game's set-up is folded away. Its controls are there by the next look.
  for (const setup of all(".lobby details")) setup.open = true;
  const parts = [
    "[role=alert], .lead, p.verdict, p[aria-live], p[role=status], .title, .readout",
    ".status p, .seats .seat, .board .note, .pile, .chips button",
    // A lone figure's description. A view's plots have theirs pinned with their pictures.
    ".frame:not(.panel) desc, [data-figure=mex] desc",
    ...(element.hasAttribute("caption") ? ["figcaption .note"] : []),
  ];
  const words = all(parts.join()).map((node) =>
    // biome-ignore lint/performance/useDomNodeTextContent: the words as they are rendered
    (node.innerText ?? node.textContent).replace(/\s+/g, " ").trim(),
  );
  const fields = "input[name]:not([type=radio]), fieldset[name] input:checked, select[name]";
  const controls = all(fields).map((node) => {
    const name = node.type === "radio" ? node.closest("fieldset").name : node.name;
    const value = node.type === "checkbox" ? node.checked : (node.ariaValueText ?? node.value);
    return value === "" ? "" : `${name} = ${value}`;
  });
  const [{ lang, dataset }] = all(".frame");
  return [...new Set([...words, ...controls, `${lang}, ${dataset.theme}`])].filter(Boolean);
}
