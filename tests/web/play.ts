import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { box, button, enter, holds, pageTest, PHONE, pile, sees } from "./browser";
import { analyze } from "./native";

const TIE = "#game=twofour&position=0+2+3+3";
const position = (page: Page) => box(page, "Position").inputValue();

pageTest("it opens on a board that hints alone can win", "", async (page) => {
  const [{ margin } = { margin: "" }] = analyze("twofour", [await position(page)]);
  await sees(page, "whoever owns more wins");
  while (await page.getByRole("heading", { name: "Your move" }).isVisible()) {
    await button(page, "Hint").click();
    await button(page, "Play it").click();
  }
  await sees(page, `Game over: you win by ${margin}`);
  await button(page, "New game").click();
  await sees(page, "Your move");
});

pageTest("a slip is pointed out, and can be undone and redone", TIE, async (page) => {
  await pile(page, 3).click();
  await pile(page, 1).click();
  await sees(page, "That threw away a tie");
  await sees(page, "from “a tie” to “the table wins by 2”");
  const after = await position(page);
  await button(page, "Undo").click();
  await holds(page, "Position", "0 2o 3 3");
  await button(page, "Redo").click();
  await holds(page, "Position", after);
});

pageTest("values are on the board only on request", TIE, async (page) => {
  const moves = button(page, /^From pile/);
  assert.equal(await moves.count(), 0);
  await page.getByRole("switch", { name: "Show values" }).check();
  await sees(page, "With best play, a tie");
  assert.equal(await moves.count(), 3);
  await button(page, "From pile 2 to 0 in pile 1: tie").waitFor();
  await button(page, "From pile 3 to 0 in pile 1: loss by 2").waitFor();
  await button(page, "From pile 4 to 0 in pile 1: loss by 2").click();
  await sees(page, "You: move a ball from pile 4 to pile 1.");
});

pageTest(
  "the keyboard alone plays both sides, and owners stay put",
  "#position=1+3+1+3&table=0",
  async (page) => {
    const keys = async (...names: string[]) => {
      for (const name of names) await page.keyboard.press(name);
    };
    while (!(await pile(page, 2).evaluate((element) => element === document.activeElement)))
      await keys("Tab");
    await keys("Enter", "Shift+Tab", "Enter");
    await sees(page, "Player 2 to move");
    await keys("Tab", "Tab", "Tab", "Space", "Shift+Tab", "Space");
    await sees(page, "Game over: a tie");
    await button(page, "Pile 1, P1: 2 balls").waitFor();
    await button(page, "Pile 4, P2: 2 balls").waitFor();
  },
);

pageTest("the table can move first", TIE, async (page) => {
  await page.getByLabel("Play as").selectOption({ label: "Player 2, against the table" });
  await sees(page, "Table: move a ball from pile 2 to pile 1.");
});

pageTest(
  "logs are to scale, and are cut by dragging, keys or typing",
  "#game=logging&position=5+10&table=0",
  async (page) => {
    const log = (number: number) => page.getByRole("slider", { name: `Cut log ${number},` });
    const [short, long] = [await log(1).boundingBox(), await log(2).boundingBox()];
    assert.ok(short && long && Math.abs(long.width - 2 * short.width) < 1);
    await page.mouse.move(long.x + long.width / 2, long.y + 10);
    await page.mouse.down();
    await page.mouse.move(long.x + long.width * 0.35, long.y + 10);
    await page.mouse.up();
    await holds(page, "Position", "5 3.5 6.5");
    await log(1).press("ArrowLeft");
    await log(1).press("Enter");
    await holds(page, "Position", "2 3 3.5 6.5");
    await enter(page, /^Cut:/, "4 0.5");
    await sees(page.getByRole("alert"), "Each piece must be at least 1 long");
    await enter(page, /^Cut:/, "4 1.000000000000000000000000000001");
    await holds(
      page,
      "Position",
      "2 3 3.5 1.000000000000000000000000000001 5.499999999999999999999999999999",
    );
  },
);

pageTest(
  "a finger moves balls and cuts logs",
  "#position=1+3&table=0",
  async (page) => {
    await pile(page, 2).tap();
    await pile(page, 1).tap();
    await sees(page, "Game over: player 1 wins by 2");
    await page.evaluate(() => (location.hash = "game=logging&position=10&table=0"));
    const log = await page.getByRole("slider").boundingBox();
    assert.ok(log);
    const touch = await page.context().newCDPSession(page);
    const at = (share: number) => [{ x: log.x + share * log.width, y: log.y + 10 }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0.8) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(0.3) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await holds(page, "Position", "3 7");
  },
  PHONE,
);

pageTest("each log shows its Grundy value, with the xor", "#game=logging&position=7+8+9.5", async (page) => {
  const [native] = analyze("logging", ["7 8 9.5"]);
  await page.getByRole("switch", { name: "Show values" }).check();
  await sees(page, "xor to");
  assert.deepEqual(await page.locator(".grundy b").allTextContents(), [
    ...(native?.heaps.map((heap) => heap.grundy) ?? []),
    native?.grundy,
  ]);
});

pageTest("huge positions are shown by counts, and stay exact", "#table=0", async (page) => {
  await enter(page, "Position", "2m^999999999999998 1 3");
  await button(page, "× 999,999,999,999,998, P1: piles of 2 balls").waitFor();
  await button(page, "× 1: piles of 3 balls").click();
  await button(page, /^× 1: piles of 1 ball/).click();
  await sees(page, "player 1 wins by 1,000,000,000,000,000");
  await button(page, "Logging").click();
  await enter(page, "Position", "999999999999999999.5^9007199254740993");
  await sees(page, "× 9,007,199,254,740,993");
  await enter(page, /^Cut:/, "9007199254740993 2");
  await holds(page, "Position", "999999999999999999.5^9007199254740992 2 999999999999999997.5");
});

pageTest("a link shares the board, and Back and a reload keep the moves", `${TIE}&table=0`, async (page) => {
  await enter(page, /^Move:/, "2 1");
  await sees(page, "Player 2 to move");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await sees(other, "Player 2 to move");
  await holds(other, "Position", await position(page));
  await other.close();
  await page.reload();
  await sees(page, "Player 1: move a ball from pile 2 to pile 1.");
  await page.goBack();
  await holds(page, "Position", "0 2o 3 3");
  await page.goForward();
  await sees(page, "Player 2 to move");
});

pageTest("a bad position or link gets a message as text, and loses nothing", TIE, async (page) => {
  await enter(page, /^Move:/, "2 1");
  await sees(page, "Table: move");
  const [before, address] = [await position(page), page.url()];
  await enter(page, "Position", "<b>1</b>");
  await sees(page.getByRole("alert"), "<b>1</b>");
  await holds(page, "Position", "<b>1</b>");
  const links = {
    "game=<i>x</i>": "<i>x</i>",
    "position=4+4": "balls",
    "view=toString": "'view' must be",
    "game=0.16&position=%E0": "a length",
  };
  for (const [hash, message] of Object.entries(links)) {
    await page.evaluate((text) => (location.hash = text), hash);
    await sees(page.getByRole("alert").filter({ hasText: "That link" }), message);
    assert.equal(page.url(), address);
  }
  assert.equal(await page.getByRole("alert").locator("b, i").count(), 0);
  await button(page, "Undo").click();
  await button(page, "Redo").click();
  await holds(page, "Position", before);
});

pageTest("a bad link still opens on a board", "#game=twofour&position=5", async (page) => {
  await sees(page.getByRole("alert"), "That link could not be opened");
  await pile(page, 1).waitFor();
});
