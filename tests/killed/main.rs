//! The real program, in a real window, killed again and again while it plays and saves.
//!
//! The tests share the display's mouse and keyboard, so run them with `--test-threads 1`.
#![cfg(test)]

mod game;
mod meet;
mod running;
