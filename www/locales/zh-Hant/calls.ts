import type { Text } from "../en/index.js";

export const calls: Text["calls"] = {
  title: "每個 n 該喊第幾個",
  caption: "每一欄是一個 n。喊第幾個，從較近的一頭數起。",
  alt: (usual, period) => `每個 n 佔一欄，最佳喊法處各有一個色塊。${usual}${period}`,
  axis: "最佳喊法",
  usual: (call) => `最常用的 ${call}`,
  instead: (call) => `${call} 失靈時的最佳`,
  other: "其他最佳喊法",
  readout: (n, calls) => `n = ${n}：最佳喊法是 ${calls}`,
  anyCall: (n) => `n = ${n}：喊哪個都一樣好`,
};
