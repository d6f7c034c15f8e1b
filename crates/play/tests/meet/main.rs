//! The school meet.
#![cfg(test)]

mod entries;
mod file;
mod formats;
mod helpers;
mod standings;
mod swiss;
mod trf;
