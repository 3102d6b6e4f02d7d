/** Opens Share, types where it is hosted, and returns a function that reads a snippet by its kind. */
export async function share(element, address) {
  await element.getByRole("button", { name: "Share" }).click();
  if (address) await element.getByLabel("Where will it be hosted?").fill(address);
  return (kind) => element.locator(`dialog [name=${kind}]`).inputValue();
}

/** Clicks a Save button, and returns the file that it hands to the browser. */
export async function saved(page, scope, format) {
  await page.evaluate(() => {
    window.file = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        const reader = new FileReader();
        reader.onload = () => resolve(reader.result.split(",").at(-1));
        reader.readAsDataURL(await (await fetch(this.href)).blob());
      };
    });
  });
  await scope.getByRole("button", { name: `Save ${format}` }).click();
  return Buffer.from(await page.evaluate(() => window.file), "base64");
}

/** How far apart two PNGs are when blurred, as the mean over their pixels, from 0 to 255. */
export function difference(page, ...pictures) {
  return page.evaluate(
    async (shots) => {
      const [a, b] = await Promise.all(
        shots.map(async (shot) => {
          const image = await createImageBitmap(
            await (await fetch(`data:image/png;base64,${shot}`)).blob(),
          );
          const pen = new OffscreenCanvas(120, 60).getContext("2d");
          pen.imageSmoothingQuality = "high";
          pen.drawImage(image, 0, 0, 120, 60);
          return pen.getImageData(0, 0, 120, 60).data;
        }),
      );
      return a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;
    },
    pictures.map((shot) => shot.toString("base64")),
  );
}
