// A scene file beside its show. Each edit restarts the show, as each save does the window.

import { button, download, make, messageBox, row, setText } from "./dom.js";
import { Refusal } from "./engine.js";

const FILE = "mine.toml";
const DRAFT_KEY = "sparklist-scene-draft";
const TYPING_PAUSE_MS = 300;
/** A show that is too busy to take an edit within this time is replaced, rather than waited for. */
const STUCK_MS = 1000;

export function addEditor(figure) {
    const text = make("textarea", { ariaLabel: FILE, spellcheck: false, wrap: "off" });
    Object.assign(text, { autocapitalize: "off", value: readDraft() });
    const problem = messageBox();
    const examples = make("select", { ariaLabel: "Start from a built-in scene" });
    const save = button(`Save ${FILE}`, () => download(FILE, new Blob([text.value])));
    const controls = make("div", { className: "controls" }, row("File", save, examples));
    figure.element.prepend(make("div", { className: "editor" }, text, problem, controls));
    figure.element.querySelector("figcaption").style.gridColumn = "1 / -1";

    let scenes = [];
    let timer;
    const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
    const start = () => figure.start({ paused: isCalm() });

    async function load() {
        try {
            await figure.player.engine.ask({ edit: { file: FILE, text: text.value } });
            problem.replaceChildren();
        } catch (error) {
            // The player reports every other kind of error itself.
            if (error instanceof Refusal) report(error.message);
        }
    }

    function report(message) {
        const line = Number(message.split(":")[1]);
        setText(problem, `error: ${message} `);
        if (line > 0) problem.append(button(`Go to line ${line}`, () => selectLine(text, line)));
    }

    async function apply() {
        const { player } = figure;
        if (!player) return start();
        const stuck = new Promise((resolve) => setTimeout(resolve, STUCK_MS, "stuck"));
        // A show that is still opening loads the text when it is ready.
        if (!player.status || (await Promise.race([load(), stuck])) !== "stuck") return;
        if (figure.player !== player) return;
        figure.stop();
        start();
    }

    function edited() {
        keepDraft(text.value);
        clearTimeout(timer);
        timer = setTimeout(apply, TYPING_PAUSE_MS);
    }

    figure.onOpen = (catalogue) => {
        if (scenes.length === 0) {
            scenes = catalogue.scenes;
            examples.append(
                new Option("Start from…", ""),
                ...scenes.map((it) => new Option(it.name)),
            );
            text.value ||= scenes.find((it) => it.name === figure.element.dataset.scene).text;
        }
        return load();
    };
    text.oninput = edited;
    examples.onchange = () => {
        const chosen = scenes.find((it) => it.name === examples.value);
        examples.value = "";
        const hasEdits = text.value.trim() && !scenes.some((it) => it.text === text.value);
        if (hasEdits && !confirm(`Replace your edits with ${chosen.name}?`)) return;
        text.value = chosen.text;
        edited();
    };
    figure.whenSeen(start);
}

function selectLine(field, number) {
    const lines = field.value.split("\n");
    const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
    field.scrollTop = (field.scrollHeight * number) / lines.length - field.clientHeight / 2;
}

// A browser can be set to refuse storage. The editor then works without a draft.

function readDraft() {
    try {
        return localStorage.getItem(DRAFT_KEY) ?? "";
    } catch {
        return "";
    }
}

function keepDraft(text) {
    try {
        localStorage.setItem(DRAFT_KEY, text);
    } catch {
        onbeforeunload = (event) => event.preventDefault();
    }
}
