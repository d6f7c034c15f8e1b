//! The record of the Chinese computer games contest: `{[C5][first][second][先手胜][date place][event];B(H,8);W(J,10)}`.

use super::{GameTextError, stones};
use crate::draft::{Played, shortened};
use crate::formats::find_marker;
use crate::gomoku::{Board, Gomoku, Rule};
use crate::notation::MAX_GAMES;
use crate::stated_result::StatedResult;
use crate::text::narrow_text;
use crate::{FormatError, GameError, MoveTree, NodeId, Side, TreeCollection};

const OPENING: &str = "{[c5]";

pub fn start_of(text: &str) -> Option<usize> {
    find_marker(&narrow_text(crate::formats::opening(text)), OPENING)
}

/// Reads one game more than the limit, at most.
pub fn read(text: &str, rule: Rule) -> TreeCollection<Gomoku> {
    let text = narrow_text(text).replace("{[C5]", OPENING);
    text.split(OPENING).skip(1).take(MAX_GAMES + 1).map(|game| read_game(game, rule)).collect()
}

fn read_game(text: &str, rule: Rule) -> Played<Gomoku> {
    let damaged = || GameError::with_no_line(FormatError::Damaged("C5").into());
    let mut fields = Vec::new();
    let mut rest = text.trim_start();
    while let Some(field) = rest.strip_prefix('[') {
        let (value, after) = field.split_once(']').ok_or_else(damaged)?;
        fields.push(value.trim());
        rest = after.trim_start();
    }
    let (moves, _) = rest.split_once('}').ok_or_else(damaged)?;
    let mut spelt = MoveTree::default();
    spelt.push_line(NodeId::ROOT, moves.split(';').map(str::trim).filter(|text| !text.is_empty()));
    let mut parsed = stones::play(Gomoku::new(rule, Board::Standard), spelt, |text, turn, number| {
        // A program may add its opinion after a move, as `MARK[1]`.
        let stray = || GameTextError::StrayMove { text: shortened(text) };
        let (colour, point) = text.split_once(')').and_then(|(mv, _)| mv.split_once('(')).ok_or_else(stray)?;
        if !colour.trim().eq_ignore_ascii_case(if turn == Side::Black { "B" } else { "W" }) {
            return Err(GameTextError::OutOfTurn { number });
        }
        point.replace([',', ' '], "").parse().map_err(|reason| stones::refusal(number, text, reason))
    });

    let field = |place: usize| fields.get(place).copied().unwrap_or_default();
    let tree = &mut parsed.tree;
    tree.score = StatedResult::read_field(field(2)).and_then(|result| result.score(true));
    let (date, site) = field(3).split_at(field(3).find(char::is_alphabetic).unwrap_or(field(3).len()));
    for (name, value) in [("Black", field(0)), ("White", field(1)), ("Date", date), ("Site", site), ("Event", field(4))]
    {
        tree.set_tag(name, value);
    }
    Ok(parsed)
}
