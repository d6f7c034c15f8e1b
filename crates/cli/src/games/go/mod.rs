//! Go on the command line.

mod gtp;

use std::io::Write;

use anyhow::{Result, bail, ensure};
use fastrand::Rng;
use shiziqi_ai::go::{Computer, ExternalEngine};
use shiziqi_ai::{Opponent, Strength};
use shiziqi_rules::Notation;
use shiziqi_rules::go::{Go, Move, Position, RuleSet};

use crate::arguments::{BoardName, SearchOptions, StartOptions};
use crate::cli_game::CliGame;
use crate::input;
use crate::player::Player;

pub fn start_chinese(options: StartOptions) -> Result<Go> {
    start(options, RuleSet::Chinese, 19)
}

pub fn start_japanese(options: StartOptions) -> Result<Go> {
    start(options, RuleSet::Japanese, 19)
}

pub fn start_capture(options: StartOptions) -> Result<Go> {
    start(options, RuleSet::CaptureOne, 9)
}

fn start(options: StartOptions, set: RuleSet, standard: u8) -> Result<Go> {
    let size = match options.board {
        BoardName::Standard => standard,
        BoardName::Small | BoardName::Nine => 9,
        BoardName::Thirteen => 13,
        BoardName::Nineteen => 19,
        BoardName::Large => bail!("Go's boards are 9, 13 and 19"),
    };
    Ok(Go::new(Position::empty(size), set.into()))
}

fn computer(strength: Strength, options: &SearchOptions) -> Computer {
    options.apply_time(Computer::of(strength).with_threads(options.threads()), Computer::with_time)
}

impl CliGame for Go {
    const MAX_PLIES: usize = 2_000;

    fn computer(strength: Strength, options: &SearchOptions) -> Box<dyn Opponent<Self>> {
        Box::new(computer(strength, options))
    }

    fn other_player(player: &Player, options: &SearchOptions) -> Result<Box<dyn Opponent<Self>>> {
        player.external_engine(options, ExternalEngine::new)
    }

    fn serve_gtp(&self, strength: Strength, options: &SearchOptions, out: &mut dyn Write) -> Result<()> {
        crate::gtp::serve(gtp::Engine::new(self.clone(), computer(strength, options), options.seed()), out)
    }

    /// A position, moves from the start, or both. One that names no rules has those of `--game`.
    fn read(&self, text: &str) -> Result<Self> {
        let mut games = Self::read_list_like(text, self)?;
        ensure!(games.len() == 1, "it holds {} games", games.len());
        let parsed = games.remove(0);
        let mut game = parsed.start;
        if game.rules() == Default::default() {
            game = game.with_rules(self.rules());
        }
        parsed.actions.into_iter().try_for_each(|mv| game.replay(mv))?;
        Ok(game)
    }

    fn is_skipped(&self, line: &str, is_first: bool) -> bool {
        let has_a_move =
            line.split_whitespace().next().is_some_and(|word| word.contains('/') || word.parse::<Move>().is_ok());
        let may_be_a_title = is_first && !has_a_move && self.read(line).is_err();
        line.trim().is_empty() || input::is_comment_or_title(line, may_be_a_title, |_| false)
    }

    fn position_text(&self) -> String {
        self.position().to_string()
    }

    fn is_a_move(mv: Move) -> bool {
        mv.is_play()
    }

    /// The computer's own choices vary enough.
    fn openings(&self, _: usize, _: &mut Rng) -> Vec<Self> {
        vec![self.clone()]
    }
}
