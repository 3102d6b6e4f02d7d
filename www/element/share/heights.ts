/** How tall an iframe must be for its content not to scroll, in a post whose width we do not know. */

/** The pixels of height that serve every width under `below`, as far down as the next step. */
export interface Step {
  below: number;
  height: number;
}

/** Widths to try, from a wide column of text to a phone's screen less a blog's margins. */
const WIDTHS = [1000, 880, 800, 720, 680, 640, 600, 560, 520, 470, 420, 360, 320, 280];
/** For a line of text that another font wraps. */
const SPARE = 24;
/** The most blank space that a step may leave. Less would make a longer snippet. */
const SLACK = 120;

/** The steps, widest first. The first has no upper end. */
export function frameHeights(frame: HTMLElement): Step[] {
  const copy = frame.cloneNode(true) as HTMLElement;
  // The copy of a radio button would uncheck its original.
  for (const radio of copy.querySelectorAll("[type=radio]")) radio.removeAttribute("name");
  for (const extra of copy.querySelectorAll("dialog, details > div, .stage > *")) extra.remove();
  Object.assign(copy.style, { position: "fixed", visibility: "hidden", maxWidth: "none", zoom: 1 });
  frame.after(copy);
  const steps = stepsOf((width) => {
    copy.style.width = `${width}px`;
    return copy.offsetHeight;
  });
  copy.remove();
  return steps.map(({ below, height }) => ({ below, height: height + SPARE }));
}

function stepsOf(heightAt: (width: number) => number): Step[] {
  let step = { below: Infinity, height: 0 };
  const steps = [step];
  let [wider, least] = [Infinity, Infinity];
  for (const width of WIDTHS) {
    const height = heightAt(width);
    if (height > least + SLACK) {
      // Columns may stack anywhere between two widths, and add hundreds of pixels at once.
      let [short, enough] = [width, wider];
      while (enough - short > 1) {
        const middle = (short + enough) >> 1;
        if (heightAt(middle) > least + SLACK) short = middle;
        else enough = middle;
      }
      step.height = Math.max(step.height, heightAt(enough));
      step = { below: enough, height: Math.max(step.height, heightAt(short)) };
      steps.push(step);
      least = step.height;
    }
    step.height = Math.max(step.height, height);
    [wider, least] = [width, Math.min(least, step.height)];
  }
  return steps;
}
