// The browser's particles and pixels equal the native snapshots, for every scene and storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, ROOT, launch } from "./book.js";

const book = await launch();
after(book.close);

/** Runs in the page. It plays the script of crates/cli/tests/snapshots.rs as a viewer would. */
async function play([address, scene, storage]) {
    const { Engine } = await import(`${address}web/live/engine.js`);
    const engine = new Engine();
    const input = (...inputs) => Promise.all(inputs.map((input) => engine.ask({ input })));
    const steps = (count) => input(...Array(count).fill({ char: "." }));

    await engine.ask({ open: { scene, seed: 0 } });
    await engine.ask({ storage });
    await steps(150);
    await input({ pointer: [300, 200] }, { button: true });
    await steps(10);
    await input({ pointer: [450, 400] });
    await steps(40);
    await input({ pointer: [500, 250] }, "rightClick", { pointer: [450, 400] });
    await steps(5);
    await input({ char: "x" });
    await steps(35);
    const { json: status, picture } = await engine.ask({ input: { char: "p" } });
    const particles = (await engine.ask("particles")).json;
    engine.stop();

    // 64-bit FNV-1a, in halves. Its prime is 2^40 + 0x1b3.
    function hash(feed) {
        let [high, low] = [0xcbf29ce4, 0x84222325];
        feed((wordLow, wordHigh = 0) => {
            const mixed = (low ^ wordLow) >>> 0;
            const product = mixed * 0x1b3;
            high =
                (Math.imul(high ^ wordHigh, 0x1b3) +
                    (mixed << 8) +
                    Math.floor(product / 2 ** 32)) >>>
                0;
            low = product >>> 0;
        });
        return [high, low].map((half) => half.toString(16).padStart(8, "0")).join("");
    }
    const particleHash = hash((add) => {
        for (const {
            position,
            velocity,
            life,
            lifespan,
            sizes,
            colours,
            species,
            id,
        } of particles) {
            [...position, ...velocity, life, lifespan, ...sizes, ...colours, species].forEach(
                (it) => add(it),
            );
            add(Number(BigInt(id) & 0xffffffffn), Number(BigInt(id) >> 32n));
        }
    });
    const rgba = picture.data;
    const pixelHash = hash((add) => {
        for (let at = 0; at < rgba.length; at += 4)
            add((rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2]);
    });
    const counts = `step ${status.step}: ${status.particles} particles, peak ${status.peak}`;
    return [status.storage, counts, `particles ${particleHash}`, `pixels    ${pixelHash}`];
}

test("every storage matches each scene's native snapshot", () =>
    book.visit("commands.html", DESKTOP, async (page) => {
        const { scenes, storages } = await page.evaluate(async (address) => {
            const { Engine } = await import(`${address}web/live/engine.js`);
            return (await new Engine().ask("catalogue")).json;
        }, book.address);
        assert(scenes.length >= 11 && storages.length >= 5);

        for (const { name } of scenes) {
            const file = `${ROOT}crates/cli/tests/snapshots/snapshots__${name}.snap`;
            const native = readFileSync(file, "utf8").match(/^(step|particles|pixels) .*/gm);
            for (const storage of storages) {
                const found = await page.evaluate(play, [book.address, name, storage]);
                assert.deepEqual([name, ...found], [name, storage, ...native]);
            }
        }
    }));
