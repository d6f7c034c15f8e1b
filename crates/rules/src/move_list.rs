//! Games as people write them: for each a title, a position, moves and a result, any of which may be left out.

use crate::notation::MAX_GAMES;
use crate::{Notation, ParsedGame, Score, plain_text};

/// What a game supplies to have its move lists read. A position is two words, of which the first holds a `/`.
pub trait MoveList: Notation {
    /// The error for a text with no position and no move.
    const EMPTY: Self::Unreadable;
    /// The error for a text with more than [`MAX_GAMES`] games.
    const TOO_MANY_GAMES: Self::Unreadable;

    /// The start of a game that states no position.
    fn usual_start() -> Self;

    /// The words of a plain text, without move numbers and marks of praise or blame.
    fn words(text: &str) -> Vec<String>;

    /// Whether a line's words are prose, and not play with a slip in it.
    fn is_title(words: &[String]) -> bool;

    /// Plays the move that `word` names. `number` is its place in the game, from 1.
    fn play_word(&mut self, word: &str, number: usize) -> Result<Self::Action, Self::Unreadable>;
}

/// Reads the moves of one game.
pub fn read_moves<G: MoveList>(start: G, text: &str) -> Result<ParsedGame<G>, G::Unreadable> {
    let mut builder = GameBuilder::new(start);
    for word in G::words(&plain_text(text)) {
        builder.play(&word)?;
    }
    Ok(builder.parsed)
}

/// Reads every game. A result, a new position, or a title after a blank line starts another one.
pub fn read_games<G: MoveList>(text: &str) -> Result<Vec<ParsedGame<G>>, G::Unreadable> {
    let mut games = Vec::new();
    let mut open: Option<GameBuilder<G>> = None;
    let mut follows_a_gap = false;
    for line in plain_text(text).replace("\r\n", "\n").split(['\n', '\r']) {
        let may_be_a_title = follows_a_gap || !open.as_ref().is_some_and(GameBuilder::has_moves);
        follows_a_gap = line.trim().is_empty();
        let words = G::words(line.split('#').next().unwrap_or_default());
        let is_result = matches!(&words[..], [word] if Score::stated_by(word).is_some());
        if may_be_a_title && !words.is_empty() && !is_result && G::is_title(&words) {
            if let Some(builder) = open.take_if(|builder| builder.has_moves()) {
                games.push(builder.parsed);
            }
            continue;
        }
        let mut words = words.into_iter();
        while let Some(word) = words.next() {
            if let Some(score) = Score::stated_by(&word) {
                if let Some(builder) = open.take() {
                    games.push(ParsedGame { score, ..builder.parsed });
                }
            } else if word.contains('/') {
                let position = format!("{word} {}", words.next().unwrap_or_default());
                if let Some(builder) = open.replace(GameBuilder::new(G::read_game(&position, "")?.start)) {
                    games.push(builder.parsed);
                }
            } else {
                open.get_or_insert_with(|| GameBuilder::new(G::usual_start())).play(&word)?;
            }
            if games.len() + usize::from(open.is_some()) > MAX_GAMES {
                return Err(G::TOO_MANY_GAMES);
            }
        }
    }
    if let Some(builder) = open {
        games.push(builder.parsed);
    }
    if games.is_empty() { Err(G::EMPTY) } else { Ok(games) }
}

/// A game that is still being read.
struct GameBuilder<G: MoveList> {
    parsed: ParsedGame<G>,
    reached: G,
}

impl<G: MoveList> GameBuilder<G> {
    fn new(start: G) -> Self {
        Self { reached: start.clone(), parsed: ParsedGame::new(start) }
    }

    fn has_moves(&self) -> bool {
        !self.parsed.actions.is_empty()
    }

    fn play(&mut self, word: &str) -> Result<(), G::Unreadable> {
        let action = self.reached.play_word(word, self.parsed.actions.len() + 1)?;
        self.parsed.actions.push(action);
        Ok(())
    }
}
