// Small helpers for making a figure's parts.

/** An element with these properties and children. Strings become text, never markup. */
export function make(tag, properties = {}, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

export const button = (label, onclick, title = "") =>
    make("button", { type: "button", onclick, title }, label);

/** Controls that belong together. */
export const row = (name, ...children) =>
    make("div", { className: "row", role: "group", ariaLabel: name }, ...children);

/** Where a problem is reported. It is hidden while it is empty. */
export const messageBox = () => make("p", { className: "message", role: "alert" });

/** Changes text only when it differs, so that a screen reader doesn't repeat it. */
export function setText(element, text) {
    if (element.textContent !== text) element.textContent = text;
}

/** Hands the reader a file to save. */
export function download(name, blob) {
    const href = URL.createObjectURL(blob);
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
