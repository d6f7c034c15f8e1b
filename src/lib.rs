//! The window. It is a library only so that tests and benchmarks can drive it: what they use is hidden here, and may
//! change in any release.

mod app;
mod games;
mod screens;
mod services;
mod tools;
mod widgets;
mod window;

#[doc(hidden)]
pub use app::App;
#[doc(hidden)]
pub use services::{DialogError, FileRequest, Platform, Sound, Speaker};
pub use window::run;
#[doc(hidden)]
pub use window::{Canvas, run_in};
