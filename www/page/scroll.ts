/** Where the reader is in the essay. */

let release: AbortController | undefined;

/** Scrolls to a section, and stays there while the views above it load, until the reader moves. */
export function holdInView(id: string | undefined, { focus = false } = {}): void {
  const section = id && document.getElementById(id);
  if (!section) return;
  release?.abort();
  release = new AbortController();
  const { signal } = release;
  const observer = new ResizeObserver(() => section.scrollIntoView());
  observer.observe(document.body);
  signal.addEventListener("abort", () => observer.disconnect());
  for (const type of ["wheel", "pointerdown", "keydown", "change"]) {
    addEventListener(type, () => release?.abort(), { signal, passive: true });
  }
  // Dragging the scroll bar sends none of those events.
  setTimeout(() => signal.aborted || release?.abort(), 2000);
  if (!focus) return;
  section.tabIndex = -1;
  section.focus({ preventScroll: true });
}

export function isOnScreen(id: string): boolean {
  const box = document.getElementById(id)?.getBoundingClientRect();
  return box !== undefined && box.bottom > innerHeight / 4 && box.top < innerHeight;
}

/** Marks the link of the section that crosses the upper part of the window. */
export function watchSections(sections: Element[], links: HTMLElement[]): void {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        const link = links[sections.indexOf(target)];
        link?.setAttribute("aria-current", String(isIntersecting));
        if (isIntersecting) link?.parentElement?.scrollTo({ left: link.offsetLeft - 100 });
      }
    },
    { rootMargin: "-25% 0px -75%" },
  );
  for (const section of sections) observer.observe(section);
}
