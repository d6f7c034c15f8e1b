//! The games for one.
#![cfg(test)]

mod arithmetic;
mod blocks;
mod guan_yu;
mod tour;
