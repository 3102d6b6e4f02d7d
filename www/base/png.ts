/** Turns an SVG into a PNG, in a browser. */

/** Sharp on a dense screen. */
const PNG_SCALE = 2;
/** Safari refuses a canvas of more pixels than this. */
const MOST_PIXELS = 4096 * 4096;

/** As a data URL, which in-app browsers can save from a long press where they drop a download. */
export async function toPng({
  svg,
  width,
  height,
}: {
  svg: string;
  width: number;
  height: number;
}): Promise<string> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [scale * width, scale * height];
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("no canvas");
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL();
}

/** The bytes of a data URL in base64. A host's policy may forbid fetching it. */
export function bytesOf(url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
}
