/**
 * Keeps text live under a page translator, which swaps text nodes for its own while Preact goes on
 * writing to the old ones. Each of ours goes back in its place, emptied. Once Preact changes anything
 * in that parent, the translation gives way to our text, for the translator to take up afresh.
 */

interface Translation {
  /** Our nodes, with the text that they had. */
  ours: Map<Text, string>;
  theirs: Set<Node>;
}

const translations = new WeakMap<Node, Translation>();

export function keepTextLive(root: Node): void {
  const observer = new MutationObserver((records) => {
    const swaps = new Set(swapsIn(records));
    const changes = records.filter((record) => !swaps.has(record));
    for (const { target } of changes)
      translations.get(target.parentNode ?? target)?.ours.delete(target as Text);
    // Backwards, so that the node before which one goes is already in its place.
    for (const swap of [...swaps].reverse()) hold(swap);
    for (const { type, target } of changes)
      restore(type === "childList" ? target : (target.parentNode ?? target));
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, characterData: true, subtree: true });
}

/** Preact never replaces a node in one step, and never makes a `<font>`, as Chrome's translator does. */
function swapsIn(records: MutationRecord[]): MutationRecord[] {
  const isSwap = ({ addedNodes, removedNodes }: MutationRecord) =>
    addedNodes[0]?.nodeName === "FONT" || (addedNodes.length > 0 && removedNodes.length > 0);
  const parents = new Set(records.filter(isSwap).map(({ target }) => target));
  return records.filter(
    (record) =>
      isSwap(record) ||
      (parents.has(record.target) && record.removedNodes[0]?.nodeName === "#text"),
  );
}

function hold({ target, addedNodes, removedNodes, nextSibling }: MutationRecord): void {
  const { ours, theirs } = translations.get(target) ?? { ours: new Map(), theirs: new Set() };
  translations.set(target, { ours, theirs });
  for (const node of addedNodes) {
    // A translator that is switched off may give our own nodes back.
    if (ours.has(node)) node.nodeValue = ours.get(node);
    else theirs.add(node);
  }
  for (const node of removedNodes) {
    if (node.nodeName !== "#text" || !node.nodeValue || node.parentNode || theirs.has(node))
      continue;
    ours.set(node, node.nodeValue);
    node.nodeValue = "";
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

function restore(parent: Node): void {
  const translation = translations.get(parent);
  if (!translation) return;
  translations.delete(parent);
  for (const node of translation.theirs) node.parentNode?.removeChild(node);
  for (const [node, text] of translation.ours) node.data = text;
}
