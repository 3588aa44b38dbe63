// Races the storages on the reader's machine, and charts the result as it comes.

import { button, make, messageBox, row, setText } from "./dom.js";
import { Engine, Stopped } from "./engine.js";

const SIZES = [1_000, 10_000, 100_000, 1_000_000];
const USUAL_LARGEST = 100_000;
const RUNS = 3;

const grouped = (number, options) => number.toLocaleString("en-GB", options);

export function addRace(element) {
    const options = SIZES.map(
        (size) => new Option(grouped(size), size, false, size === USUAL_LARGEST),
    );
    const largest = make("select", {}, ...options);
    const start = button("Start the race", () => (engine ? engine.stop() : race()));
    const progress = make("p", { className: "note", role: "status" });
    const [problem, chart] = [messageBox(), make("div")];
    const controls = row("Race", start, make("label", {}, "with up to ", largest, " particles"));
    element.replaceChildren(
        make("div", { className: "controls" }, controls),
        progress,
        problem,
        chart,
    );

    /** The worker that is running, while the race is on. */
    let engine;

    /** Every run has a fresh worker, so that none inherits another's heap. */
    async function askFresh(request) {
        engine?.stop();
        engine = new Engine();
        return (await engine.ask(request)).json;
    }

    async function runAll() {
        const { storages } = await askFresh("catalogue");
        const results = [];
        for (const particles of SIZES.filter((size) => size <= largest.value)) {
            const times = new Map(storages.map((storage) => [storage, []]));
            results.push({ particles, times });
            // The storages take turns, so that a busy spell falls on them all.
            for (let run = 1; run <= RUNS; run++) {
                setText(progress, `${grouped(particles)} particles: run ${run} of ${RUNS}…`);
                for (const storage of storages) {
                    const { milliseconds, visits } = await askFresh({
                        race: { storage, particles },
                    });
                    times.get(storage).push((milliseconds * 1e6) / visits);
                    chart.replaceChildren(...draw(results));
                }
            }
        }
    }

    async function race() {
        setText(start, "Stop the race");
        setText(progress, "Loading…");
        problem.replaceChildren();
        try {
            await runAll();
            setText(
                progress,
                `Finished. Each figure is the median of ${RUNS} runs, with the spread in brackets.`,
            );
        } catch (error) {
            setText(progress, "Stopped before the end, so some figures are from fewer runs.");
            if (!(error instanceof Stopped))
                setText(problem, `The race can't run: ${error.message}.`);
        }
        engine?.stop();
        engine = undefined;
        setText(start, "Start the race");
    }
}

function median(times) {
    const sorted = [...times].sort((a, b) => a - b);
    return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A table of bars for each size. All share one scale, so a bar that grows is a cost that grows. */
function draw(results) {
    const measured = ({ times }) => [...times].filter(([, runs]) => runs.length > 0);
    const slowest = Math.max(...results.flatMap(measured).map(([, runs]) => median(runs)));
    const line = ([storage, runs]) => {
        const time = median(runs);
        const spread = (Math.max(...runs) - Math.min(...runs)) / time;
        const figure = grouped(time, { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
        const bar = make("div", { className: "bar", style: `width: ${(100 * time) / slowest}%` });
        const cells = [figure, `(${Math.round(100 * spread)}%)`, bar].map((it) =>
            make("td", {}, it),
        );
        return make("tr", {}, make("th", { scope: "row" }, storage), ...cells);
    };
    return results.map((result) => {
        const title = `${grouped(result.particles)} particles: nanoseconds for each, per step`;
        const body = make("tbody", {}, ...measured(result).map(line));
        return make("table", { className: "race" }, make("caption", {}, title), body);
    });
}
