export const calls = {
  title: "The best calls at each size",
  caption: "Each column is one size of game. A call counts from the nearer end of the range.",
  alt: (usual: string, period: string) =>
    `A column for each size, with a mark at each best call. ${usual} ${period}`,
  axis: "Best calls",
  usual: (call: number) => `${call}, the most used`,
  instead: (call: number) => `Best where ${call} is not`,
  other: "Other best calls",
  readout: (n: number, calls: string, count: number) =>
    `n = ${n}: the best ${count > 1 ? "calls are" : "call is"} ${calls}`,
  anyCall: (n: number) => `n = ${n}: every call is as good as any other`,
};
