/** The figures that can also show a real table: one with habits, teams, passes or weights. */

import { SEATING } from "../../kit/seating.js";
import { chances as plainChances } from "../chances.js";
import { chancesOverlay } from "../overlays/chances.js";
import { riskOverlay } from "../overlays/risk.js";
import { seatsOverlay } from "../overlays/seats.js";
import { risk as plainRisk } from "../risk.js";
import { seats as plainSeats } from "../seats.js";
import { strip as plainStrip } from "../strip.js";
import { chancesAtTable } from "./chances.js";
import { either } from "./either.js";
import { riskAtTable } from "./risk.js";
import { seatsAtTable } from "./seats.js";
import { stripAtTable } from "./strip.js";

/** Weights belong to one size. */
const { weights: _, ...AT_ANY_SIZE } = SEATING;

export const seats = either(plainSeats, SEATING, seatsAtTable, seatsOverlay);
export const risk = either(plainRisk, SEATING, riskAtTable, riskOverlay);
export const strip = either(plainStrip, SEATING, stripAtTable);
export const chances = either(plainChances, AT_ANY_SIZE, chancesAtTable, chancesOverlay);
