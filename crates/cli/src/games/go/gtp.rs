//! Go as a GTP engine. Either colour may move at any time, and the controller does the counting.

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use shiziqi_ai::go::{Computer, Ownership};
use shiziqi_ai::{Level, Opponent, Stop};
use shiziqi_rules::go::{Edit, Go, Komi, MAX_SIZE, Move, Point, Points, Position, Rules};
use shiziqi_rules::{Game, Side, TreeGame};

use crate::gtp::{Clocks, GtpGame, SYNTAX_ERROR, number, side};

pub struct Engine {
    computer: Computer,
    rng: Rng,
    /// The board before the first move, with any handicap stones.
    start: Go,
    played: Vec<(Side, Move)>,
    game: Go,
    clocks: Clocks,
}

impl GtpGame for Engine {
    const COMMANDS: &[&str] = &[
        "boardsize",
        "clear_board",
        "komi",
        "play",
        "genmove",
        "reg_genmove",
        "undo",
        "showboard",
        "fixed_handicap",
        "place_free_handicap",
        "set_free_handicap",
        "time_settings",
        "time_left",
        "final_score",
        "final_status_list",
    ];

    fn execute(&mut self, command: &str, arguments: &[&str]) -> Result<String> {
        let size = self.start.position().size();
        match (command, arguments) {
            ("boardsize", [size]) => {
                let size = u8::try_from(number(size)?).ok().filter(|size| (2..=MAX_SIZE).contains(size));
                self.begin(Position::empty(size.context("unacceptable size")?));
            }
            ("clear_board", []) => self.begin(Position::empty(size)),
            ("komi", [points]) => self.set_komi(points.parse().context(SYNTAX_ERROR)?)?,
            ("play", [colour, vertex]) => self.play(side(colour)?, read_move(vertex)?)?,
            ("genmove", [colour]) => return self.generate(side(colour)?),
            ("reg_genmove", [colour]) => {
                return Ok(self.computer.choose(&self.for_side(side(colour)?), 0, &Stop::new())?.to_string());
            }
            ("undo", []) => self.undo()?,
            ("showboard", []) => return Ok(self.diagram()),
            ("fixed_handicap", [stones]) => {
                let position =
                    u8::try_from(number(stones)?).ok().and_then(|stones| Position::with_handicap(size, stones));
                return self.set_handicap(position.context("invalid number of stones")?.occupied());
            }
            ("place_free_handicap", [stones]) => return self.place_free_handicap(number(stones)? as usize),
            ("set_free_handicap", vertices) => {
                let points = vertices.iter().map(|vertex| Ok(read_move(vertex)?.point()));
                let stones: Points = points.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
                ensure!(stones.len() == vertices.len(), "bad vertex list");
                self.set_handicap(stones)?;
            }
            ("time_settings", &[main, period, stones]) => self.clocks.set_up([main, period, stones])?,
            ("time_left", &[colour, time, stones]) => self.clocks.set_left([colour, time, stones])?,
            ("final_score", []) => return Ok(self.game.count(self.dead()).result()),
            ("final_status_list", [status]) => return self.list_stones(status),
            _ => bail!(SYNTAX_ERROR),
        }
        Ok(String::new())
    }
}

impl Engine {
    pub fn new(start: Go, computer: Computer, seed: u64) -> Self {
        Self {
            computer,
            rng: Rng::with_seed(seed),
            game: start.clone(),
            start,
            played: Vec::new(),
            clocks: Clocks::default(),
        }
    }

    fn begin(&mut self, position: Position) {
        let mut rules = self.start.rules();
        rules.handicap = position.occupied().len() as u16;
        self.start = Go::new(position, rules);
        self.game = self.start.clone();
        self.played.clear();
        self.clocks.restart();
    }

    /// The protocol lets no komi be refused, so one between two halves becomes the half that wins the same games.
    fn set_komi(&mut self, points: f32) -> Result<()> {
        let points = if points.fract() == 0.0 { points } else { points.floor() + 0.5 };
        let mut rules: Rules = self.start.rules();
        rules.komi = Komi::new(points.clamp(-361.0, 361.0)).context(SYNTAX_ERROR)?;
        self.start = self.start.clone().with_rules(rules);
        self.game = self.game.clone().with_rules(rules);
        Ok(())
    }

