// Turns the browser's events on a canvas into the window's own inputs.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** What a presenter's remote control sends. Outside the lecture view they scroll the page. */
const PAGE_KEYS = { PageUp: [-1, 0], PageDown: [1, 0] };
const NAMED_KEYS = { Enter: "\n", Tab: "\t", F1: "?" };
const BUTTON_KEYS = ["Tab", "Enter", " "];
const PIXELS_PER_NOTCH = 100;

export function listen(player) {
    listenToPointer(player);
    listenToKeys(player);
}

function listenToPointer(player) {
    const { canvas } = player;
    const point = (event) => {
        const box = canvas.getBoundingClientRect();
        const x = ((event.clientX - box.left) / box.width) * canvas.width;
        const y = ((event.clientY - box.top) / box.height) * canvas.height;
        player.input({ pointer: [x, y] });
    };
    canvas.onpointermove = point;
    canvas.onpointerdown = (event) => {
        point(event);
        if (event.button !== 0) return;
        canvas.setPointerCapture(event.pointerId);
        player.input({ button: true });
    };
    canvas.onlostpointercapture = () => player.input({ button: false });
    canvas.oncontextmenu = (event) => {
        event.preventDefault();
        player.input("rightClick");
    };
    // A plain wheel must still scroll the page. A pinch on a trackpad comes with Ctrl.
    canvas.onwheel = (event) => {
        if (!event.ctrlKey && !player.isFull) return;
        event.preventDefault();
        player.input({ wheel: -event.deltaY / PIXELS_PER_NOTCH });
    };
}

function listenToKeys(player) {
    const { canvas } = player;
    // Tab changes the storage, as in the window, except for a reader who is only tabbing past.
    let isInUse = document.activeElement === canvas;
    canvas.addEventListener("pointerdown", () => (isInUse = true));
    canvas.onblur = () => (isInUse = false);

    // The keys go on working after a click on a button, apart from those that a button needs.
    player.element.onkeydown = (event) => {
        if (event.key === "Escape") {
            player.setFull(false);
            return event.target.blur();
        }
        const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
        const movesFocus = event.key === "Tab" && (event.shiftKey || !isInUse);
        const isForButton = event.target !== canvas && BUTTON_KEYS.includes(event.key);
        const input = inputFor(event, player.status.view);
        if (!input || isShortcut || movesFocus || isForButton) return;
        event.preventDefault();
        isInUse = event.target === canvas;
        player.input(input);
    };
}

function inputFor({ key, repeat }, view) {
    if (key in PAGE_KEYS && view === "lecture") return { arrow: PAGE_KEYS[key] };
    if (key in ARROWS) return { arrow: ARROWS[key] };
    const char = NAMED_KEYS[key] ?? key;
    if ([...char].length === 1) return repeat ? { repeat: char } : { char };
}
