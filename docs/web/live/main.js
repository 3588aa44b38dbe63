// Brings a page's live figures to life. website.md describes their attributes.

import { addEditor } from "./editor.js";
import { Figure } from "./figure.js";
import { addRace } from "./race.js";

for (const element of document.querySelectorAll("[data-scene], [data-race]")) {
    element.classList.add("live");
    // mdBook listens for keys on the whole page: arrows turn it, and `s` searches.
    element.addEventListener("keydown", (event) => event.stopPropagation());

    if ("race" in element.dataset) addRace(element);
    else if ("editor" in element.dataset) addEditor(new Figure(element));
    else new Figure(element);
}
