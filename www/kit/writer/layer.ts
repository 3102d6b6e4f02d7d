import type { Figure } from "../figure.js";
import type { Declared, Values } from "../options.js";
import type { WriterOptions } from "./options.js";

/** A figure's own options, whatever they are, with the writer's. */
export type Options = WriterOptions & Values<Declared>;

/** What each layer takes and gives: a figure whose options include the writer's. */
export type Written = Figure<Declared, { detail?: unknown }, Options>;
