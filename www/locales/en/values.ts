/** Live values in a line of text. */

export const values = {
  noPeriod: "none found",
  pass: "a pass",
};

export const valueErrors = {
  noSuchPlayer: (e: { seat: number; players: number }) =>
    `There is no seat ${e.seat} among ${e.players} players.`,
};
