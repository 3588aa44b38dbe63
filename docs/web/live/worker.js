// Runs one instance of crates/web, off the page's thread. Its first message is the compiled
// module, and each later one is a request. crates/web/src/exports.rs is the other side.
"use strict";

let exports, reply, panic;

const bytes = (address, length) => new Uint8Array(exports.memory.buffer, address >>> 0, length);
const text = (address, length) => new TextDecoder().decode(bytes(address, length));

const worker = {
    now_ms: () => performance.now(),
    take_json: (address, length) => (reply.json = JSON.parse(text(address, length))),
    take_panic: (address, length) => (panic = text(address, length)),
    take_picture(address, width, height) {
        const rgba = bytes(address, width * height * 4).slice();
        reply.picture = new ImageData(new Uint8ClampedArray(rgba.buffer), width, height);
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
        if (exports) answer(data);
        else exports = new WebAssembly.Instance(data, { worker }).exports;
    } catch (error) {
        // Rust stops without a panic when it is refused memory.
        const isTrap = error instanceof WebAssembly.RuntimeError;
        postMessage({ crash: panic ?? (isTrap ? "it ran out of memory" : error.message) });
    }
};
