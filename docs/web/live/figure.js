// A picture that becomes a running show, and a picture again when that is stopped.

import { make, messageBox, setText } from "./dom.js";
import { Stopped } from "./engine.js";
import { Player } from "./player.js";

export class Figure {
    /** The show, while there is one. */
    player;
    /** Called with the catalogue each time the show has opened, before its first frame. */
    onOpen = async () => {};

    #label = make("span", {}, "▶ Run");
    #run = make("button", { type: "button", className: "run" }, this.#label);
    #message = messageBox();
    #still;
    #picture;

    constructor(element) {
        this.element = element;
        this.#picture = element.querySelector("img");
        // The button takes the place of the link that is round the picture.
        const paragraph = this.#picture.closest("p");
        this.#still = make("div", { className: "still" }, this.#picture, this.#run);
        paragraph.replaceWith(make("div", {}, this.#still, this.#message));
        this.#run.ariaLabel = `Run: ${this.#picture.alt}`;
        this.#run.onclick = () => this.start({ focus: true });

        const link = make("a", { href: this.#picture.src }, "Open the picture.");
        element
            .querySelector("figcaption")
            ?.append(" ", make("span", { className: "full-size" }, link));

        const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
        if ("autostart" in element.dataset && !isCalm) this.whenSeen(() => this.start());
    }

    /** Calls `action` the first time that the figure is on the screen. */
    whenSeen(action) {
        const observer = new IntersectionObserver((entries) => {
            if (!entries.some((entry) => entry.isIntersecting)) return;
            observer.disconnect();
            action();
        });
        observer.observe(this.element);
    }

    async start({ focus = false, paused = "paused" in this.element.dataset } = {}) {
        if (this.player) return;
        setText(this.#label, "Loading…");
        setText(this.#message, "");
        const player = new Player(this.element.dataset, this.#picture, (cause) => this.stop(cause));
        this.player = player;
        try {
            await this.onOpen(await player.open(paused));
        } catch (error) {
            if (!(error instanceof Stopped)) this.stop(error);
            return;
        }
        this.#still.after(player.element);
        this.#still.hidden = true;
        player.play(focus);
    }

    /** Goes back to the picture. `cause` is the error that made that necessary, if one did. */
    stop(cause) {
        const hadFocus = this.player?.element.contains(document.activeElement);
        this.player?.close();
        this.player = undefined;
        this.#still.hidden = false;
        setText(this.#label, "▶ Run");
        if (cause) setText(this.#message, `The live show can't run: ${cause.message}.`);
        if (hadFocus) this.#run.focus();
    }
}
