// A running show: its canvas, its frames and its size.

import { Controls } from "./controls.js";
import { download, make } from "./dom.js";
import { Engine, Refusal, Stopped } from "./engine.js";
import { listen } from "./input.js";

/** The fewest pixels across in which each view has room for its text. */
const NARROWEST = { show: 480, xray: 960, lecture: 960 };
/** Beyond this, the browser enlarges the screen more cheaply than the renderer can. */
const WIDEST = { show: 1280, xray: 1600, lecture: 1920 };
/** Pixels to each of the page's. More would shrink the text, except in the lecture view. */
const FINEST = 1.5;
const HALF_A_STEP_MS = 8;

export class Player {
    canvas = make("canvas", { tabIndex: 0, role: "application" });
    element = make("div", { className: "player" }, this.canvas);
    engine = new Engine();
    /** The scene, the storage, the view and so on, as the engine last reported them. */
    status;

    #settings;
    #picture;
    #controls;
    #size = [];
    #isOnScreen = false;
    #isDrawing = false;
    #firstFrameAt;
    #observer = new IntersectionObserver((entries) => {
        this.#isOnScreen = entries.at(-1).isIntersecting;
        this.#draw();
    });

    /** `settings` are the figure's data attributes. `stop` asks the figure to close the player. */
    constructor(settings, picture, stop) {
        this.#settings = settings;
        this.#picture = picture;
        this.stop = stop;
        this.canvas.ariaLabel = `Live: ${picture.alt}. Press ? for the keys, and Escape to leave.`;
        this.element.onfullscreenchange = () => this.setFull(document.fullscreenElement !== null);
    }

    /** Sets the show up as the figure asks, and returns the catalogue of scenes and storages. */
    async open(paused) {
        const {
            scene,
            seed = 0,
            storage = "list",
            view = "show",
            step = 0,
            move = 0,
        } = this.#settings;
        const catalogue = (await this.engine.ask("catalogue")).json;
        const open = {
            scene,
            seed: Number(seed),
            particles: Number(this.#settings.particles) || null,
        };
        for (const request of [
            { open },
            { storage },
            { view },
            { startAt: Number(step) },
            ...Array(Number(move)).fill({ input: { arrow: [1, 0] } }),
            { paused },
        ]) {
            this.status = (await this.engine.ask(request)).json;
        }
        this.#controls = new Controls(this, catalogue, "scenes" in this.#settings);
        this.element.append(...this.#controls.parts);
        this.#update(this.status);
        return catalogue;
    }

    /** Starts drawing, once the element is in the page. */
    play(focus) {
        // The picture stands in until the first frame comes.
        const { naturalWidth: width, naturalHeight: height } = this.#picture;
        if (width > 0) {
            Object.assign(this.canvas, { width, height });
            this.canvas.getContext("2d", { alpha: false }).drawImage(this.#picture, 0, 0);
        }
        if (focus) this.canvas.focus({ preventScroll: true });
        listen(this);
        this.#observer.observe(this.canvas);
    }

    close() {
        this.#observer.disconnect();
        this.#isOnScreen = false;
        this.engine.stop();
        this.element.remove();
    }

    /** Sends a request. Resolves to the picture that comes back, if one does. */
    async send(request) {
        try {
            const { json, picture } = await this.engine.ask(request);
            this.#update(json);
            return picture;
        } catch (error) {
            if (!(error instanceof Refusal || error instanceof Stopped)) this.stop(error);
        }
    }

    /** Sends a key or a move of the pointer. The `p` key answers with a screenshot. */
    async input(input) {
        const screenshot = await this.send({ input });
        if (!screenshot) return;
        const canvas = make("canvas");
        paint(canvas, screenshot);
        canvas.toBlob((png) => download("sparklist.png", png));
    }

    get isFull() {
        return this.element.classList.contains("full");
    }

    /** Fills the screen, or only the browser's window where that isn't allowed, as on an iPhone. */
    setFull(isFull) {
        if (isFull === this.isFull) return;
        this.element.classList.toggle("full", isFull);
        const turnSideways = () => screen.orientation.lock("landscape");
        if (isFull)
            this.element
                .requestFullscreen?.()
                .then(turnSideways)
                .catch(() => {});
        else if (document.fullscreenElement) document.exitFullscreen();
        this.#controls.update(this.status);
    }

    #update(status) {
        this.status = status;
        const { naturalWidth, naturalHeight } = this.#picture;
        const isAsPictured = status.view === (this.#settings.view ?? "show") && naturalWidth > 0;
        const shape = isAsPictured ? naturalWidth / naturalHeight : 16 / 9;
        this.canvas.style.setProperty("--shape", shape);
        this.#controls.update(status);
    }

    /** Draws while the canvas is on the screen. A hidden tab gets no animation frames at all. */
    async #draw() {
        if (this.#isDrawing) return;
        this.#isDrawing = true;
        while (this.#isOnScreen) {
            const now = await new Promise(requestAnimationFrame);
            this.#resize();
            // Steps then fall due midway between frames, where jitter can't move one to the next.
            const frame = this.#firstFrameAt ? now - this.#firstFrameAt + HALF_A_STEP_MS : 0;
            this.#firstFrameAt ??= now;
            const picture = await this.send({ frame });
            if (!picture) continue;
            paint(this.canvas, picture);
            this.engine.recycle(picture);
        }
        this.#isDrawing = false;
    }

    #resize() {
        const { clientWidth, clientHeight } = this.canvas;
        if (clientWidth === 0) return;
        const { view } = this.status;
        const wanted =
            clientWidth * Math.min(devicePixelRatio, view === "lecture" ? Infinity : FINEST);
        const scale = Math.min(Math.max(wanted, NARROWEST[view]), WIDEST[view]) / clientWidth;
        const size = [clientWidth, clientHeight].map((side) => Math.round(side * scale));
        if (String(size) === String(this.#size)) return;
        this.#size = size;
        this.input({ resize: size });
    }
}

function paint(canvas, picture) {
    const { width, height } = picture;
    if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
    canvas.getContext("2d", { alpha: false }).putImageData(picture, 0, 0);
}
