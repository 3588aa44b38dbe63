// Prints what a frame of the front page costs, in the page and in a full screen.
// Run it with `node frame-time.js`, after `.ci/checks/book.sh` has built the site.

import { frames, launch, named, until, watchWorkers } from "./book.js";

const MEASURED_MS = 5000;

const book = await launch();
const options = { viewport: { width: 1920, height: 1080 }, prepare: watchWorkers };
await book.visit("index.html", options, async (page) => {
    const browser = await page.context().browser().newBrowserCDPSession();

    async function sample() {
        const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
        const busy = processInfo.reduce((sum, process) => sum + process.cpuTime, 0);
        const pictures = await page.evaluate(() => seen.pictures);
        return { busyMs: busy * 1000, clockMs: performance.now(), pictures };
    }

    async function measure(where) {
        await frames(page, 60);
        const before = await sample();
        await page.waitForTimeout(MEASURED_MS);
        const after = await sample();
        const each = (field) => (after[field] - before[field]) / (after.pictures - before.pictures);
        const [busy, rate] = [each("busyMs").toFixed(1), (1000 / each("clockMs")).toFixed(1)];
        console.log(`${where}: ${busy} ms of processor time for a frame, ${rate} frames a second`);
    }

    await until(page, { scene: "festival", paused: false });
    await measure("in the page");
    await named(page, "Full screen").click();
    await measure("in a full screen");
});
await book.close();
