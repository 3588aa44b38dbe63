//! The pictures, the window's behaviour, and scene files that nobody would write.

mod fuzz;
mod lecture;
mod pictures;
mod window;
mod xray;
