/**
 * A second stage of loading, for what depends on the screen as well as the options: the pixels of a
 * raster. It shows no progress. One request runs at a time, and those that were overtaken while it
 * ran are never made, so a drag sees as many pictures as the solver can keep up with.
 */

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Palette, paletteAt } from "../base/palette.js";
import { keyOf } from "../base/state.js";
import type { Subject } from "../plot/plot.js";
import { request } from "../solver/client.js";
import { CRASHED, type Failure, isFailure } from "../solver/protocol.js";
import { useHost } from "./host.js";
import type { Ask } from "./task.js";

/** What a plot finds in its data as `detail`, once the first has arrived. */
export type DetailOf<Data> = Data extends { detail?: infer Detail } ? Detail : never;

export interface Order<Detail> {
  /** Plain data that says what it is a detail of. An earlier detail of the same stands in meanwhile. */
  of: unknown;
  /** Plain data: whatever else `load` reads. */
  inputs: unknown;
  load(ask: Ask, palette: Palette, before: Detail | undefined): Promise<Detail>;
}

export interface Detailed<Options, Data> {
  /** Orders the detail for a plot this wide. A new theme or new data orders it again. */
  detail?(subject: Subject<Options, Data>, width: number): Order<DetailOf<Data>>;
}

/** New data alone is pictured no oftener than this, which leaves the solver to the work that makes it. */
const FRAME_MS = 250;

interface Wanted<Detail> {
  load: Order<Detail>["load"];
  of: string;
  key: string;
}

interface Delivery<Detail> {
  wanted: Wanted<Detail>;
  detail?: Detail | undefined;
  failure?: Failure;
}

export function askUntil(signal: AbortSignal): Ask {
  return (name, input) => request(name, input, { signal });
}

/** Keeps up with `order`, and repeats it when any of `causes` changes. `stage` gives the colours. */
export function useDetail<Detail>(
  order: Order<Detail> | undefined,
  causes: unknown[],
  stage: RefObject<HTMLElement | null>,
) {
  const { theme } = useHost();
  const [attempt, setAttempt] = useState(0);
  const of = keyOf(order?.of);
  const key = keyOf([of, order?.inputs, theme, attempt]);
  const wanted = useMemo(() => order && { load: order.load, of, key }, [key, ...causes]);

  const [delivery, setDelivery] = useState<Delivery<Detail>>();
  const running = useRef<AbortController>(undefined);
  const startedAt = useRef(0);
  const detail = delivery?.wanted.of === of ? delivery?.detail : undefined;
  const busy = wanted !== undefined && wanted !== delivery?.wanted;

  // A request for something else is of no use, not even to stand in.
  useLayoutEffect(
    () => () => {
      running.current?.abort();
      running.current = undefined;
    },
    [of],
  );

  useLayoutEffect(() => {
    if (!busy || running.current) return;
    const start = async () => {
      if (!stage.current) return;
      running.current = new AbortController();
      startedAt.current = performance.now();
      const { signal } = running.current;
      const outcome = await wanted.load(askUntil(signal), paletteAt(stage.current), detail).then(
        (loaded) => ({ detail: loaded }),
        (error) => {
          if (!signal.aborted && !isFailure(error)) console.error(error);
          return { detail, failure: isFailure(error) ? error : CRASHED };
        },
      );
      if (signal.aborted) return;
      running.current = undefined;
      setDelivery({ wanted, ...outcome });
    };
    const wait = startedAt.current + FRAME_MS - performance.now();
    if (wait <= 0 || key !== delivery?.wanted.key) return void start();
    const timer = setTimeout(start, wait);
    return () => clearTimeout(timer);
  }, [wanted, delivery]);

  return {
    detail,
    busy,
    failure: wanted && !busy ? delivery?.failure : undefined,
    retry: () => setAttempt(attempt + 1),
  };
}
