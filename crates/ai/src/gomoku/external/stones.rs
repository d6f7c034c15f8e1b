//! Points and positions, as the Gomocup protocol writes them.

use shiziqi_rules::Side;
use shiziqi_rules::gomoku::{Board, Gomoku, Point, Position};

/// The request for a move from an engine whose own board is empty.
pub fn board_request(game: &Gomoku) -> String {
    let stones = in_order(game.position(), game.stones());
    if stones.is_empty() { "BEGIN".into() } else { format!("BOARD\r\n{}DONE", rows(game.position(), &stones)) }
}

/// The Yixin command that sets up a position without starting a search.
///
/// Rapfi works out the colours and the turn from the first and last rows, so passes stand in for missing stones.
pub fn yixin_board(game: &Gomoku) -> String {
    let position = game.position();
    let stones = in_order(position, game.stones());
    let side_of = |stone: Option<&Point>| position.stone_at(*stone?);
    let pass = |side: Side| format!("-1,-1,{}\r\n", owner(position, side));
    let mut command = String::from("YXBOARD\r\n");
    if side_of(stones.first()) == Some(Side::White) {
        command += &pass(Side::Black);
    }
    command += &rows(position, &stones);
    if side_of(stones.last()).unwrap_or(Side::White) == position.turn() {
        command += &pass(!position.turn());
    }
    command + "DONE"
}

/// Lists every stone of `position`: those that were set up, and then those that were `played`.
///
/// Engines take the first stone for Black's, and some take the last for their opponent's, so such stones are moved to
/// the ends if there are any.
fn in_order(position: &Position, played: &[Point]) -> Vec<Point> {
    let is_of = |point: Point, side: Side| position.stone_at(point) == Some(side);
    let set_up = |side| position.board().points().filter(move |&point| is_of(point, side) && !played.contains(&point));
    // The colours take turns for as long as they can, as in a game.
    let mut numbered: Vec<_> = set_up(Side::Black).enumerate().chain(set_up(Side::White).enumerate()).collect();
    numbered.sort_by_key(|&(number, _)| number);
    let mut stones: Vec<Point> = numbered.into_iter().map(|(_, point)| point).collect();
    stones.extend(played.iter().filter(|&&point| position.stone_at(point).is_some()));

    if let Some(at) = stones.iter().rposition(|&point| is_of(point, !position.turn())) {
        stones[at..].rotate_left(1);
    }
    if let Some(at) = stones.iter().position(|&point| is_of(point, Side::Black)) {
        stones[..=at].rotate_right(1);
    }
    stones
}

fn rows(position: &Position, stones: &[Point]) -> String {
    let row = |&stone: &Point| {
        let side = position.stone_at(stone)?;
        Some(format!("{},{}\r\n", write_point(position.board(), stone), owner(position, side)))
    };
    stones.iter().filter_map(row).collect()
}

/// The engine's own stones are marked 1, and its opponent's 2.
fn owner(position: &Position, side: Side) -> u8 {
    if side == position.turn() { 1 } else { 2 }
}

pub fn write_point(board: Board, point: Point) -> String {
    let (across, down) = board.to_top_left(point);
    format!("{across},{down}")
}

/// Reads `x,y`. Returns `None` for any other text, and `Some(None)` for a point that is off the board.
pub fn read_point(board: Board, text: &str) -> Option<Option<Point>> {
    let mut numbers = text.split(',').map(|number| number.trim().parse::<i64>());
    let across = numbers.next()?.ok()?;
    let down = numbers.next()?.ok()?;
    Some(match (across.try_into(), down.try_into()) {
        (Ok(across), Ok(down)) => board.from_top_left(across, down),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::gomoku::Rule;

    use super::*;

    fn points(text: &str) -> Vec<Point> {
        text.split_whitespace().map(|name| name.parse().unwrap()).collect()
    }

    #[test]
    fn set_up_stones_are_listed_with_black_first_and_the_opponent_last() {
        let stones = [&points("a1 a2 a3 h8")[..], &points("b1 b2")];
        for (turn, played, expected) in [
            (Side::Black, "", "a1 b1 a2 a3 h8 b2"),
            (Side::White, "", "a1 b1 a2 b2 a3 h8"),
            (Side::White, "b1 a1 o15", "a2 b2 a3 h8 b1 a1"),
        ] {
            let position = Position::set_up(Rule::Renju, Board::Standard, stones, turn).unwrap();
            assert_eq!(in_order(&position, &points(played)), points(expected));
        }
    }
}
