/** A mark made of pixels, for more data than a path can hold. It needs a browser. */

import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { ScalesContext } from "./marks.js";
import { useIsLive } from "./paint.js";
import type { Scales, Span } from "./scales.js";

/** An image, and where its edges lie: left and right, then bottom and top. */
export interface Tile {
  image: ImageData;
  x: Span;
  y: Span;
}

/** Pixels of a saved picture for each of the plot's. */
const SAVED_RATIO = 2;

/** Stretches the tiles over the scales. Later ones replace earlier ones where they overlap. */
export function Raster({ tiles }: { tiles: Tile[] }) {
  const scales = useContext(ScalesContext);
  const live = useIsLive();
  const canvas = useRef<HTMLCanvasElement>(null);
  // A plot is drawn again for every report of progress, and most leave its pixels as they were.
  const places = tiles.map(({ x, y }) => [x.map(scales.x), y.map(scales.y)]);
  useLayoutEffect(() => {
    const ratio = devicePixelRatio * (canvas.current?.currentCSSZoom ?? 1);
    if (canvas.current) paint(canvas.current, tiles, scales, ratio);
  }, [JSON.stringify([scales.box, places]), ...tiles.map(({ image }) => image)]);

  const { left: x, top: y, width, height } = scales.box;
  const area = { x, y, width, height };
  if (live) {
    // An `<image>` would be encoded for every frame, and a host's `img-src` may forbid it.
    return (
      <foreignObject {...area}>
        <canvas ref={canvas} />
      </foreignObject>
    );
  }
  const saved = document.createElement("canvas");
  paint(saved, tiles, scales, SAVED_RATIO);
  // Older editors know only `xlink:href`, and every browser still reads it.
  const link = { "xmlns:xlink": "http://www.w3.org/1999/xlink", "xlink:href": saved.toDataURL() };
  return <image {...area} preserveAspectRatio="none" {...link} />;
}

function paint(canvas: HTMLCanvasElement, tiles: Tile[], { x, y, box }: Scales, ratio: number) {
  canvas.width = box.width * ratio;
  canvas.height = box.height * ratio;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(ratio, ratio);
  pen.translate(-box.left, -box.top);
  for (const tile of tiles) {
    const [left, top] = [x(tile.x[0]), y(tile.y[1])];
    const area = [left, top, x(tile.x[1]) - left, y(tile.y[0]) - top] as const;
    // Smoothing hides uneven pixels, but would smear a few distinct rows into fog.
    pen.imageSmoothingEnabled = tile.image.height > box.height / 3;
    pen.clearRect(...area);
    pen.drawImage(drawable(tile.image), ...area);
  }
}

const drawables = new WeakMap<ImageData, HTMLCanvasElement>();

/** Bare pixels cannot be stretched, so each image is put on a canvas, once. */
function drawable(image: ImageData): HTMLCanvasElement {
  let canvas = drawables.get(image);
  if (!canvas) {
    canvas = blankCanvas(image.width, image.height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    drawables.set(image, canvas);
  }
  return canvas;
}

/** Red, green and blue for each colour. A host may use any CSS notation, and only painting reads all. */
export function channelsOf(colours: string[]): number[] {
  const pen = blankCanvas(colours.length, 1).getContext("2d", { willReadFrequently: true });
  if (!pen) return [];
  colours.forEach((colour, index) => {
    pen.fillStyle = colour;
    pen.fillRect(index, 0, 1, 1);
  });
  return [...pen.getImageData(0, 0, colours.length, 1).data].filter((_, index) => index % 4 < 3);
}

function blankCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}
