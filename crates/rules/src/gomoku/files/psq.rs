//! Piskvork's records: a heading, then `x,y,milliseconds` for each move, counted from 1 at the top left.

use super::stones::without_opening_rules;
use super::{GameBuilder, GameTextError, board_named, rule_named};
use crate::draft::{Word, shortened};
use crate::gomoku::{Action, Board, Gomoku, MoveError, Rule};
use crate::notation::MAX_GAMES;
use crate::{
    Content, FormatError, Game, GameError, GameTree, NodeId, ParsedCollection, ParsedGame, Score, Side, WrittenFile,
};

pub const NAME: &str = "Piskvork";
const HEADING: &str = "piskvor";

fn numbers(line: &str) -> Option<(i32, i32)> {
    let fields: Option<Vec<i64>> =
        line.trim_end_matches(',').split(',').take(4).map(|field| field.trim().parse().ok()).collect();
    let (&[across, down] | &[across, down, _]) = &fields?[..] else { return None };
    Some((across.try_into().ok()?, down.try_into().ok()?))
}

/// Whether a line is a move, or a slip for one such as `9,x,0` or `9 9 0`. A date is neither.
fn looks_like_a_move(line: &str) -> bool {
    let mut numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let starts_small = numbers.next().is_some_and(|first| first.len() <= 2);
    let has_more = numbers.next().is_some() || line.trim_end_matches(',').contains(',');
    starts_small && has_more && line.chars().filter(|c| c.is_alphabetic()).count() <= 1
}

/// Whether a text is `.psq`, or the older `.rec`, which has the players' names in place of the heading.
pub fn is_psq(text: &str) -> bool {
    // A date such as `2024,10,1` is no move.
    let is_a_move = |line: &str| numbers(line).is_some_and(|(x, y)| x.max(y) < 100) && line.split(',').count() == 3;
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.take(6).any(|line| line.starts_with(HEADING) || is_a_move(line))
}

/// Reads one game more than the limit, at most. Each heading starts a game.
pub fn read(text: &str, like: &Gomoku) -> ParsedCollection<Gomoku> {
    let lines = text.lines().zip(1..).map(|(text, line)| Word { line, text: text.trim().into() });
    let lines: Vec<Word> = lines.filter(|line| !line.text.is_empty()).collect();
    let games = lines.chunk_by(|_, next| !next.text.starts_with(HEADING));
    // A title may start like a heading, but it names no board.
    let is_a_game = |lines: &&[Word]| {
        let has_a_board = lines[0].text.starts_with(HEADING) && lines[0].text.contains(|c: char| c.is_ascii_digit());
        has_a_board || lines.iter().any(|line| looks_like_a_move(&line.text))
    };
    games.filter(is_a_game).take(MAX_GAMES + 1).map(|lines| read_game(lines, like)).collect()
}

fn read_game(lines: &[Word], like: &Gomoku) -> Result<ParsedGame<Gomoku>, GameError<GameTextError>> {
    let mut board = Board::Large;
    let heading = &lines[0];
    if heading.text.starts_with(HEADING)
        && let Some((_, size)) = heading.text.split(',').next().unwrap_or_default().split_once(char::is_whitespace)
    {
        board = board_named(size).map_err(|cause| heading.error(cause))?;
    }
    let lines = &lines[lines.iter().take_while(|line| !looks_like_a_move(&line.text)).count()..];
    let (moves, rest) = lines.split_at(lines.iter().take_while(|line| looks_like_a_move(&line.text)).count());

    // Gomocup's judge closes with a line such as `1,Renju`.
    let closing = rest
        .iter()
        .rev()
        .filter_map(|line| line.text.trim_end_matches(',').split_once(','))
        .find_map(|(result, rule)| Some((result.trim().parse::<i8>().ok()?, rule_named(rule.trim()))));
    let rule = closing.and_then(|(_, rule)| rule).unwrap_or(like.position().rule());
    let mut builder = GameBuilder::new(Gomoku::new(rule, board));
    for line in moves {
        let point = numbers(&line.text).ok_or(MoveError::Syntax).and_then(|(x, y)| {
            board.from_top_left(x.saturating_sub(1), y.saturating_sub(1)).ok_or(MoveError::OffBoard)
        });
        builder.play(&line.text, point.map(Action::Place)).map_err(|cause| line.error(cause))?;
    }
    // Moves that go on after another line mean a damaged move, and not the end.
    match rest.iter().position(|line| looks_like_a_move(&line.text)) {
        Some(1) => builder.play(&rest[0].text, Err(MoveError::Syntax)).map_err(|cause| rest[0].error(cause))?,
        Some(at) => return Err(rest[at].error(GameTextError::StrayMove { text: shortened(&rest[at].text) })),
        None => {}
    }

    // The closing line names a seat and not a colour. A game that the board does not decide was lost by the side to move:
    // its foul, or the move that came too late, is not recorded.
    let score = match closing {
        _ if builder.now.outcome().is_some() => None,
        Some((0, _)) => Some(Score::Drawn),
        Some((1 | 2, _)) => Some(win_for_last_mover(&builder.now)),
        _ => None,
    };
    Ok(builder.finish(score))
}

fn win_for_last_mover(game: &Gomoku) -> Score {
    if game.position().turn() == Side::White { Score::FirstMoverWon } else { Score::FirstMoverLost }
}

/// Writes each game's main line.
pub fn write_file(trees: &[&GameTree<Gomoku>]) -> Result<WrittenFile, FormatError> {
    let mut text = String::new();
    for tree in trees {
        let tree = without_opening_rules(tree);
        let game = tree.game_at(tree.moves.line_end(NodeId::ROOT));
        if game.has_other_stones() || !game.passes().is_empty() {
            return Err(FormatError::NoRoomForStart(NAME));
        }
        text += &write_psq(&game, tree.result());
    }
    Ok(Content::Text(text).into())
}

/// The stones as `.psq`. `score` is for Black. The format cannot say that the side to move won, other than by a foul,
/// and it has no place for [extra stones](Gomoku::extra_stones).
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
