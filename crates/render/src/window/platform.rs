//! What minifb gets wrong, or leaves out, on one platform or another.

/// What minifb reports for one notch of the wheel.
pub(super) const WHEEL_NOTCH: f32 = if cfg!(windows) { 12.0 } else { 1.0 };

/// Whether F4, pressed now, asks to close the window. On Windows, minifb keeps Alt-F4 from the
/// system, and doesn't report Alt. Elsewhere the window manager sees to it.
#[cfg(windows)]
#[allow(unsafe_code)]
pub(super) fn f4_closes() -> bool {
    const VK_MENU: i32 = 0x12;
    // SAFETY: this is the function's signature in `winuser.h`, and it takes any number.
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn GetKeyState(key: i32) -> i16;
    }
    GetKeyState(VK_MENU) < 0
}

#[cfg(not(windows))]
pub(super) fn f4_closes() -> bool {
    false
}

/// On X11, restarts this program without an input method, if it has one. [`open`](super::open) does this, but
/// a program with work that it mustn't do twice, such as reading a pipe, can do it sooner.
///
/// minifb crashes if `XMODIFIERS` names an input method that isn't running, the show needs none,
/// and changing a running process's environment is unsafe.
pub fn leave_input_method() {
    #[cfg(all(unix, not(target_os = "macos")))]
    if std::env::var_os("XMODIFIERS").is_some_and(|method| method != "@im=none")
        && let Ok(program) = std::env::current_exe()
    {
        use std::os::unix::process::CommandExt;
        let mut again = std::process::Command::new(program);
        // This returns only if it fails, and then the input method may yet be running.
        _ = again.args(std::env::args_os().skip(1)).env("XMODIFIERS", "@im=none").exec();
    }
}
