//! The real app, driven as a player drives it.
#![cfg(test)]

mod input;
mod original_window;
mod player;
mod settings;
mod thinking;
mod whole_games;
mod words;
