//! Tygem's GIB: a heading of `\[NAME=value\]` lines, and then a line for each move on 19×19.

use super::sgf::RESULT_TAG;
use super::{GameTextError, refusal};
use crate::draft::{Played, shortened};
use crate::formats::check::check;
use crate::formats::opening;
use crate::formats::sgf::score_for_black;
use crate::go::{Edit, Go, Komi, Move, MoveError, Point, Position, RuleSet, Rules};
use crate::notation::MAX_MOVES;
use crate::{FormatError, GameError, MoveTree, NodeId, Side, TreeGame};

const SIZE: u8 = 19;

pub fn opens(text: &str) -> bool {
    text.trim_start().starts_with("\\HS") && opening(text).contains("\\[GAME")
}

pub fn read(text: &str) -> Played<Go> {
    let mut position = Position::empty(SIZE);
    let mut spelt = MoveTree::default();
    let mut last = NodeId::ROOT;
    let mut turn = Side::Black;
    for (words, line) in text.lines().zip(1..) {
        let damaged = || GameError { line, cause: FormatError::Damaged("GIB").into() };
        let mv = match words.split_whitespace().collect::<Vec<_>>()[..] {
            ["INI", _, _, stones, ..] if last == NodeId::ROOT => {
                position = handicap(stones).ok_or_else(damaged)?;
                turn = position.turn();
                continue;
            }
            ["STO", _, _, colour @ ("1" | "2"), column, from_top] => {
                let side = if colour == "1" { Side::Black } else { Side::White };
                if std::mem::replace(&mut turn, side) != side {
                    last = spelt.push(last, (Ok(Move::Edit(Edit::Turn(side))), line));
                }
                point(column, from_top).map(Move::Place).ok_or_else(|| shortened(words))
            }
            ["SKI", ..] => Ok(Move::Pass),
            ["INI" | "STO", ..] => return Err(damaged()),
            _ => continue,
        };
        if spelt.added() >= MAX_MOVES {
            return Err(GameError { line, cause: GameTextError::TooManyMoves { most: MAX_MOVES } });
        }
        last = spelt.push(last, (mv, line));
        turn = !turn;
    }
    let komi = tenths(text, "GONGJE").and_then(Komi::new).unwrap_or_default();
    let start = Go::new(position, Rules { set: RuleSet::Japanese, komi, handicap: position.occupied().len() as u16 });
    let mut parsed = check(start.clone(), start, spelt, |game, (mv, line), number| {
        let followed = match mv {
            Ok(mv) => game.follow(*mv).map(|()| *mv).map_err(|reason| refusal(number, &mv.to_string(), reason)),
            Err(text) => Err(refusal(number, text, MoveError::NoPoint)),
        };
        followed.map_err(|cause| GameError { line: *line, cause })
    });
    if !text.contains("\\GE") {
        parsed.add_cut(true, GameError::with_no_line(FormatError::CutShort.into()));
    }
    let tags = [("Black", "BLACKNAME"), ("White", "WHITENAME"), ("Title", "NAME"), ("Date", "DATE"), ("Site", "PLACE")];
    for (tag, name) in tags {
        parsed.tree.set_tag(tag, field(text, name).unwrap_or_default());
    }
    if let Some(result) = result(text) {
        parsed.tree.score = score_for_black(&result.to_lowercase());
        parsed.tree.set_tag(RESULT_TAG, &result);
    }
    Ok(parsed)
}

fn handicap(stones: &str) -> Option<Position> {
    match stones.parse().ok()? {
        0 | 1 => Some(Position::empty(SIZE)),
        stones => Position::with_handicap(SIZE, stones),
    }
}

fn point(column: &str, from_top: &str) -> Option<Point> {
    Point::new(column.parse().ok()?, (SIZE - 1).checked_sub(from_top.parse().ok()?)?)
}

fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    Some(text.split_once(&format!("\\[GAME{name}="))?.1.split_once("\\]")?.0)
}

/// One of the numbers that `GAMEINFOMAIN` lists.
fn number(text: &str, name: &str) -> Option<u16> {
    field(text, "INFOMAIN")?.split(',').find_map(|pair| pair.strip_prefix(name)?.strip_prefix(':')?.parse().ok())
}

fn tenths(text: &str, name: &str) -> Option<f32> {
    Some(f32::from(number(text, name)?) / 10.0)
}

fn result(text: &str) -> Option<String> {
    Some(match number(text, "GRLT")? {
        0 => format!("B+{}", tenths(text, "ZIPSU")?),
        1 => format!("W+{}", tenths(text, "ZIPSU")?),
        3 => "B+R".into(),
        4 => "W+R".into(),
        7 => "B+T".into(),
        8 => "W+T".into(),
        _ => return None,
    })
}
