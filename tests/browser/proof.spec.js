import { enter, expect, test } from "../support/fixtures.js";

test("states the range it checked, and agrees with each published claim", async ({ open }) => {
  const view = await open({ view: "proof" });
  await expect(view).toContainText("rows up to 1,094");
  await expect(view.locator("[data-figure=checked-range]")).toContainText("511 ≤ n ≤ 1,058");
  await expect(view).toContainText("12 is not best at 522");
  await expect(view).toContainText("def period := 36");
  await view.getByText("11 of the 11 published claims agree").click();
  await expect(view.getByRole("img", { name: "Agrees" })).toHaveCount(11);
  await expect(view.getByRole("img", { name: "Differs" })).toHaveCount(0);
  await expect(view).toContainText("Published by mathe");
  await view.getByRole("slider").press("End");
  await expect(view.locator(".readout")).toHaveText(
    "a(1058) = (−2, +1, +1), a(1094) = (−2, +1, +1)",
  );
});

test("proves other rules, claims nothing without a period, and survives bad input", async ({
  open,
}) => {
  const view = await open({ view: "proof", goal: "find", ties: "help-next" });
  const players = view.getByLabel("Players", { exact: true });
  await expect(view).toContainText("The period 18 is proved");
  await expect(view).not.toContainText("Lean");
  await enter(players, "1");
  await expect(view.getByRole("alert")).toHaveText("Players: “1” is too small. The least is 2.");
  await enter(players, "4");
  await expect(view).toContainText("no period up to 10,000");
  await expect(view.getByRole("slider")).toBeHidden();
});
