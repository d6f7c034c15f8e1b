//! What the commands need to know of a game.

use std::io::Write;

use anyhow::{Result, bail};
use fastrand::Rng;
use shiziqi_ai::{Opponent, Strength, openings};
use shiziqi_play::Record;
use shiziqi_rules::gomoku::OpeningRule;
use shiziqi_rules::{ParsedGame, Score, TreeGame, plain_text};

use crate::arguments::{SearchOptions, Threads};
use crate::input;
use crate::match_runner::{self, MatchScore};
use crate::player::Player;

/// A game on the command line. A simple game for two supplies only [`Self::computer`].
///
/// `self` is the start that `--game` and `--board` chose, except where a method speaks of this game or position.
pub trait CliGame: TreeGame {
    /// A game this long is a draw, in a match or on the network.
    const MAX_PLIES: usize = 400;

    /// The built-in computer.
    fn computer(strength: Strength, options: &SearchOptions) -> Box<dyn Opponent<Self>>;

    /// Any player that is not a step or a level, such as an external engine.
    fn other_player(player: &Player, _options: &SearchOptions) -> Result<Box<dyn Opponent<Self>>> {
        bail!(player.refusal())
    }

    /// Prints a line on each position's exact value.
    fn analyse(&self, _positions: &[String], _threads: Threads, _out: &mut dyn Write) -> Result<()> {
        bail!("analyse is only for Shiziqi and Reversi")
    }

    /// Plays as a GTP engine on standard input.
    fn serve_gtp(&self, _strength: Strength, _options: &SearchOptions, _out: &mut dyn Write) -> Result<()> {
        bail!("gtp is only for Go and Reversi; choose one with --game")
    }

    /// This start, to be opened under `--opening-rule`.
    fn under_opening_rule(&self, _rule: OpeningRule) -> Result<Self> {
        bail!("--opening-rule is only for five in a row")
    }

    /// Reads a POSITION: by default a position in the game's notation, perhaps followed by ` moves` and some moves.
    fn read(&self, text: &str) -> Result<Self> {
        let text = plain_text(text);
        let (position, moves) = text.split_once("moves").unwrap_or((&text, ""));
        let ParsedGame { start: mut game, actions, .. } = Self::read_game(position, moves)?;
        for action in actions {
            game.replay(action)?;
        }
        Ok(game)
    }

    /// Reads a line of an openings file.
    fn read_opening(&self, line: &str) -> Result<Self> {
        self.read(line)
    }

    /// Whether a line of input is blank, a comment, or a title on the first line.
    fn is_skipped(&self, line: &str, is_first: bool) -> bool {
        let may_be_a_title =
            is_first && !input::is_punctuated_like(line, &self.position_text()) && self.read(line).is_err();
        line.trim().is_empty() || input::is_comment_or_title(line, may_be_a_title, |_| false)
    }

    /// This position as a POSITION, with no ` moves` part.
    fn position_text(&self) -> String {
        self.write_position()
    }

    /// Whether `replay --nodes` counts an action as a move.
    fn is_a_move(_action: Self::Action) -> bool {
        true
    }

    /// The number of sequences of `depth` moves from this position.
    fn perft(&self, depth: u8) -> u64 {
        let after = |action| {
            let mut game = self.clone();
            if game.apply(action).is_ok() { game.perft(depth - 1) } else { 0 }
        };
        match depth {
            0 => 1,
            1 => self.actions().len() as u64,
            _ => self.actions().into_iter().map(after).sum(),
        }
    }

    /// Up to `wanted` short, different and roughly even openings. By default each is one random move.
    fn openings(&self, wanted: usize, rng: &mut Rng) -> Vec<Self> {
        let mut first_moves = self.actions();
        rng.shuffle(&mut first_moves);
        first_moves
            .into_iter()
            .filter_map(|action| openings::play_out(self, 1, |_| Some(action)))
            .take(wanted)
            .collect()
    }

    /// Plays `games` games between two players, and returns the first player's score.
    fn play_match(
        players: [&dyn Opponent<Self>; 2],
        openings: &[Self],
        games: usize,
        rng: &mut Rng,
    ) -> Result<MatchScore> {
        Ok(match_runner::play(players, openings, games, Self::MAX_PLIES, rng)?)
    }

    /// Whether a game from `position` has this start's rules and board, so that `host` may resume it.
    fn has_same_rules_as(&self, position: &str) -> bool {
        self.write_position() == position
    }

    /// Whether this game has ended in a way that calls for another at once.
    fn needs_redeal(&self) -> bool {
        false
    }
}

/// The opponent that `--level` or a match's player names.
pub fn opponent<G: CliGame>(player: &Player, options: &SearchOptions) -> Result<Box<dyn Opponent<G>>> {
    match player {
        Player::Computer(strength) => Ok(G::computer(*strength, options)),
        other => G::other_player(other, options),
    }
}

/// Prints a game's result, and then its final POSITION.
pub fn write_result<G: CliGame>(record: &Record<G>, out: &mut dyn Write) -> Result<()> {
    write_score_and_position(record.score(), record.game(), out)
}

pub fn write_score_and_position<G: CliGame>(score: Option<Score>, game: &G, out: &mut dyn Write) -> Result<()> {
    let score = score.map_or("*".into(), |score| score.to_string());
    Ok(writeln!(out, "{score}\n{}", game.position_text())?)
}
