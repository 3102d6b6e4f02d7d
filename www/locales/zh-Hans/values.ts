import type * as en from "../en/values.js";

export const values: typeof en.values = {
  noPeriod: "未找到",
  pass: "跳过",
};

export const valueErrors: typeof en.valueErrors = {
  noSuchPlayer: (e) => `只有 ${e.players} 位玩家，没有 ${e.seat} 号位。`,
};
