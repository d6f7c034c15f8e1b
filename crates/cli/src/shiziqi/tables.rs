//! The solver's tables, built when they are first needed and rebuilt when they are found damaged.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use shiziqi_ai::shiziqi::{Perfect, Table, TableError};
use shiziqi_ai::{NoChoice, Opponent, Stop};
use shiziqi_play::Folders;
use shiziqi_rules::shiziqi::{Board, Move, Shiziqi, Side};

pub struct Tables {
    folder: PathBuf,
    open: Mutex<Vec<Arc<Table>>>,
}

impl Tables {
    pub fn new() -> Self {
        Self { folder: Folders::find().data().into(), open: Mutex::default() }
    }

    /// Checks the whole table, and builds it if it is missing or damaged.
    pub fn build(&self, board: Board) -> Result<Table> {
        let (size, live) = (board.size(), std::io::stderr().is_terminal());
        let announced = std::sync::Once::new();
        let table = Table::build(&self.folder, board, &Stop::new(), &|part| {
            announced.call_once(|| eprintln!("solving the {size}×{size} board into {}", self.folder.display()));
            if live {
                eprint!("{:3.0}%\r", 100.0 * part);
            }
        });
        table.with_context(|| format!("cannot build the table in {}", self.folder.display()))
    }

    /// The line for a game's position: the position, its value, and each move's value.
    pub fn analyse(&self, game: &Shiziqi) -> Result<String> {
        let analysis = self.consult(game, |table| table.analyse(game, &Stop::new()))?;
        if !analysis.exact {
            eprintln!("warning: this game has too many repetitions to follow, so its wins and losses are estimates");
        }
        let moves: Vec<_> =
            analysis.moves.iter().map(|(step, value)| format!("{step}={value}").replace(' ', "")).collect();
        Ok(format!("{}\t{}\t{}", game.position(), analysis.value, moves.join(" ")))
    }

    fn consult<T>(&self, game: &Shiziqi, ask: impl Fn(&Arc<Table>) -> Result<T, TableError>) -> Result<T> {
        let (board, mut open) = (game.position().board(), self.open.lock().unwrap_or_else(PoisonError::into_inner));
        if open.iter().all(|table| table.board() != board) {
            open.extend(Table::open(&self.folder, board).map(Arc::new));
        }
        if let Some(Ok(answer)) = open.iter().find(|table| table.board() == board).map(&ask) {
            return Ok(answer);
        }
        open.retain(|table| table.board() != board);
        let table = Arc::new(self.build(board)?);
        open.push(table.clone());
        Ok(ask(&table)?)
    }
}

/// Perfect, on either board.
impl Opponent<Shiziqi> for Tables {
    fn choose(&self, game: &Shiziqi, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        let best = self.consult(game, |table| Perfect::new(table.clone()).best(game, seed, stop));
        best.map_err(|cause| NoChoice::Failed(cause.into()))?.ok_or(NoChoice::GameOver)
    }

    fn accepts_draw(&self, game: &Shiziqi, seat: Side, stop: &Stop) -> bool {
        self.consult(game, |table| Ok(Perfect::new(table.clone()).accepts_draw(game, seat, stop))).unwrap_or(false)
    }
}
