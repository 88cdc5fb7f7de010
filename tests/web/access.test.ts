import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { press, useBrowser, visit } from "./browser.ts";
import { fillWithDemo } from "./demo.ts";
import { Machine } from "./machine.ts";

const { open } = useBrowser();

test("every view passes axe and fits its screen: light and wide, dark and narrow", async (t) => {
  const machine = new Machine(t);
  const [addresses, site] = [fillWithDemo(machine), await machine.ui()];
  const faults: string[] = [];
  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 340],
  ] as const) {
    const page = await open(t, site, { colorScheme, viewport: { width, height: 800 } });
    await page.evaluate(axe.source);
    const check = async (place: string) => {
      const { violations } = await page.evaluate<axe.AxeResults>(
        "axe.run({ preload: false, resultTypes: ['violations'] })",
      );
      faults.push(...violations.map(({ id, nodes }) => `${colorScheme} ${place}: ${id} at ${nodes[0]?.html}`));
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        faults.push(`${colorScheme} ${place}: too wide`);
    };
    for (const address of addresses) {
      await visit(page, address);
      assert.notEqual(await page.locator("h1").textContent(), "This cannot be shown", address);
      await check(address);
    }
    await visit(page, "notes");
    await press(page, "New note");
    await check("dialog");
  }
  assert.deepEqual(faults, []);
});

test("a chosen theme overrides the system's, and lasts", async (t) => {
  const page = await open(t, await new Machine(t).ui(), { colorScheme: "dark" });
  const brightness = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  assert.ok((await brightness()) < 50);
  await press(page, "Change the theme");
  await page.reload();
  await page.locator("h1").waitFor();
  assert.ok((await brightness()) > 200);
});
