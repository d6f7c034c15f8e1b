//! Watching a tour of any size being put together.

mod camera;
mod export;
mod scene;
mod stage;
mod tool;

pub use tool::TOOL;
