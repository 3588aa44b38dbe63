//! The show in a window on the desktop.
//!
//! This module is all that knows minifb. What the keys do, and what is on the screen, is in
//! [`App`]. That works on a thread of its own, so that Esc is heard however slow a frame is.

mod clicks;
mod keyboard;
mod listener;
mod platform;

use std::path::Path;
use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use minifb::{ScaleMode, Window, WindowOptions};
use sparklist_sim::{MAX_PARTICLES, Scene, StorageKind};

pub use crate::app::{App, Input, View};
use crate::{Frame, record};
use listener::Listener;
pub use platform::leave_input_method;

/// How often the window is asked for input. Where presses aren't counted, this is what catches a tap.
const POLL: Duration = Duration::from_millis(if clicks::ARE_COUNTED { 4 } else { 1 });
/// On quitting, the app gets this long to finish what it is doing, such as saving a screenshot.
const QUIT_TIMEOUT: Duration = Duration::from_secs(1);
/// As much as a main thread has, in bytes. A storage may be a learner's, and recursive.
const STACK_SIZE: usize = 8 << 20;

/// Asked often. It answers when there is a new scene to restart with, or an error to show.
pub type Reload = Box<dyn FnMut() -> Option<Result<Scene, String>>>;

/// What to show.
pub struct Options {
    /// What the overlay calls the scene.
    pub name: String,
    /// The scene to start with.
    pub scene: Scene,
    /// Kept when the show restarts or the scene changes.
    pub seed: u64,
    /// The show starts on the first, and Tab moves it through the rest. There must be one.
    pub storages: Vec<StorageKind>,
    /// The view to start in.
    pub view: View,
    /// The step to start at.
    pub from: u64,
    /// Whether to start paused.
    pub paused: bool,
    /// `+` stops short of this many particles.
    pub particle_limit: usize,
    /// A line to show for the first few seconds.
    pub notice: Option<String>,
    /// Where changes to the scene come from.
    pub reload: Reload,
}

impl Options {
    /// A scene that runs from its start, and that nothing reloads.
    pub fn new(scene: Scene, seed: u64, storages: Vec<StorageKind>) -> Self {
        let (name, reload) = (String::new(), Box::new(|| None));
        Self {
            name,
            scene,
            seed,
            storages,
            view: View::Show,
            from: 0,
            paused: false,
            particle_limit: MAX_PARTICLES,
            notice: None,
            reload,
        }
    }
}

/// Why the show isn't in a window.
#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    /// There is no display, or it refused a window.
    #[error("can't open a window ({0})")]
    NoDisplay(String),
    /// The window was open, and then failed.
    #[error("can't draw in the window ({0})")]
    Broken(String),
}

/// From the window's thread to the app's.
enum Message {
    Input(Input),
    Reload(Box<Result<Scene, String>>),
    /// A frame that is no longer on the screen, to draw the next one in.
    Spare(Frame),
}

/// Runs the show until the viewer quits. On macOS this must be called on the main thread.
pub fn open(options: Options) -> Result<(), WindowError> {
    leave_input_method();
    let Options {
        name,
        scene,
        seed,
        storages,
        view,
        from,
        paused,
        particle_limit,
        notice,
        mut reload,
    } = options;
    // Windows repaints from the last frame that it was given, so this outlives the window.
    let mut shown = Frame::new(scene.stage.width as usize, scene.stage.height as usize);
    let mut window = new_window(shown.width, shown.height)?;
    let mut listener = Listener::attach(&mut window);

    let ((to_app, messages), (to_window, frames)) = (channel(), channel());
    let worker = std::thread::Builder::new().stack_size(STACK_SIZE).spawn(move || {
        let mut app = App::new(&name, scene, seed, storages);
        app.set_view(view);
        app.start_at(from);
        app.set_paused(paused);
        app.set_stopwatch(now);
        app.set_particle_limit(particle_limit);
        notice.into_iter().for_each(|notice| app.notify(notice));
        run(app, &name, &messages, &to_window);
    });
    let worker = worker.map_err(|error| WindowError::Broken(error.to_string()))?;

    loop {
        let inputs = listener.inputs(&window);
        let has_quit = !window.is_open() || inputs.contains(&Input::Char('\x1b'));
        let inputs = inputs.into_iter().map(Message::Input);
        inputs
            .chain(reload().map(Box::new).map(Message::Reload))
            .for_each(|message| _ = to_app.send(message));
        if has_quit {
            break;
        }
        match frames.recv_timeout(POLL) {
            Ok(frame) => {
                _ = to_app.send(Message::Spare(std::mem::replace(&mut shown, frame)));
                let drawn = window.update_with_buffer(&shown.pixels, shown.width, shown.height);
                drawn.map_err(|error| WindowError::Broken(format!("{error:?}")))?;
            }
            Err(RecvTimeoutError::Timeout) => window.update(),
            Err(RecvTimeoutError::Disconnected) => {
                return worker.join().map_err(|panic| std::panic::resume_unwind(panic));
            }
        }
    }
    drop((window, to_app));
    while frames.recv_timeout(QUIT_TIMEOUT).is_ok() {}
    Ok(())
}

/// Runs the app until the window has gone.
fn run(mut app: App, name: &str, messages: &Receiver<Message>, frames: &Sender<Frame>) {
    let mut spare = Some(Frame::default());
    loop {
        // Without a frame to draw in, there is nothing to do until a message comes.
        let wait = if spare.is_some() { app.next_step_due() } else { Duration::MAX };
        match messages.recv_timeout(wait.saturating_sub(now())) {
            Ok(first) => {
                for message in [first].into_iter().chain(messages.try_iter()) {
                    match message {
                        Message::Input(input) => app.handle(input),
                        Message::Reload(scene) => app.reload(name, *scene),
                        Message::Spare(frame) => spare = Some(frame),
                    }
                    save_screenshot(&mut app);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if let Some(frame) = spare.take_if(|_| app.advance(now())) {
            _ = frames.send(app.take_screen(frame));
        }
    }
}

fn save_screenshot(app: &mut App) {
    if let Some(picture) = app.take_screenshot() {
        let saved = record::screenshot(&picture, Path::new(""));
        let said = saved.map(|path| format!("saved {}", path.display()));
        app.notify(said.unwrap_or_else(|error| error.to_string()));
    }
}

/// The time since this was first called.
fn now() -> Duration {
    static ORIGIN: OnceLock<Instant> = OnceLock::new();
    ORIGIN.get_or_init(Instant::now).elapsed()
}

fn new_window(width: usize, height: usize) -> Result<Window, WindowError> {
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::Stretch, ..WindowOptions::default() };
    let window = Window::new("sparklist", width, height, options);
    let mut window = window.map_err(|error| match error {
        minifb::Error::WindowCreate(cause) => WindowError::NoDisplay(cause),
        other => WindowError::NoDisplay(format!("{other:?}")),
    })?;
    // The clock sets the pace, so minifb mustn't sleep.
    window.set_target_fps(0);
    Ok(window)
}
