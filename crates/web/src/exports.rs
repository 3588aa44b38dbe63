//! The functions that cross between WebAssembly and `docs/web/live/worker.js`.
//!
//! The worker calls [`reserve`], writes a request there, and calls [`answer`], which calls back.

#![allow(unsafe_code, reason = "naming a symbol for the linker counts as unsafe")]

use std::cell::RefCell;
use std::time::Duration;

use sparklist_sim::unpack;

use crate::Player;

// SAFETY: the worker defines each of these with this signature, and only copies from a pointer.
#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn now_ms() -> f64;
    safe fn take_json(text: *const u8, length: usize);
    safe fn take_picture(rgba: *const u32, width: usize, height: usize);
    safe fn take_panic(text: *const u8, length: usize);
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
    static PLAYER: RefCell<Player> = RefCell::new(new_player());
}

fn new_player() -> Player {
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.to_string();
        take_panic(text.as_ptr(), text.len());
    }));
    Player::new(|| Duration::from_secs_f64(now_ms() / 1e3))
}

/// Makes room for a request of `length` bytes, and returns where it is.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

/// Answers the request that the worker has written.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn answer() {
    let reply = REQUEST.with_borrow(|it| PLAYER.with_borrow_mut(|player| player.answer(it)));
    let json = reply.json.to_string();
    take_json(json.as_ptr(), json.len());
    if let Some(mut picture) = reply.picture {
        for pixel in &mut picture.pixels {
            let [red, green, blue] = unpack(*pixel);
            *pixel = u32::from_le_bytes([red, green, blue, u8::MAX]);
        }
        take_picture(picture.pixels.as_ptr(), picture.width, picture.height);
    }
}
