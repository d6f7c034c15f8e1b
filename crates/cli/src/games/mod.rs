//! The games.

pub mod doudizhu;
pub mod gomoku;
pub mod shiziqi;
pub mod xiangqi;
