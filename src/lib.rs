//! The window. It is a library only so that tests and benchmarks can drive it: what they use is hidden here, and may
//! change in any release.

mod app;
mod doudizhu;
mod games;
mod gomoku;
mod look;
mod parlour;
mod shell;
mod shiziqi;
mod window;
mod xiangqi;

#[doc(hidden)]
pub use app::App;
#[doc(hidden)]
pub use shell::{FileRequest, Sound, Speaker, Surroundings};
pub use window::run;
#[doc(hidden)]
pub use window::run_in;
