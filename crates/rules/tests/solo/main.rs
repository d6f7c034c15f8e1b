//! The games for one.
#![cfg(test)]

mod tour;
