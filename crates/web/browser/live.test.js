// The live figures, used with a mouse, a keyboard and a finger.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import {
    BOOK,
    DESKTOP,
    PHONE,
    frames,
    launch,
    named,
    pages,
    status,
    until,
    watchWorkers,
} from "./book.js";

const book = await launch();
after(book.close);

const desktop = { ...DESKTOP, prepare: watchWorkers };
const phone = { ...PHONE, prepare: watchWorkers };
const hasFetchedShow = (page) => page.fetched.some((url) => url.endsWith(".wasm"));

/** `lab`, paused before its first step, so that what an input adds can be counted. */
async function stillLab(page, press) {
    await named(page, "Pause")[press]();
    await named(page, "lab")[press]();
    await until(page, { scene: "lab", paused: true, step: 0 });
}

for (const [device, options, press] of [
    ["mouse", desktop, "click"],
    ["touch", phone, "tap"],
]) {
    test(`the front page runs by itself, and answers to ${device}`, () =>
        book.visit("index.html", options, async (page) => {
            await until(page, { scene: "festival", storage: "list", paused: false });
            await stillLab(page, press);
            // `lab` opens with one rocket, and this is a second.
            await page.locator("canvas")[press]();
            await named(page, "Step")[press]();
            await until(page, { step: 1, particles: 2 });

            await named(page, "slotmap")[press]();
            await named(page, "X-ray")[press]();
            await until(page, { storage: "slotmap", view: "xray", particles: 2 });
            await named(page, "Lecture")[press]();
            await until(page, { view: "lecture" });
            const pressed = await page.locator("[aria-pressed=true]").allTextContents();
            assert.deepEqual(pressed, ["Lecture", "slotmap", "lab"]);

            await named(page, "Full screen")[press]();
            assert.equal(
                (await page.locator("canvas").boundingBox()).width,
                options.viewport.width,
            );
            await named(page, "Leave full screen")[press]();
            await named(page, "Close")[press]();
            assert(await page.locator("figure img").isVisible());
        }));
}

test("keys go to the show while it has the focus, and to the book after that", () =>
    book.visit("index.html", desktop, async (page) => {
        const canvas = page.locator("canvas");
        await canvas.focus();
        await page.keyboard.press("Tab");
        assert.equal(await page.locator(":focus").textContent(), "Pause", "Tab alone passes by");

        await canvas.focus();
        for (const key of ["ArrowRight", "s", "?", "7", "Tab", "l", " "])
            await page.keyboard.press(key);
        await until(page, { scene: "snow", storage: "pool", view: "xray", paused: true });
        assert.equal(page.url(), `${book.address}index.html`);
        assert(await page.locator("#mdbook-searchbar").isHidden());
        assert(await page.locator("#mdbook-help-popup").isHidden());

        const [download] = await Promise.all([
            page.waitForEvent("download"),
            page.keyboard.press("p"),
        ]);
        assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");

        await page.keyboard.press("Escape");
        await page.keyboard.press("ArrowRight");
        await page.waitForURL(/lessons\/1/);
    }));

test("a show stops while it is off the screen", () =>
    book.visit("scenes.html", desktop, async (page) => {
        await page.locator("[data-scene=lab] .run").click();
        await frames(page, 2);
        await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
        const drawn = await page.evaluate(async () => {
            const before = seen.pictures;
            for (let frame = 0; frame < 60; frame++) await new Promise(requestAnimationFrame);
            return seen.pictures - before;
        });
        assert(drawn <= 3, `${drawn} frames: more than could have been on their way`);
        await page.locator("canvas").scrollIntoViewIfNeeded();
        await frames(page, 2);
    }));

for (const name of pages().filter((it) =>
    readFileSync(`${BOOK}/${it}`, "utf8").includes("<figure data-"),
)) {
    if (["index.html", "scene-files.html"].includes(name)) continue;
    test(`each figure of ${name} loads on request, and opens as it says`, () =>
        book.visit(name, desktop, async (page) => {
            await page.locator(".run").first().waitFor();
            assert(!hasFetchedShow(page));
            for (const figure of await page.locator("figure[data-scene]").all()) {
                const asked = await figure.evaluate((it) => ({ ...it.dataset }));
                await figure.locator(".run").press("Enter");
                await figure.locator("canvas").scrollIntoViewIfNeeded();
                await frames(page, 1);
                const { scene, storage, view, step } = await status(page);
                assert.deepEqual(
                    [scene, storage, view],
                    [asked.scene, asked.storage ?? "list", asked.view ?? "show"],
                );
                if ("paused" in asked) assert.equal(step, Number(asked.step));
                else assert(step > Number(asked.step ?? 0));
                const isDrawn = (canvas) =>
                    canvas
                        .getContext("2d")
                        .getImageData(0, 0, canvas.width, canvas.height)
                        .data.some((it) => it % 255);
                assert(await figure.locator("canvas").evaluate(isDrawn));
                await named(figure, "Close").click();
            }
        }));
}

test("a lesson's figure opens at its move, and goes back and forth", () =>
    book.visit("lessons/2-the-list.html", phone, async (page) => {
        await page.locator(".run").tap();
        const caption = page.locator(".caption");
        await caption.getByText("prev moves on").waitFor();
        const opening = await caption.textContent();
        await named(page, "Move ▶").tap();
        await caption.getByText("s1.1").waitFor();
        await page.keyboard.press("ArrowLeft");
        await until(page, { caption: opening, step: 146 });
        await named(page, "Next removal").tap();
        await caption.getByText("R1 has burst").waitFor();
    }));

test("with reduced motion, nothing loads or moves until it is asked to", () =>
    book.visit("index.html", { ...desktop, reducedMotion: "reduce" }, async (page) => {
        await page.locator(".run").waitFor();
        await page.waitForLoadState("networkidle");
        assert(!hasFetchedShow(page));
        await page.locator(".run").click();
        await frames(page, 2);

        await page.goto(`${book.address}lessons/2-the-list.html`);
        assert.match(await page.locator("figure img").getAttribute("src"), /\.png$/);
    }));

test("without WebAssembly the picture stays", () => {
    const prepare = (page) => page.addInitScript(() => delete window.WebAssembly);
    return book.visit("index.html", { ...DESKTOP, prepare }, async (page) => {
        await page.waitForLoadState("networkidle");
        assert(await page.locator("figure img").isVisible());
        assert.equal(await page.locator("figure button").count(), 0);
    });
});

test("a book that was built without the show keeps the picture, and says why", () => {
    const prepare = (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
    return book.visit("index.html", { ...DESKTOP, prepare, expectedError: /404/ }, async (page) => {
        await page.getByText("`cargo xtask site` adds it").waitFor();
        assert(await page.locator("figure img").isVisible());
    });
});

test("the show and its scripts are under 600 kB compressed", () => {
    const files = readdirSync(`${BOOK}/web/live`);
    assert(files.includes("sparklist.wasm"));
    const sizes = files.map((name) => gzipSync(readFileSync(`${BOOK}/web/live/${name}`)).length);
    const total = sizes.reduce((sum, size) => sum + size);
    assert(total < 600_000, `${total} bytes`);
});
