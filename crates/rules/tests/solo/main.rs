//! The games for one.
#![cfg(test)]

mod blocks;
mod tour;
