// The scene editor and the race.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, PHONE, ROOT, frames, launch, named, until, watchWorkers } from "./book.js";

const book = await launch();
after(book.close);

const SNOW = readFileSync(`${ROOT}crates/sim/scenes/snow.toml`, "utf8");
const WRONG = "version = 1\n[[particle]]\nname = 'flake'\nlife = -1\n";
const sceneOf = (count) =>
    `version = 1\n[[launcher]]\nparticles = ["a"]\nrate = 0\nat_start = ${count}\nx = 400\ny = 300\n` +
    `[[particle]]\nname = "a"\nlife = 1000\nweight = 0\n`;

async function openEditor(page) {
    await page.locator("[data-editor]").scrollIntoViewIfNeeded();
    await page.locator("canvas").scrollIntoViewIfNeeded();
    return page.locator("textarea");
}

for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    test(`the editor runs, explains, saves and keeps a scene on a ${device}`, () =>
        book.visit("scene-files.html", { ...options, prepare: watchWorkers }, async (page) => {
            const text = await openEditor(page);
            assert.equal(await text.inputValue(), SNOW);
            await text.fill(sceneOf(3));
            await until(page, { scene: "mine.toml", particles: 3 });

            await text.fill(WRONG);
            await page.getByText("error: mine.toml:4: life must be above 0 s, found -1").waitFor();
            await frames(page, 2);
            await until(page, { particles: 3 });
            await named(page, "Go to line 4").click();
            assert.equal(
                await text.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd)),
                "life = -1",
            );

            const [download] = await Promise.all([
                page.waitForEvent("download"),
                named(page, "Save mine.toml").click(),
            ]);
            assert.equal(download.suggestedFilename(), "mine.toml");
            assert.equal(readFileSync(await download.path(), "utf8"), WRONG);

            // Playwright says no to the question that is asked before edits are replaced.
            await page.locator("select").selectOption("fire");
            assert.equal(await text.inputValue(), WRONG);
            await page.reload();
            assert.equal(await (await openEditor(page)).inputValue(), WRONG);
        }));
}

test("a scene that is too heavy to draw gives way to the next edit", () =>
    book.visit("scene-files.html", { ...DESKTOP, prepare: watchWorkers }, async (page) => {
        const text = await openEditor(page);
        await frames(page, 1);
        // This stands for a frame that never ends.
        await page.workers()[0].evaluate(() => {
            self.onmessage = () => {};
        });
        await text.fill(sceneOf(2));
        await until(page, { particles: 2 });
    }));

test("the race charts every storage, and can be stopped", () =>
    book.visit("performance.html", PHONE, async (page) => {
        await named(page, "Start the race").tap();
        await named(page, "Stop the race").tap();
        await page.getByText("Stopped before the end").waitFor();

        await page.locator("select").selectOption("1000");
        await named(page, "Start the race").tap();
        await page.getByText("Finished.").waitFor();
        const names = await page.locator(".race th").allTextContents();
        assert.deepEqual(names, ["list", "pool", "slotmap", "arena", "columns"]);
        const times = await page.locator(".race th + td").allTextContents();
        assert(
            times.every((time) => Number(time) > 0),
            String(times),
        );
    }));
