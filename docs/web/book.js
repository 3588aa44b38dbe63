// What every page needs beyond mdBook's own theme. The live figures are in live/.
"use strict";

(() => {
    const all = (selector) => [...document.querySelectorAll(`main ${selector}`)];
    const isForPrint = /\/print(\.html)?$/.test(location.pathname);

    /** Commands write URL for the repository's address, which only a hosted copy knows. */
    function fillInRepository() {
        const address = document.querySelector("meta[name=repository]")?.content;
        if (!address) return;
        for (const code of all("code.language-sh")) {
            const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
            while (texts.nextNode()) {
                texts.currentNode.data = texts.currentNode.data.replace(/\bURL\b/, () => address);
            }
        }
        all(".unknown-address").forEach((note) => note.remove());
    }

    function stackWhenTooWide(wrapper) {
        const labels = [...wrapper.querySelectorAll("th")].map((cell) => cell.textContent);
        for (const cell of wrapper.querySelectorAll("td")) {
            cell.dataset.label = labels[cell.cellIndex] ?? "";
        }
        const fit = () => {
            wrapper.classList.remove("stacked");
            wrapper.classList.toggle("stacked", wrapper.scrollWidth > wrapper.clientWidth);
        };
        // Changing a size inside the observer's own call is an error, so that waits for a frame.
        new ResizeObserver(() => requestAnimationFrame(fit)).observe(wrapper);
        document.fonts.ready.then(fit);
    }

    function stopAnimations() {
        for (const picture of all("[data-still] img")) {
            picture.src = new URL(picture.closest("[data-still]").dataset.still, picture.src);
        }
    }

    function linkToFullSize(picture) {
        const link = document.createElement("a");
        Object.assign(link, { href: picture.src, title: "Open at full size" });
        picture.replaceWith(link);
        link.append(picture);
        if (!picture.src.endsWith(".svg")) return;
        link.className = "chart";
        const hint = document.createElement("span");
        hint.className = "chart-hint";
        hint.textContent = "Scroll the chart sideways, or tap it to open it.";
        link.after(hint);
    }

    function prepareForPrint() {
        for (const code of all("pre > code")) {
            const lengths = code.textContent.split("\n").map((line) => line.length);
            code.style.setProperty("--columns", Math.max(1, ...lengths));
        }
        addEventListener("beforeprint", () => {
            const closed = all("details:not([open])");
            const setOpen = (open) => closed.forEach((details) => (details.open = open));
            setOpen(true);
            addEventListener("afterprint", () => setOpen(false), { once: true });
        });
    }

    function loadLiveFigures() {
        // A browser won't start a worker for a page that was opened as a file.
        const canRun = window.WebAssembly && location.protocol !== "file:";
        if (canRun && !isForPrint && all(":is([data-scene], [data-race])").length > 0) {
            import(new URL(`${path_to_root}web/live/main.js`, location.href));
        }
    }

    fillInRepository();
    all(".table-wrapper").forEach(stackWhenTooWide);
    if (isForPrint || matchMedia("(prefers-reduced-motion: reduce)").matches) stopAnimations();
    all("img:not(a img)").forEach(linkToFullSize);
    prepareForPrint();
    loadLiveFigures();
})();
