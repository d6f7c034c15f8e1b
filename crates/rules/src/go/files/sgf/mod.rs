//! SGF, as Go's servers and editors write it.

mod heading;
mod nodes;
mod values;
mod writer;

use sgf_parse::unknown_game::Prop;

use super::{GameTextError, refusal};
use crate::draft::Played;
use crate::formats::MAX_CUTS;
use crate::formats::check::check;
use crate::formats::sgf::{self, FileGame, read_tag, score_for_black};
use crate::go::{Go, Move, MoveError, Position};
use crate::notation::MAX_MOVES;
use crate::{FormatError, GameError, Side, TreeCollection, TreeGame, plain_text};
use heading::Heading;
use nodes::{Spelt, Step};
pub use writer::write;

/// The tag that keeps how a game was won, such as `W+R` or `B+3.5`.
pub const RESULT_TAG: &str = "Score";

/// The most moves in all the games of one file. Each takes 80 bytes.
const MAX_FILE_MOVES: usize = 12_000_000;

type Fault = GameError<GameTextError>;

/// Reads one game more than the limit, at most.
pub fn read(text: &str) -> Result<TreeCollection<Go>, GameTextError> {
    let mut games = Vec::new();
    let mut moves = 0;
    for game in sgf::games::<Go>(text) {
        let game = game.and_then(|game| read_game(&game));
        moves += game.as_ref().map_or(0, |parsed| parsed.tree.moves.added());
        if moves > MAX_FILE_MOVES {
            return Err(FormatError::TooManyNodes { most: MAX_FILE_MOVES }.into());
        }
        games.push(game);
    }
    Ok(games)
}

fn read_game(game: &FileGame) -> Played<Go> {
    if !["", "1"].contains(&game.name.as_str()) {
        return Err(GameError { line: game.line, cause: GameTextError::OtherGame });
    }
    let heading = Heading::read(&game.nodes)?;
    let (position, spelt) = nodes::read(&game.nodes, Position::empty(heading.size))?;
    let is_handicap = heading.has_handicap && position.stones(Side::White).is_empty() && position.occupied().len() > 1;
    let start = Go::new(position, heading.rules(if is_handicap { position.occupied().len() as u16 } else { 0 }));
    let mut irregular_moves = Vec::new();
    let mut parsed = check(start.clone(), start, spelt, |game, spelt, depth| {
        let mv = step(game, spelt, depth)?;
        if let Some(Err(reason)) = mv.point().map(|point| game.check(point))
            && irregular_moves.len() < MAX_CUTS
        {
            let cause = refusal(game.move_count() + 1, &mv.to_string(), reason);
            irregular_moves.push(GameError { line: spelt.line, cause });
        }
        let refused = |reason| GameError { line: spelt.line, cause: refusal(depth, &mv.to_string(), reason) };
        game.follow(mv).map(|()| mv).map_err(refused)
    });
    parsed.irregular_moves = irregular_moves;
    let tree = &mut parsed.tree;
    // Games that were merged into one tree each have their own players, and the first is the main line's.
    for (name, value) in properties(game).filter_map(read_tag) {
        if tree.tag(name).is_none() {
            tree.set_tag(name, value);
        }
    }
    tree.set_tag("Komi", &heading.unread_komi);
    tree.score = score_for_black(&plain_text(&heading.result));
    // These say no more than the score does.
    if !["B+", "W+", "0"].contains(&heading.result.as_str()) {
        tree.set_tag(RESULT_TAG, &heading.result);
    }
    Ok(parsed)
}

fn properties(game: &FileGame) -> impl Iterator<Item = &Prop> {
    game.nodes.iter().flat_map(|node| &node.properties).map(|(property, _)| property)
}

/// The move that a step of the file comes to in this game.
fn step(game: &Go, spelt: &Spelt, depth: usize) -> Result<Move, Fault> {
    let fault = |cause| GameError { line: spelt.line, cause };
    match &spelt.step {
        _ if depth > MAX_MOVES => Err(fault(GameTextError::TooManyMoves { most: MAX_MOVES })),
        Step::Move(mv) => Ok(*mv),
        Step::Territory(marked) => {
            let position = game.position();
            let is_marked = |chain: &_| {
                Side::ALL.iter().any(|&side| (marked[side as usize] & position.stones(!side)).meets(*chain))
            };
            Ok(Move::Propose(position.chains().filter(is_marked).collect()))
        }
        Step::Unreadable(text) => Err(fault(refusal(game.move_count() + 1, text, MoveError::NoPoint))),
    }
}