    fn set_handicap(&mut self, stones: Points) -> Result<String> {
        let empty = self.game.position();
        ensure!(empty.occupied().is_empty(), "board not empty");
        let position = empty.with(stones, Some(Side::Black)).with_turn(Side::White);
        ensure!(position.occupied() == stones && stones.len() > 1 && stones != empty.points(), "bad vertex list");
        self.begin(position);
        Ok(names(stones))
    }

    /// Takes the usual points, and then chooses any more, or fewer if it would sooner pass.
    fn place_free_handicap(&mut self, count: usize) -> Result<String> {
        let empty = self.game.position();
        ensure!(empty.occupied().is_empty(), "board not empty");
        ensure!((2..empty.points().len()).contains(&count), "invalid number of stones");
        let usual = (2..=count.min(9) as u8).rev().find_map(|stones| Position::with_handicap(empty.size(), stones));
        let mut stones = usual.map(|position| position.occupied()).unwrap_or_default();
        while stones.len() < count {
            let game = Go::new(empty.with(stones, Some(Side::Black)).with_turn(Side::Black), Rules::default());
            let chosen = Computer::new(Level::Medium).choose(&game, self.rng.u64(..), &Stop::new())?.point();
            let Some(point) = chosen.or(game.position().vacant().first().filter(|_| stones.len() < 2)) else { break };
            stones = stones | point.alone();
        }
        self.set_handicap(stones)
    }

    /// The game in play with `side` to move. To play on after two passes is to dispute the count.
    fn for_side(&self, side: Side) -> Go {
        let mut game = self.game.clone();
        if game.is_counting() {
            let nothing = Move::Propose(Points::default());
            for mv in [nothing, nothing, Move::Resume] {
                game.apply(mv).ok();
            }
        }
        game.follow(Move::Edit(Edit::Turn(side))).ok();
        game
    }

    fn play(&mut self, side: Side, mv: Move) -> Result<()> {
        let mut game = self.for_side(side);
        game.apply(mv).ok().context("illegal move")?;
        self.game = game;
        self.played.push((side, mv));
        Ok(())
    }

    fn undo(&mut self) -> Result<()> {
        self.played.pop().context("cannot undo")?;
        self.game = self.start.clone();
        std::mem::take(&mut self.played).into_iter().try_for_each(|(side, mv)| self.play(side, mv))
    }

    fn generate(&mut self, side: Side) -> Result<String> {
        let game = self.for_side(side);
        if game.outcome().is_some() {
            return Ok(Move::Pass.to_string());
        }
        match self.computer.choose_or_resign(&game, self.clocks.reading(side), self.rng.u64(..), &Stop::new())? {
            Some(mv) => self.play(side, mv).map(|()| mv.to_string()),
            None => Ok("resign".into()),
        }
    }

    fn dead(&self) -> Points {
        Ownership::of(&self.game, &Stop::new()).dead(&self.game)
    }

    /// Stones in seki are listed as alive, as the protocol allows.
    fn list_stones(&self, status: &str) -> Result<String> {
        let stones = match status {
            "dead" => self.dead(),
            "alive" => self.game.position().occupied() - self.dead(),
            "seki" => Points::default(),
            _ => bail!(SYNTAX_ERROR),
        };
        let chains = self.game.position().chains().filter(|chain| chain.meets(stones));
        Ok(chains.map(names).collect::<Vec<_>>().join("\n"))
    }

    fn diagram(&self) -> String {
        let position = self.game.position();
        let size = usize::from(position.size());
        let spaced =
            |marks: &mut dyn Iterator<Item = char>| marks.take(size).flat_map(|mark| [' ', mark]).collect::<String>();
        let text = position.to_string().replace('b', "X").replace('w', "O");
        let rows = text
            .split('/')
            .zip((1..=size).rev())
            .map(|(row, number)| format!("\n{number:2}{}", spaced(&mut row.chars())));
        format!("\n  {}{}\n{} to move", spaced(&mut Point::letters()), rows.collect::<String>(), position.turn())
    }
}

fn read_move(vertex: &str) -> Result<Move> {
    vertex.parse().ok().filter(|mv: &Move| mv.is_play()).context(SYNTAX_ERROR)
}

fn names(points: Points) -> String {
    points.to_string().replace(',', " ")
}
