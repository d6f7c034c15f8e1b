//! `.pos`: the number of moves, and a byte for each. It has no signature.

use super::{GameTextError, stones};
use crate::ParsedTree;
use crate::formats::depth_first::{DepthFirst, Links};
use crate::gomoku::{Action, Board, Gomoku, MoveError, Rule};

const PASS: u8 = 0xF0;

pub fn read(file: &[u8], rule: Rule) -> Result<ParsedTree<Gomoku>, GameTextError> {
    let (&count, moves) = file.split_first().ok_or(GameTextError::Empty)?;
    let count = usize::from(count);
    let mut builder = DepthFirst::new(count > 0);
    for (&byte, number) in moves.iter().zip(1..=count) {
        builder.add(Some(byte), Links { has_child: number < count, has_sibling: false })?;
    }
    let board = Board::Standard;
    Ok(builder.finish(moves.len() != count, |spelt| {
        stones::play(Gomoku::new(rule, board), spelt, |&byte, _, number| {
            match board.from_top_left((byte % board.size()).into(), (byte / board.size()).into()) {
                Some(point) => Ok(Action::Place(point)),
                None if byte == PASS => Ok(Action::Pass),
                None => Err(stones::refusal(number, &format!("0x{byte:02X}"), MoveError::OffBoard)),
            }
        })
    }))
}
