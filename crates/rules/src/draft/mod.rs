//! Groups a text's tokens into games before any move is played, so that a bad game does not spoil the next.

mod numbers;
mod open_game;
mod remark;
mod variations;

use crate::notation::MAX_GAMES;
use crate::stated_result::StatedResult;
use crate::{GameError, Notes, ParsedTree, Sign, TreeCollection, TreeGame};
pub use numbers::{Number, with_plain_numbers};
use open_game::OpenGame;
pub use remark::{Remark, without_names};
use variations::Aside;
pub use variations::{MainLine, build_tree};

/// The most tags that are kept for one game.
pub const MAX_TAGS: usize = 100;
/// The most variations that are open at once.
pub const MAX_NESTING: usize = 1_000;

/// A piece of a text. `E` is the game's error.
pub enum Token<E> {
    Tag(String, String),
    /// A starting position. A game has at most one.
    Position(String),
    /// A word that names a rule or a board. A game may have several.
    Heading(String),
    Number(Number),
    /// A move, or whatever stands where one should.
    Move(String),
    Result(StatedResult),
    Comment(String),
    Remark(Remark),
    Sign(Sign),
    /// The bracket that opens a variation of the last move.
    Open,
    Close,
    Fault(E),
}

/// A word, and the line that it stands on.
pub struct Word {
    pub line: usize,
    pub text: String,
}

impl Word {
    pub fn error<E>(&self, cause: E) -> GameError<E> {
        GameError { line: self.line, cause }
    }
}

/// One game's text, sorted but not checked.
#[derive(Default)]
pub struct Draft {
    /// The line that the game starts on.
    pub line: usize,
    /// The game's position, or its headings.
    pub setup: Vec<Word>,
    pub moves: Vec<Word>,
    pub result: Option<StatedResult>,
    pub notes: Notes,
    /// Whether it had any tag, even one that is not among its notes.
    pub has_tags: bool,
    /// Each with the count of the moves before it.
    pub asides: Vec<(usize, Aside)>,
}

impl Draft {
    /// Removes words that turned out to be no moves. Comments and variations stay with the moves that they follow.
    pub fn remove_moves(&mut self, is_removed: impl Fn(&Word) -> bool) {
        let removed: Vec<usize> = (0..self.moves.len()).filter(|&at| is_removed(&self.moves[at])).collect();
        let plies =
            self.notes.comments.iter_mut().map(|(ply, _)| ply).chain(self.asides.iter_mut().map(|(ply, _)| ply));
        for ply in plies {
            *ply -= removed.partition_point(|at| at < ply);
        }
        self.moves.retain(|word| !is_removed(word));
    }

    pub fn has_variations(&self) -> bool {
        self.asides.iter().any(|(_, aside)| matches!(aside, Aside::Move(_)))
    }
}

/// What a game supplies to have its tokens grouped.
pub trait GameText: TreeGame {
    /// The error for a text with no game.
    const EMPTY: Self::Unreadable;
    /// The error for a text with more than [`MAX_GAMES`] games.
    const TOO_MANY_GAMES: Self::Unreadable;
    /// The error for a variation or a comment that is not closed.
    const BRACKETS: Self::Unreadable;
    /// The error for more than [`MAX_NESTING`] open variations.
    const TOO_DEEP: Self::Unreadable;
    /// The number that the board's bottom row has.
    const FIRST_ROW: u8 = 1;
    /// Whether tags with no position and no move are a game.
    const TAGS_MAKE_A_GAME: bool = false;

    /// The error for something that looks like a move, in a line that is not read as moves.
    fn stray_move(text: String) -> Self::Unreadable;

    /// The error for a move number that does not fit the count of the moves before it.
    fn misnumbered(number: usize) -> Self::Unreadable;

    /// Whether a draft's numbers count its moves and nothing else.
    fn has_plain_numbers(_draft: &Draft) -> bool {
        true
    }
}

/// A draft's game, once its moves have been played.
pub type Played<G> = Result<ParsedTree<G>, GameError<<G as crate::Notation>::Unreadable>>;

/// Reads every game of a text. Each token comes with its line, and `play` checks a draft by the rules.
pub fn read_games<G: GameText>(
    tokens: impl IntoIterator<Item = (usize, Token<G::Unreadable>)>,
    play: impl Fn(Draft) -> Played<G>,
) -> Result<TreeCollection<G>, G::Unreadable> {
    let mut closed = Vec::new();
    let mut open = OpenGame::<G>::new();
    let mut remarks = Vec::new();
    let mut tokens = tokens.into_iter().peekable();
    while let Some((line, token)) = tokens.next() {
        let Some(token) = open.take_aside(line, token) else { continue };
        match open.in_context(line, token, tokens.peek()) {
            None => {}
            Some(Token::Remark(remark)) => remarks.push((line, remark)),
            Some(Token::Comment(text)) => open.add_comment(text),
            Some(token) => {
                let do_moves_follow = matches!(tokens.peek(), Some((_, Token::Number(_) | Token::Move(_))));
                let is_over = open.is_ended_by(&token, &remarks, do_moves_follow, &play);
                let titles = open.take_remarks(std::mem::take(&mut remarks), Some(&token), is_over);
                if is_over {
                    let game = std::mem::replace(&mut open, OpenGame::new());
                    closed.extend(game.is_a_game().then(|| game.finish(&play)));
                }
                open.add_titles(titles, Some(&token));
                open.add(line, token);
            }
        }
        if closed.len() > MAX_GAMES {
            return Err(G::TOO_MANY_GAMES);
        }
    }
    // What follows the last game is a game only if it has something like a move.
    let mut after = OpenGame::<G>::new();
    after.add_titles(open.take_remarks(remarks, None, true), None);
    closed.extend([open, after].into_iter().filter(OpenGame::is_a_game).map(|game| game.finish(&play)));
    within_limits(closed)
}

/// Refuses a file with no game, or with too many.
pub fn within_limits<G: GameText>(games: TreeCollection<G>) -> Result<TreeCollection<G>, G::Unreadable> {
    match games.len() {
        0 => Err(G::EMPTY),
        1..=MAX_GAMES => Ok(games),
        _ => Err(G::TOO_MANY_GAMES),
    }
}

/// The start of a word, for an error to quote.
pub fn shortened(text: &str) -> String {
    text.chars().take(20).collect()
}
