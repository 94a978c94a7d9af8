import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  assertAccessible,
  assertFits,
  box,
  button,
  enter,
  pageTest,
  PHONE,
  sees,
  showValues,
} from "./browser";
import { PAGE } from "./native";

const LOOKS = {
  "wide and light": { colorScheme: "light" },
  "narrow and dark": { ...PHONE, colorScheme: "dark" },
} as const;

for (const [look, options] of Object.entries(LOOKS)) {
  pageTest(
    `every view is accessible and fits, ${look}`,
    "#position=0+4+2+2+1+3+0+4+2",
    async (page) => {
      await showValues(page);
      await enter(page, /^Move:/, "3 1");
      await button(page, "Hint").click();
      await assertAccessible(page);

      await button(page, "Logging").click();
      await enter(page, "Position", "7 9.5 999999999999999999.123456789012345678901234567890123456");
      await enter(page, /^Cut:/, "1 0");
      await assertAccessible(page);

      await button(page, "Openings").click();
      await assertAccessible(page);

      await button(page, "Heap games").click();
      await assertAccessible(page);

      await button(page, "Batch").click();
      await box(page, "Input").fill("2\n1 7\n1 x\n");
      await sees(page.getByRole("alert"), "line 3");
      await assertAccessible(page);
    },
    options,
  );
}

/** The words that start on one line and end on another. */
function brokenWords(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const broken = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (!node.parentElement?.checkVisibility()) continue;
      for (const word of node.textContent?.matchAll(/[a-z]+/gi) ?? []) {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        if (range.getClientRects().length > 1) broken.push(word[0]);
      }
    }
    return broken;
  });
}

pageTest(
  "at twice the size of text, a phone breaks no word, and needs no scrolling sideways",
  "#position=0+4+2+2+1+3",
  async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
    await showValues(page);
    for (const name of ["Hint", "Logging", "Openings", "Heap games", "Batch"]) {
      await button(page, name).click();
      assert.deepEqual(await brokenWords(page), [], name);
      await assertFits(page);
    }
  },
  PHONE,
);

test("dragging selects no text in WebKit, which knows that style only by its prefix", () => {
  assert.match(readFileSync(PAGE, "utf8"), /\.log\{[^}]*-webkit-user-select:none/);
});
