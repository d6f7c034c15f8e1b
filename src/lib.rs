//! The window. It is a library only so that tests and benchmarks can drive it: what they use is hidden here, and may
//! change in any release.

mod app;
mod look;
mod shell;
mod shiziqi;
mod window;

#[doc(hidden)]
pub use app::App;
#[doc(hidden)]
pub use shell::{FileRequest, Sound, Speaker, Surroundings};
pub use window::run;
