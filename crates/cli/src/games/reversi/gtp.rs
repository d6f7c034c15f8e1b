//! Reversi as a GTP engine. A forced pass may be sent or left out.

use std::cmp::Ordering;

use anyhow::{Context, Result, anyhow, bail, ensure};
use fastrand::Rng;
use shiziqi_ai::reversi::Computer;
use shiziqi_ai::{Opponent, Stop};
use shiziqi_rules::reversi::{Move, Reversi};
use shiziqi_rules::{Game, Side};

use crate::gtp::{Clocks, GtpGame, SYNTAX_ERROR, number, side};

pub struct Engine {
    computer: Computer,
    rng: Rng,
    game: Reversi,
    /// The game before each `play` and `genmove`.
    earlier: Vec<Reversi>,
    clocks: Clocks,
}

impl GtpGame for Engine {
    const COMMANDS: &[&str] = &[
        "boardsize",
        "clear_board",
        "komi",
        "play",
        "genmove",
        "undo",
        "showboard",
        "final_score",
        "time_settings",
        "time_left",
    ];

    fn execute(&mut self, command: &str, arguments: &[&str]) -> Result<String> {
        match (command, arguments) {
            ("boardsize", [size]) => {
                ensure!(number(size)? == 8, "unacceptable size");
                self.clear();
            }
            ("clear_board", []) => self.clear(),
            // Reversi has no komi, but controllers send one anyway.
            ("komi", [komi]) => _ = komi.parse::<f32>().context(SYNTAX_ERROR)?,
            ("play", [colour, mv]) => self.play(side(colour)?, mv.parse().context(SYNTAX_ERROR)?)?,
            ("genmove", [colour]) => return self.generate(side(colour)?),
            ("undo", []) => self.game = self.earlier.pop().context("cannot undo")?,
            ("showboard", []) => return Ok(self.diagram()),
            ("final_score", []) => return self.final_score(),
            ("time_settings", &[main, period, stones]) => self.clocks.set_up([main, period, stones])?,
            ("time_left", &[colour, time, stones]) => self.clocks.set_left([colour, time, stones])?,
            _ => bail!(SYNTAX_ERROR),
        }
        Ok(String::new())
    }
}

impl Engine {
    pub fn new(computer: Computer, seed: u64) -> Self {
        let game = Reversi::default();
        Self { computer, rng: Rng::with_seed(seed), game, earlier: Vec::new(), clocks: Clocks::default() }
    }

    fn clear(&mut self) {
        self.game = Reversi::default();
        self.earlier.clear();
        self.clocks.restart();
    }

    /// The game with `side` to move, after the other's pass if that is due.
    fn for_side(&self, side: Side) -> Option<Reversi> {
        let mut game = self.game;
        (game.turn() == side || game.apply(Move::Pass).is_ok()).then_some(game)
    }

    fn has_no_move(&self, side: Side) -> bool {
        let position = self.game.position();
        if position.turn() == side { position } else { position.passed() }.moves().is_empty()
    }

    fn play(&mut self, side: Side, mv: Move) -> Result<()> {
        let mut game = self.for_side(side);
        let played = game.as_mut().and_then(|game| game.apply(mv).ok().map(|()| *game));
        // A pass by a side with no move is harmless at any time, as after the end of the game.
        let next =
            played.or((mv == Move::Pass && self.has_no_move(side)).then_some(self.game)).context("illegal move")?;
        self.earlier.push(std::mem::replace(&mut self.game, next));
        Ok(())
    }

    fn generate(&mut self, side: Side) -> Result<String> {
        let mv = if self.has_no_move(side) {
            Move::Pass
        } else {
            let game = self.for_side(side).ok_or_else(|| anyhow!("it is {}'s turn", !side))?;
            match self.clocks.reading(side) {
                Some(clock) => self.computer.choose_with_clock(&game, clock, self.rng.u64(..), &Stop::new())?,
                None => self.computer.choose(&game, self.rng.u64(..), &Stop::new())?,
            }
        };
        self.play(side, mv)?;
        Ok(mv.square().map_or(mv.to_string(), |square| square.to_string().to_uppercase()))
    }

    fn diagram(&self) -> String {
        let text = self.game.to_string();
        let row = |row: usize| format!("\n{} {}", row + 1, &text[8 * row..8 * row + 8]);
        format!("\n  ABCDEFGH{}\n{} to move", (0..8).map(row).collect::<String>(), self.game.turn())
    }

    fn final_score(&self) -> Result<String> {
        ensure!(self.game.outcome().is_some(), "cannot score");
        let [black, white] = Side::ALL.map(|side| self.game.position().score(side));
        Ok(match black.cmp(&white) {
            Ordering::Greater => format!("B+{}", black - white),
            Ordering::Equal => "0".into(),
            Ordering::Less => format!("W+{}", white - black),
        })
    }
}
