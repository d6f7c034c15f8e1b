//! The second window, which fills the projector and turns its own pages.

mod paint;
mod slides;
mod window;

pub use window::Projector;
