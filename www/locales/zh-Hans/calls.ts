import type { Text } from "../en/index.js";

export const calls: Text["calls"] = {
  title: "每个 n 该报第几个",
  caption: "每一列是一个 n。报第几个，从较近的一头数起。",
  alt: (usual, period) => `每个 n 占一列，最佳报数处各有一个色块。${usual}${period}`,
  axis: "最佳报数",
  usual: (call) => `最常用的 ${call}`,
  instead: (call) => `${call} 失灵时的最佳`,
  other: "其他最佳报数",
  readout: (n, calls) => `n = ${n}：最佳报数是 ${calls}`,
  anyCall: (n) => `n = ${n}：报哪个都一样好`,
};
