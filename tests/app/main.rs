//! The real app, driven as a player drives it.
#![cfg(test)]

mod coach;
mod doudizhu;
mod gomoku;
mod input;
mod lessons;
mod network;
mod original_window;
mod player;
mod players;
mod records;
mod release_1;
mod settings;
mod thinking;
mod whole_games;
mod words;
mod xiangqi;
