/** A writer's notes: marked places on a plot's main axis, with their labels above it. */

export interface Note {
  at: number;
  words: string;
}
