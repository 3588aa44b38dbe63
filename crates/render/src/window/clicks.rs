//! Counts presses of the mouse's buttons, where the platform lets us.
//!
//! minifb keeps only a button's last state, so it loses a press that arrives together with its
//! release, as a tap on a trackpad does. Xlib can show us each event as it is read.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// Whether this platform lets us.
pub(super) const ARE_COUNTED: bool = cfg!(all(unix, not(target_os = "macos")));

/// Of the left button and the right.
static PRESSES: [AtomicU32; 2] = [const { AtomicU32::new(0) }; 2];

/// How often the left button and the right have gone down since the last call.
pub(super) fn take() -> [u32; 2] {
    PRESSES.each_ref().map(|count| count.swap(0, Relaxed))
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
pub(super) fn start_counting(_: &minifb::Window) {}

#[cfg(all(unix, not(target_os = "macos")))]
#[allow(unsafe_code)]
pub(super) fn start_counting(window: &minifb::Window) {
    use std::ffi::c_int;
    use std::sync::OnceLock;

    use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
    use x11_dl::xlib::{self, Display, XEvent, xEvent};

    type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;
    static XLIBS_DECODER: OnceLock<Decoder> = OnceLock::new();

    unsafe extern "C" fn count(display: *mut Display, to: *mut XEvent, from: *mut xEvent) -> c_int {
        let Some(decode) = XLIBS_DECODER.get() else { return 0 };
        // SAFETY: these are Xlib's arguments for its own decoder, which fills in a button event.
        let (is_decoded, button) = unsafe { (decode(display, to, from), (*to).button.button) };
        if let Some(which) = [xlib::Button1, xlib::Button3].iter().position(|&it| it == button) {
            PRESSES[which].fetch_add(1, Relaxed);
        }
        is_decoded
    }

    let handle = window.display_handle().map(|handle| handle.as_raw());
    if let (Ok(RawDisplayHandle::Xlib(handle)), Ok(library)) = (handle, xlib::Xlib::open())
        && let Some(display) = handle.display
    {
        let (display, set_decoder) = (display.as_ptr().cast(), library.XESetWireToEvent);
        // SAFETY: the display is open while the window is, and only this thread uses it.
        if let Some(replaced) = unsafe { set_decoder(display, xlib::ButtonPress, Some(count)) } {
            XLIBS_DECODER.get_or_init(|| replaced);
        }
    }
}
