// Runs one instance of crates/web, off the page's thread. Its first message is the compiled
// module, and the rest are requests or spare memory. crates/web/src/exports.rs is the other side.
"use strict";

let exports, reply, panic;
/** The memory of a picture that the page has finished with. Sending it on empties it. */
let spare;

const bytes = (address, length) =>
    new Uint8ClampedArray(exports.memory.buffer, address >>> 0, length);
const text = (address, length) => new TextDecoder().decode(bytes(address, length));

const worker = {
    now_ms: () => performance.now(),
    take_json: (address, length) => (reply.json = JSON.parse(text(address, length))),
    take_panic: (address, length) => (panic = text(address, length)),
    take_picture(address, width, height) {
        const length = width * height * 4;
        const rgba = new Uint8ClampedArray(spare?.byteLength === length ? spare : length);
        rgba.set(bytes(address, length));
        reply.picture = new ImageData(rgba, width, height);
    },
};

function answer(request) {
    const encoded = new TextEncoder().encode(request);
    bytes(exports.reserve(encoded.length), encoded.length).set(encoded);
    reply = {};
    exports.answer();
    postMessage(reply, reply.picture ? [reply.picture.data.buffer] : []);
}

onmessage = ({ data }) => {
    try {
        if (data instanceof ArrayBuffer) spare = data;
        else if (exports) answer(data);
        else exports = new WebAssembly.Instance(data, { worker }).exports;
    } catch (error) {
        // Rust stops without a panic when it is refused memory.
        const isTrap = error instanceof WebAssembly.RuntimeError;
        postMessage({ crash: panic ?? (isTrap ? "it ran out of memory" : error.message) });
    }
};
