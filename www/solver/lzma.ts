/**
 * Unpacks the `.lzma` file that the build makes of the wasm, which is a fifth smaller than gzip.
 * Browsers have no decoder for it. Of the packaged ones, `xz-decompress` (9 kB) and `lzma1` (14 kB)
 * do not fit in `embed.js`, and `lzma` (3 kB) takes eight times as long, at every start. This one
 * follows Igor Pavlov's specification, for the build's settings alone: lc = 3, lp = 0 and pb = 0.
 */

/** The header holds the settings and the unpacked length, and a zero byte follows it. */
const [LENGTH_AT, CODE_AT] = [5, 14];

/** Each context holds its chance of a 0 bit in 11 bits, and moves 1/32 of the way to what it sees. */
const CERTAIN = 1 << 11;
const contexts = (count: number) => new Uint16Array(count).fill(CERTAIN / 2);

/** The state recalls the last few symbols. Below `AFTER_MATCH`, the very last was a literal. */
const [STATES, AFTER_MATCH] = [12, 7];

/** The bits that say what kind of symbol comes next. Each has a context for every state. */
const [IS_MATCH, IS_REPEAT, PAST_FIRST, PAST_SECOND, PAST_THIRD, IS_LONG] = [0, 1, 2, 3, 4, 5];

export function unlzma(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const out = new Uint8Array(new DataView(packed.buffer).getUint32(LENGTH_AT, true));
  const coder = new RangeDecoder(packed, CODE_AT);
  const [choices, literals] = [contexts(6 * STATES), contexts(8 * 0x300)];
  const [newLengths, oldLengths] = [contexts(0x300), contexts(0x300)];
  const [slots, nearBits, farBits] = [contexts(4 * 64), contexts(128), contexts(16)];
  /** The last four distances, the latest first. */
  const recent = [1, 1, 1, 1];
  let [at, state] = [0, 0];
  const choose = (question: number) => coder.bit(choices, STATES * question + state);

  function literal(): number {
    const base = 0x300 * ((out[at - 1] ?? 0) >> 5);
    let symbol = 1;
    if (state >= AFTER_MATCH) {
      // The byte that would have lengthened the match is a hint, until the first bit that differs.
      const hint = out[at - (recent[0] ?? 0)] ?? 0;
      for (let place = 7; place >= 0; place--) {
        const expected = (hint >> place) & 1;
        symbol = 2 * symbol + coder.bit(literals, base + 0x100 * (1 + expected) + symbol);
        if ((symbol & 1) !== expected) break;
      }
    }
    while (symbol < 0x100) symbol = 2 * symbol + coder.bit(literals, base + symbol);
    return symbol;
  }

  function length(lengths: Uint16Array): number {
    if (!coder.bit(lengths, 0)) return 2 + coder.tree(lengths, 8, 3);
    return coder.bit(lengths, 1)
      ? 18 + coder.tree(lengths, 0x100, 8)
      : 10 + coder.tree(lengths, 16, 3);
  }

  /** A slot gives the number of bits and the top two. */
  function distance(count: number): number {
    const slot = coder.tree(slots, 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    const top = (2 | (slot & 1)) << bits;
    if (slot < 14) return top + coder.reversed(nearBits, top - slot, bits) + 1;
    return top + 16 * coder.even(bits - 4) + coder.reversed(farBits, 0, 4) + 1;
  }

  while (at < out.length) {
    if (!choose(IS_MATCH)) {
      out[at] = literal();
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    const afterLiteral = state < AFTER_MATCH;
    let count = 1;
    if (choose(IS_REPEAT)) {
      const which = choose(PAST_FIRST) ? (choose(PAST_SECOND) ? 2 + choose(PAST_THIRD) : 1) : 0;
      if (which > 0) recent.unshift(...recent.splice(which, 1));
      if (which > 0 || choose(IS_LONG)) count = length(oldLengths);
      state = afterLiteral ? (count > 1 ? 8 : 9) : 11;
    } else {
      count = length(newLengths);
      recent.pop();
      recent.unshift(distance(count));
      state = afterLiteral ? 7 : 10;
    }
    for (const back = recent[0] ?? 0, end = at + count; at < end; at++)
      out[at] = out[at - back] ?? 0;
  }
  return out;
}

/** Reads bits from an arithmetic code. `range` and `code` are unsigned, but held as signed 32 bits. */
class RangeDecoder {
  private readonly bytes: Uint8Array;
  private at: number;
  private range = -1;
  private code: number;

  constructor(bytes: Uint8Array, start: number) {
    this.bytes = bytes;
    this.code = new DataView(bytes.buffer).getInt32(start);
    this.at = start + 4;
  }

  bit(chances: Uint16Array, index: number): number {
    const chance = chances[index] ?? 0;
    const bound = Math.imul(this.range >>> 11, chance);
    const bit = this.take(bound);
    chances[index] = bit ? chance - (chance >> 5) : chance + ((CERTAIN - chance) >> 5);
    this.narrow(bit ? (this.range - bound) | 0 : bound);
    return bit;
  }

  /** A number whose bits, from the top, each have those above them as their context. */
  tree(chances: Uint16Array, base: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + this.bit(chances, base + node);
    return node - (1 << bits);
  }

  /** The same, from the lowest bit up. */
  reversed(chances: Uint16Array, base: number, bits: number): number {
    const mirror = this.tree(chances, base, bits);
    let value = 0;
    for (let place = 0; place < bits; place++) value = 2 * value + ((mirror >> place) & 1);
    return value;
  }

  /** A number whose bits are each as likely 0 as 1. */
  even(bits: number): number {
    let value = 0;
    for (let place = 0; place < bits; place++) {
      const half = this.range >>> 1;
      value = 2 * value + this.take(half);
      this.narrow(half);
    }
    return value;
  }

  /** 1 if the code is at `bound` or past it, which is then taken off. */
  private take(bound: number): number {
    if ((this.code ^ SIGN) < (bound ^ SIGN)) return 0;
    this.code = (this.code - bound) | 0;
    return 1;
  }

  private narrow(range: number): void {
    this.range = range;
    if (range >>> 24 > 0) return;
    this.range <<= 8;
    this.code = (this.code << 8) | (this.bytes[this.at++] ?? 0);
  }
}

/** Flipping this bit makes a signed comparison an unsigned one. */
const SIGN = 1 << 31;
