//! Piskvork's records: a heading, then `x,y,milliseconds` for each move, counted from 1 at the top left.

use super::{GameBuilder, GameTextError, board_named, rule_named};
use crate::gomoku::{Action, Board, Gomoku, MoveError, Rule};
use crate::{Game, ParsedGame, Score, Side};

const HEADING: &str = "piskvor";

fn numbers(line: &str) -> Option<(i32, i32)> {
    let fields: Option<Vec<i64>> =
        line.trim_end_matches(',').split(',').take(4).map(|field| field.trim().parse().ok()).collect();
    let (&[across, down] | &[across, down, _]) = &fields?[..] else { return None };
    Some((across.try_into().ok()?, down.try_into().ok()?))
}

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Whether a text is `.psq`, or the older `.rec`, which has the players' names in place of the heading.
pub fn is_psq(text: &str) -> bool {
    // A date such as `2024,10,1` is no move.
    let is_a_move = |line: &str| numbers(line).is_some_and(|(x, y)| x.max(y) < 100) && line.split(',').count() == 3;
    lines(text).take(6).any(|line| line.starts_with(HEADING) || is_a_move(line))
}

pub fn read(text: &str, like: &Gomoku) -> Result<Vec<ParsedGame<Gomoku>>, GameTextError> {
    let lines: Vec<&str> = lines(text).collect();
    let heading = lines.iter().take(6).rposition(|line| line.starts_with(HEADING));
    let first = heading.map_or_else(|| lines.iter().take_while(|line| numbers(line).is_none()).count(), |at| at + 1);
    let size = heading.and_then(|at| lines[at].split(',').next()?.split_once(char::is_whitespace));
    let board = size.map_or(Ok(Board::Large), |(_, size)| board_named(size))?;
    let (moves, rest) =
        lines[first..].split_at(lines[first..].iter().take_while(|line| numbers(line).is_some()).count());

    // Gomocup's judge closes with a line such as `1,Renju`.
    let closing = rest
        .iter()
        .rev()
        .filter_map(|line| line.split_once(','))
        .find_map(|(result, rule)| Some((result.trim().parse::<i8>().ok()?, rule_named(rule.trim()))));
    let rule = closing.and_then(|(_, rule)| rule).unwrap_or(like.position().rule());
    let mut builder = GameBuilder::new(Gomoku::new(rule, board));
    for line in moves {
        let point = numbers(line).and_then(|(x, y)| board.from_top_left(x.checked_sub(1)?, y.checked_sub(1)?));
        builder.play(line, point.map(Action::Place).ok_or(MoveError::OffBoard))?;
    }
    // Moves that go on after another line mean a damaged move, and not the end.
    if let [damaged, next, ..] = rest
        && numbers(next).is_some()
        && next.split(',').count() == 3
    {
        builder.play(damaged, Err(MoveError::Syntax))?;
    }

    // The closing line names a seat and not a colour. A game that the board does not decide was lost by the side to move:
    // its foul, or the move that came too late, is not recorded.
    let score = match closing {
        _ if builder.now.outcome().is_some() => None,
        Some((0, _)) => Some(Score::Drawn),
        Some((1 | 2, _)) => Some(win_for_last_mover(&builder.now)),
        _ => None,
    };
    Ok(vec![builder.finish(score)])
}

fn win_for_last_mover(game: &Gomoku) -> Score {
    if game.position().turn() == Side::White { Score::FirstMoverWon } else { Score::FirstMoverLost }
}

/// The stones as `.psq`. `score` is for Black. The format cannot say that the side to move won, other than by a foul.
pub fn write_psq(game: &Gomoku, score: Option<Score>) -> String {
    let board = game.position().board();
    let mut text = format!("Piskvorky {board}, 11:11, 0\r\n");
    for &stone in game.stones() {
        let (across, down) = board.to_top_left(stone);
        text += &format!("{},{},0\r\n", across + 1, down + 1);
    }
    let result = match score {
        Some(Score::Drawn) => 0,
        Some(won) if won == win_for_last_mover(game) || game.outcome().is_some() => {
            1 + i8::from(won == Score::FirstMoverLost)
        }
        _ => -1,
    };
    let rule = match game.position().rule() {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
    };
    text + &format!("-1\r\n{result},{rule}\r\n")
}
