// The book as something to read: on a phone, on paper, and through its search.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { DESKTOP, PHONE, ROOT, launch } from "./book.js";

const book = await launch();
after(book.close);

/** print.html holds every page. It would open the browser's print dialogue. */
const prepare = (page) => page.addInitScript(() => (window.print = () => {}));

test("on a phone no table is cut off, charts can be read, and pictures open", () =>
    book.visit("print.html", { ...PHONE, prepare }, async (page) => {
        const faults = await page.evaluate(async () => {
            const all = (selector) => [...document.querySelectorAll(selector)];
            all("details").forEach((details) => (details.open = true));
            await document.fonts.ready;
            for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
            const isCut = (it) => it.scrollWidth > it.clientWidth;
            // A chart's smallest labels are 13.7 px in its 720.
            const isSmall = (it) => (13.7 * it.clientWidth) / 720 < 12;
            return [
                ...all("main .table-wrapper")
                    .filter(isCut)
                    .map((it) => it.textContent.slice(0, 60)),
                ...all("main img[src$='.svg']")
                    .filter(isSmall)
                    .map((it) => it.src),
                ...all("main img")
                    .filter((it) => it.closest("a")?.href !== it.src)
                    .map((it) => it.src),
            ];
        });
        assert.deepEqual(faults, []);
        assert((await page.locator(".stacked").count()) >= 10);
    }));

test("print has the answers, the folded tables and whole commands", () =>
    book.visit("print.html", { ...DESKTOP, prepare }, async (page) => {
        const pdf = await page.pdf({ format: "A4", margin: { left: "1cm", right: "1cm" } });
        const printed = execFileSync("pdftotext", ["-raw", "-", "-"], {
            input: pdf,
            maxBuffer: 1e8,
        }).toString();
        const letters = (text) => text.normalize("NFKC").replace(/[^\w\n]/g, "");
        const [lines, whole] = [letters(printed), letters(printed).replaceAll("\n", "")];

        const folded = await page.locator("details > p:first-of-type").allTextContents();
        assert(folded.length >= 18);
        assert.deepEqual(
            folded.filter((text) => !whole.includes(letters(text).replaceAll("\n", ""))),
            [],
        );
        const commands = (await page.locator("code.language-sh").allTextContents())
            .join("")
            .split("\n");
        assert.deepEqual(
            commands.filter((command) => !lines.includes(letters(command))),
            [],
        );
    }));

test("in print a running show is its picture again", () =>
    book.visit("index.html", DESKTOP, async (page) => {
        await page.locator("canvas").waitFor();
        await page.emulateMedia({ media: "print" });
        assert(await page.locator("figure img").isVisible());
        assert(await page.locator("canvas").isHidden());
    }));

test("search finds error codes, words inside code, and American spellings", () =>
    book.visit("commands.html", DESKTOP, async (page) => {
        await page.locator("#mdbook-search-toggle").click();
        for (const [query, wanted] of [
            ["E0506", "lessons/2-"],
            ["E0507", "lessons/2-"],
            ["E0502", "lessons/5-"],
            ["take_if", "lessons/2-"],
            ["Option::take_if", "lessons/2-"],
            ["color", "scene-files"],
            ["center", "scene-files"],
        ]) {
            await page.locator("#mdbook-searchbar").fill(query);
            await page.keyboard.press("End");
            await page.getByText(`for '${query}'`).waitFor();
            const links = await page
                .locator("#mdbook-searchresults a")
                .evaluateAll((all) => all.map((it) => it.href));
            assert(
                links.slice(0, 5).some((link) => link.includes(wanted)),
                `${query}: ${links}`,
            );
        }
    }));

test("code that doesn't compile says so, and other code doesn't", () =>
    book.visit("lessons/2-the-list.html", DESKTOP, async (page) => {
        const labels = await page
            .locator("pre")
            .evaluateAll(
                (all) =>
                    all.filter((it) =>
                        getComputedStyle(it, "::before").content.includes("does not compile"),
                    ).length,
            );
        const source = readFileSync(`${ROOT}docs/lessons/2-the-list.md`, "utf8");
        assert.equal(labels, source.match(/^```rust,compile_fail/gm).length);
    }));

test("the clone step takes the repository's address from its setting", async () => {
    const address = "https://example.com/a/sparklist";
    const folder = mkdtempSync(`${tmpdir()}/sparklist-book-`);
    try {
        const env = { ...process.env, MDBOOK_OUTPUT__HTML__GIT_REPOSITORY_URL: address };
        execFileSync("mdbook", ["build", `${ROOT}docs`, "--dest-dir", folder], {
            env,
            stdio: "pipe",
        });
        await book.visit("commands.html", DESKTOP, async (page) => {
            await page.goto(`file://${folder}/index.html`);
            const text = await page.locator("main").textContent();
            assert(text.includes(`git clone ${address} sparklist`) && !text.includes("URL"), text);
        });
    } finally {
        rmSync(folder, { recursive: true });
    }
});
