// Serves the built book under a sub-path, and opens its pages in Chromium.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const BOOK = join(ROOT, "target/book");
export const DESKTOP = { viewport: { width: 1366, height: 900 } };
export const PHONE = {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
    colorScheme: "dark",
};

const SUB_PATH = "/some/where/";
const TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
};

/** The book's pages, less the ones that mdBook adds. */
export const pages = () =>
    readdirSync(BOOK, { recursive: true }).filter((name) =>
        /(?<!^(404|print|toc))\.html$/.test(name),
    );

function serve(request, response) {
    const path = new URL(request.url, "http://localhost").pathname;
    try {
        assert(path.startsWith(SUB_PATH));
        const body = readFileSync(join(BOOK, path.slice(SUB_PATH.length)));
        response.writeHead(200, {
            "content-type": TYPES[extname(path)] ?? "application/octet-stream",
        });
        response.end(body);
    } catch {
        response.writeHead(404).end();
    }
}

export async function launch() {
    const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
    const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
    const server = createServer(serve);
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const address = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;

    /**
     * Runs `use` on a page. It fails on an error in the console, or a request to another site.
     * `page.fetched` lists what was requested, and `prepare` runs before the page is opened.
     */
    async function visit(name, { prepare, expectedError, ...options }, use) {
        const context = await browser.newContext(options);
        context.setDefaultTimeout(60_000);
        const page = Object.assign(await context.newPage(), { fetched: [] });
        const errors = [];
        page.on("pageerror", (error) => errors.push(error.stack));
        page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
        context.on("request", (request) => page.fetched.push(request.url()));
        try {
            await prepare?.(page);
            await page.goto(address + name);
            await use(page);
            assert.deepEqual(
                errors.filter((error) => !expectedError?.test(error)),
                [],
            );
            assert.deepEqual(
                page.fetched.filter((url) => /^http/.test(url) && !url.startsWith(address)),
                [],
            );
        } finally {
            await context.close();
        }
    }

    return { address, visit, close: () => browser.close().then(() => server.close()) };
}

/** Keeps, in the page, the last status that any worker has sent, and counts their pictures. */
export const watchWorkers = (page) =>
    page.addInitScript(() => {
        window.seen = { pictures: 0, status: {} };
        window.Worker = class extends Worker {
            constructor(url) {
                super(url);
                this.addEventListener("message", ({ data }) => {
                    if (data.json?.view) seen.status = data.json;
                    if (data.picture) seen.pictures++;
                });
            }
        };
    });

export const status = (page) => page.evaluate(() => seen.status);

/** Waits until the show's status has these values. */
export const until = (page, wanted) =>
    page.waitForFunction(
        (wanted) => Object.entries(wanted).every(([key, value]) => seen.status[key] === value),
        wanted,
    );

/** Waits for so many more pictures to arrive. */
export async function frames(page, count) {
    const before = await page.evaluate(() => seen.pictures);
    await page.waitForFunction((wanted) => seen.pictures >= wanted, before + count);
}

export const named = (scope, name) => scope.getByRole("button", { name, exact: true });
