//! Five in a row on the command line.

mod clock;
pub mod gomocup;
mod openings;
mod swap2;

use std::io::Write;

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use shiziqi_ai::gomoku::{Computer, ExternalEngine};
use shiziqi_ai::{Opponent, Strength};
use shiziqi_rules::gomoku::{Board, Gomoku, OpeningRule, Point, Position, Rule};
use shiziqi_rules::{Notation, Side, plain_text};

use crate::arguments::{BoardName, SearchOptions, StartOptions};
use crate::cli_game::CliGame;
use crate::input;
use crate::player::Player;

pub fn start_freestyle(options: StartOptions) -> Result<Gomoku> {
    start(Rule::Freestyle, options.board)
}

pub fn start_standard(options: StartOptions) -> Result<Gomoku> {
    start(Rule::Standard, options.board)
}

pub fn start_renju(options: StartOptions) -> Result<Gomoku> {
    start(Rule::Renju, options.board)
}

fn start(rule: Rule, board: BoardName) -> Result<Gomoku> {
    match board {
        BoardName::Standard => Ok(Gomoku::new(rule, Board::Standard)),
        BoardName::Large => Ok(Gomoku::new(rule, Board::Large)),
        _ => bail!("the boards of five in a row are standard (15×15) and large (20×20)"),
    }
}

fn is_play(word: &str) -> bool {
    matches!(
        word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.').as_bytes(),
        [b'a'..=b'z', b'0'..=b'9', ..]
    ) || word.contains('|')
}

/// Prints, for each diagram, the points that Renju forbids to Black.
pub fn fouls(diagram: &[String], out: &mut dyn Write) -> Result<()> {
    let is_skipped =
        |line: &str, is_first| line.trim().is_empty() || input::is_comment_or_title(line, is_first, is_play);
    input::answer_lines(diagram, is_skipped, out, |line| {
        let plain = plain_text(line);
        let (black, rest) = plain.split_once('|').context("it must be written as: black stones | white stones")?;
        let points = |text: &str| -> Result<Vec<Point>> {
            let words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
            words.map(|word| word.parse().with_context(|| format!("{word:.20} is not a point"))).collect()
        };
        let black = points(black)?;
        let white = points(rest.split('|').next().unwrap_or_default())?;
        let position = Position::set_up(Rule::Renju, Board::Standard, [&black, &white], Side::Black);
        let position = position.context("a stone cannot be placed")?;
        Ok(position.fouls().map(|(point, _)| point.to_string()).collect::<Vec<_>>().join(" "))
    })
}

impl CliGame for Gomoku {
    fn computer(strength: Strength, options: &SearchOptions) -> Box<dyn Opponent<Self>> {
        Box::new(options.apply_time(Computer::of(strength).with_threads(options.threads()), Computer::with_time))
    }

    fn other_player(player: &Player, options: &SearchOptions) -> Result<Box<dyn Opponent<Self>>> {
        player.external_engine(options, ExternalEngine::new)
    }

    fn under_opening_rule(&self, rule: OpeningRule) -> Result<Self> {
        Ok(Self::with_opening_rule(self.position().rule(), self.position().board(), rule))
    }

    fn read(&self, text: &str) -> Result<Self> {
        // Of two opening rules the later counts, so the position's own outranks the option.
        let heading = self.opening_rule().map(|rule| format!("{rule}\n")).unwrap_or_default();
        Ok(self.read_like(&(heading + text))?)
    }

    fn read_opening(&self, line: &str) -> Result<Self> {
        openings::from_offsets(self, line).unwrap_or_else(|| self.read(line))
    }

    /// An empty line is the empty board, and so is not skipped.
    fn is_skipped(&self, line: &str, is_first: bool) -> bool {
        let has_offsets = plain_text(line).split(',').filter(|field| field.trim().parse::<f32>().is_ok()).count() > 2;
        let has_a_word = line.split_whitespace().any(|word| word.len() > 2);
        let may_be_a_title = has_a_word
            && is_first
            && !has_offsets
            && openings::offsets(line).is_none()
            && line.parse::<Self>().is_err();
        input::is_comment_or_title(line, may_be_a_title, is_play)
    }

    fn position_text(&self) -> String {
        if self.extra_stones().is_none() && (self.has_other_stones() || self.as_start() != self.without_swap()) {
            // Stones that were set up, and passes, need the words of a whole move list.
            return self.write_position();
        }
        let handicap = self.extra_stones().map(|extra| format!("{extra} "));
        handicap.into_iter().chain(self.stones().iter().map(Point::to_string)).collect()
    }

    /// Under an opening rule the players make the opening themselves.
    fn openings(&self, wanted: usize, rng: &mut Rng) -> Vec<Self> {
        if self.opens_with_swap() { vec![self.clone()] } else { shiziqi_ai::openings::for_gomoku(self, wanted, rng) }
    }
}
