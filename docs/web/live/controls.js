// The buttons under a show. Each does what a key does, for readers with no keyboard.

import { button, make, row, setText } from "./dom.js";

/** What the lecture view adds: a label, the key's name, and the input. */
const LECTURE_BUTTONS = [
    ["◀ Move", "Left arrow", { arrow: [-1, 0] }],
    ["Move ▶", "Right arrow", { arrow: [1, 0] }],
    ["Step back", ",", { char: "," }],
    ["Next burst", "b", { char: "b" }],
    ["Next removal", "d", { char: "d" }],
    ["Slow motion", "z", { char: "z" }],
];

export class Controls {
    /** For each control that shows something, a function that brings it up to date. */
    #updates = [];

    constructor(player, { scenes, storages }, offersScenes) {
        const choice = (label, isOn, onclick, title) =>
            this.#follow(button(label, onclick, title), (it, status) => {
                it.ariaPressed = isOn(status);
            });
        const view = (label, name, key) => {
            const isOn = (status) => status.view === name;
            const toggle = () => player.send({ view: isOn(player.status) ? "show" : name });
            return choice(label, isOn, toggle, `Key: ${key}`);
        };
        const storage = (name) =>
            this.#follow(
                choice(
                    name,
                    (it) => it.storage === name,
                    () => player.send({ storage: name }),
                ),
                (it, status) => (it.disabled = status.view === "lecture" && name === "columns"),
            );
        const scene = ({ name, summary }) =>
            choice(
                name,
                (it) => it.scene === name,
                () => player.send({ scene: name }),
                summary,
            );
        const key = (label, name, input) =>
            button(label, () => player.input(input), `Key: ${name}`);

        const pause = this.#follow(key("", "Space", { char: " " }), (it, status) =>
            setText(it, status.paused ? "Play" : "Pause"),
        );
        const full = this.#follow(
            button("", () => player.setFull(!player.isFull)),
            (it) => setText(it, player.isFull ? "Leave full screen" : "Full screen"),
        );
        full.className = "full-screen";
        const moves = this.#follow(
            row("Moves", ...LECTURE_BUTTONS.map((it) => key(...it))),
            (it, status) => (it.hidden = status.view !== "lecture"),
        );
        const rows = [
            moves,
            row(
                "Time",
                pause,
                key("Step", ".", { char: "." }),
                button("Close", () => player.stop()),
                full,
            ),
            row("View", view("X-ray", "xray", "l"), view("Lecture", "lecture", "t")),
            row("Storage", "Storage", ...storages.map(storage)),
            ...(offersScenes ? [row("Scene", "Scene", ...scenes.map(scene))] : []),
        ];
        const hint = matchMedia("(pointer: coarse)").matches
            ? "Touch the sky to launch. Small text is easier to read in full screen, sideways."
            : "Click the sky to launch. Then ? lists the keys, and Esc gives them back to the page.";
        // The canvas has these words too, but not for a screen reader, and small on a phone.
        const caption = this.#follow(
            make("p", { className: "note caption", role: "status" }),
            (it, status) => setText(it, (status.paused && status.caption) || ""),
        );
        this.parts = [
            make("div", { className: "controls" }, ...rows),
            caption,
            make("p", { className: "note" }, hint),
        ];
    }

    update(status) {
        this.#updates.forEach((update) => update(status));
    }

    #follow(element, update) {
        this.#updates.push((status) => update(element, status));
        return element;
    }
}
