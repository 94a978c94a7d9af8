import { assertAccessible, box, button, enter, pageTest, PHONE, sees } from "./browser";

const LOOKS = {
  "wide and light": { colorScheme: "light" },
  "narrow and dark": { ...PHONE, colorScheme: "dark" },
} as const;

for (const [look, options] of Object.entries(LOOKS)) {
  pageTest(
    `every view is accessible and fits, ${look}`,
    "#position=0+4+2+2+1+3+0+4+2",
    async (page) => {
      await page.getByRole("switch", { name: "Show values" }).check();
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
