//! The games for one.
#![cfg(test)]

mod arithmetic;
mod blocks;
mod tour;
