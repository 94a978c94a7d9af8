import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { button, holds, log, pageTest, placeOnLog, position, sees, setUp, showValues } from "./browser";
import { analyze, seeded } from "./native";

const BOTH_SIDES = "#game=logging&table=0&position=";

/** Takes hold of a log in its middle, and drags the saw so far along it. */
async function dragTo(page: Page, number: number, along: number) {
  await log(page, number).hover();
  await page.mouse.down();
  const { x, y } = await placeOnLog(page, number, along);
  await page.mouse.move(x, y);
}

async function cut(page: Page, number: number, along: number) {
  await dragTo(page, number, along);
  await page.mouse.up();
}

pageTest("a drag cuts where it is let go, or explains why it cannot", `${BOTH_SIDES}3`, async (page) => {
  await cut(page, 1, 0.9);
  await sees(page.getByRole("alert"), "Each piece must be at least 1 long");
  await holds(page, "Position", "3");
  await cut(page, 1, 1.1);
  await holds(page, "Position", "1.1 1.9");
  await setUp(page, "5 10");
  await cut(page, 2, 3.8);
  await holds(page, "Position", "5 3.8 6.2");
});

pageTest("the narrow winning cuts of 3.7, 3.8 and 3.9 can be dragged", `${BOTH_SIDES}3`, async (page) => {
  for (const length of [3.7, 3.8, 3.9, 3.99]) {
    await setUp(page, String(length));
    await cut(page, 1, length / 2);
    await sees(page, "Game over");
  }
});

pageTest("a click on a green marker plays its cut", `${BOTH_SIDES}3`, async (page) => {
  await showValues(page);
  for (const start of ["3.7", "3.9 12.99 12", "4 9.95 17.03"]) {
    await setUp(page, start);
    const marker = page.locator(".winning-cut").first();
    await marker.scrollIntoViewIfNeeded();
    const box = await marker.boundingBox();
    assert.ok(box);
    await page.mouse.click(box.x + 2, box.y + box.height - 1);
    await button(page, "Undo").and(page.locator("[aria-disabled=false]")).waitFor();
    assert.equal(analyze("logging", [await position(page)])[0]?.outcome, "loss", start);
  }
});

pageTest("seeded games are won by dragging to each hint", "#game=logging&position=3", async (page) => {
  const random = seeded(6);
  const deals = Array.from({ length: 12 }, () => `${3 + random(4)}.${70 + random(30)} ${3 + random(5)}`);
  const outcomes = analyze("logging", deals).map((each) => each.outcome);
  for (const start of deals.filter((_, index) => outcomes[index] === "win").slice(0, 5)) {
    await setUp(page, start);
    while (await page.getByRole("heading", { name: "Your move" }).isVisible()) {
      await button(page, "Hint").click();
      const hint = await page.getByText(/^Hint: /).innerText();
      const [number, , piece] = (hint.match(/\d+(\.\d+)?/g) ?? []).map(Number) as [number, number, number];
      await cut(page, number, piece);
      await sees(page, hint.replace("Hint", "You"));
    }
    await sees(page, "Game over: you win");
  }
});

pageTest("Escape, or letting go far from the log, cancels a drag", `${BOTH_SIDES}5+10`, async (page) => {
  await dragTo(page, 2, 3);
  await sees(page, "3 + 7");
  await page.keyboard.press("Escape");
  const { x, y } = await placeOnLog(page, 2, 4);
  await page.mouse.move(x, y);
  assert.equal(await page.locator(".saw").count(), 0);
  await page.mouse.up();

  await dragTo(page, 2, 3);
  await page.mouse.move(x, y + 200, { steps: 4 });
  await page.mouse.up();
  assert.equal(await page.evaluate(() => String(getSelection())), "");
  await cut(page, 1, 2);
  await holds(page, "Position", "2 3 10");
});
