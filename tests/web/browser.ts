// The built page in Chromium, opened from disk.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { PAGE } from "./native";

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find((path) => existsSync(path));
if (!executablePath) throw new Error("chromium is not on the PATH, and CHROMIUM does not name it");

const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
after(() => browser.close());

export const ADDRESS = pathToFileURL(PAGE).href;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** Every such test also fails if the page makes a request, logs an error, or lets an exception go. */
export function pageTest(
  name: string,
  hash: string,
  body: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
) {
  test(name, async () => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const faults: string[] = [];
    try {
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("request", (request) => {
        if (!request.url().startsWith(ADDRESS) && !request.url().startsWith("blob:"))
          faults.push(request.url());
      });
      await page.goto(ADDRESS + hash);
      await page.getByRole("navigation").waitFor();
      await body(page);
    } finally {
      await context.close();
    }
    assert.deepEqual(faults, []);
  });
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const box = (page: Page, name: string | RegExp) => page.getByRole("textbox", { name, exact: true });
export const pile = (page: Page, number: number) => button(page, new RegExp(`^Pile ${number}[:,]`));

/** Waits until the text is in sight. */
export async function sees(within: Page | Locator, text: string | RegExp) {
  await within.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function enter(page: Page, name: string | RegExp, text: string) {
  await box(page, name).fill(text);
  await box(page, name).press("Enter");
}

/** Waits until a box has the text. */
export async function holds(page: Page, name: string, text: string) {
  const element = await box(page, name).elementHandle();
  await page
    .waitForFunction(([input, wanted]) => (input as HTMLInputElement).value === wanted, [
      element,
      text,
    ] as const)
    .catch(async () => assert.equal(await box(page, name).inputValue(), text));
}

export async function assertAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] }),
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
    [],
  );
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  assert.ok(overflow <= 0, `the page is ${overflow} pixels too wide`);
}
