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
