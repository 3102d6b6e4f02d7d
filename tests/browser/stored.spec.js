// What people have stored keeps opening: the links and snippets that a released Share wrote.

import links from "../fixtures/links.json" with { type: "json" };
import stored from "../fixtures/shared.json" with { type: "json" };
import { expect, test } from "../support/fixtures.js";
import { post, script } from "../support/host.js";
import { shownBy } from "../support/shown.js";

// Tall enough that every plot of a view is on screen, and so is drawn.
test.use({ viewport: { width: 1000, height: 4000 } });

/** A later release may show more, but no less, and no error. */
async function expectShown(page, { link, shows }) {
  const element = page.locator("number-bomb");
  const lacking = async () => {
    // On a busy machine, work that nobody asked for pauses.
    for (const resume of await element.locator(".task .primary").all()) await resume.click();
    const shown = await element.evaluate(shownBy);
    const missing = shows.filter((line) => !shown.includes(line));
    return missing.length > 0 ? { missing, shown } : undefined;
  };
  await expect
    .configure({ soft: true })
    .poll(lacking, { message: link, intervals: [30] })
    .toBeUndefined();
  expect.soft(await element.getByRole("alert").allTextContents(), link).toEqual([]);
}

function stepTo(address) {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

for (const kind of ["figure", "view"]) {
  const entries = stored.shared.filter(({ link }) => new URL(link).searchParams.has(kind));

  test(`the link of every ${kind} shows what it showed`, async ({ page, site }) => {
    let loaded;
    for (const entry of entries) {
      const { search, searchParams } = new URL(entry.link);
      // A step of history reads the address as a load does, in a fifth of the time. But it keeps
      // the language, the theme and a game in hand.
      const kept = ["lang", "theme", "seats"].map((name) => searchParams.get(name)).join();
      if (kept === loaded && !searchParams.has("seats")) await page.evaluate(stepTo, search);
      else await page.goto(`${site.url}/${search}`);
      loaded = kept;
      await expectShown(page, entry);
    }
  });

  test(`the snippet of every ${kind} shows what it showed`, async ({ page, site, blog }) => {
    await page.goto(post(blog, script(site)));
    for (const entry of entries) {
      // The snippet's own script is not fetched when it is put in this way.
      await page.evaluate((html) => {
        sessionStorage.clear();
        document.body.innerHTML = html;
      }, entry.snippet);
      await expectShown(page, entry);
    }
  });
}

test("links to the tools show their answers", async ({ page, site }) => {
  for (const [query, text] of links.links) {
    await page.goto(`${site.url}/index.html?${query}`);
    const view = new URLSearchParams(query).get("view");
    await expect(page.locator(`number-bomb[view=${view}]`)).toContainText(text);
  }
});
