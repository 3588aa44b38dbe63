// The page's end of a worker. crates/web/src/request.rs lists what can be asked of it.

let compiled;

/** The module is fetched and compiled once, when the first figure needs it. */
function compile() {
    compiled ??= fetchModule().catch((error) => {
        compiled = undefined;
        throw error;
    });
    return compiled;
}

async function fetchModule() {
    const response = await fetch(new URL("sparklist.wasm", import.meta.url));
    if (response.status === 404) {
        throw new Error("this copy of the book was built without it; `cargo xtask site` adds it");
    }
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return WebAssembly.compile(await response.arrayBuffer());
}

/** A request was understood and turned down, as a wrong scene file is. The engine goes on. */
export class Refusal extends Error {}

/** The engine was stopped on purpose before it answered. */
export class Stopped extends Error {}

export class Engine {
    #worker = new Worker(new URL("worker.js", import.meta.url));
    #ready = compile().then((module) => this.#worker.postMessage(module));
    /** Requests are answered in order, so the first here is the next to be answered. */
    #waiting = [];
    #ending;

    constructor() {
        this.#ready.catch((error) => this.stop(error));
        this.#worker.onerror = () => this.stop(new Error("its script didn't load"));
        this.#worker.onmessage = ({ data }) => {
            if (data.crash) return this.stop(new Error(data.crash));
            const request = this.#waiting.shift();
            if (data.json.error) request?.reject(new Refusal(data.json.error));
            else request?.resolve(data);
        };
    }

    /** Resolves to `{ json, picture }`, where `picture`, if there is one, is an ImageData. */
    ask(request) {
        if (this.#ending) return Promise.reject(this.#ending);
        return new Promise((resolve, reject) => {
            this.#waiting.push({ resolve, reject });
            this.#ready.then(() => this.#worker.postMessage(JSON.stringify(request)), reject);
        });
    }

    /** Gives a picture's memory back, for the next frame. New memory for each would cost more. */
    recycle({ data: { buffer } }) {
        this.#worker.postMessage(buffer, [buffer]);
    }

    /** Ends the worker at once, whatever it is doing, and frees its memory. */
    stop(reason = new Stopped()) {
        this.#ending ??= reason;
        this.#worker.terminate();
        this.#waiting.splice(0).forEach((request) => request.reject(reason));
    }
}
