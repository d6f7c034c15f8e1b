//! Advice on one position, worked out in the background.

use shiziqi_ai::shiziqi::{Analysis, Computer, Perfect, TableError};
use shiziqi_ai::{Level, Stop};
use shiziqi_play::{Task, Wake};
use shiziqi_rules::shiziqi::{Move, Shiziqi, Value};

use super::tablebase::Tables;
use crate::services::Translator;

pub struct Advice {
    /// `None` if the game is over.
    pub best: Option<Move>,
    /// `None` while there is no table: `best` is then the search's estimate.
    pub analysis: Option<Analysis>,
}

#[derive(Default)]
pub struct Coach {
    /// The game that was last asked about, and whether there was a table then.
    asked: Option<(Shiziqi, bool)>,
    task: Option<Task<Result<Advice, TableError>>>,
    advice: Option<Advice>,
}

impl Coach {
    /// Sets to work on `game`, unless it already has. Without a table it gives an estimate only if `or_estimate`.
    pub fn consult(&mut self, game: &Shiziqi, or_estimate: bool, tables: &mut Tables, wake: &Wake) {
        let board = game.position().board();
        // A child's first hint should not be covered by a question about disk space.
        let table = if or_estimate { tables.table_if_built(board) } else { tables.table(board) };
        if table.is_none() && !or_estimate {
            return self.rest();
        }
        if self.asked.as_ref().is_none_or(|(asked, had_table)| asked != game || *had_table != table.is_some()) {
            let game = game.clone();
            (self.asked, self.advice) = (Some((game.clone(), table.is_some())), None);
            self.task = Some(Task::start(wake, move |stop| match table {
                Some(table) => {
                    let analysis = table.analyse(&game, stop)?;
                    Ok(Advice { best: Perfect::new(table).pick(&game, &analysis, 0, stop)?, analysis: Some(analysis) })
                }
                None => Ok(estimate(&game, stop)),
            }));
        }
        match self.task.as_mut().and_then(Task::take) {
            Some(Ok(advice)) => (self.task, self.advice) = (None, Some(advice)),
            Some(Err(_)) => {
                self.rest();
                tables.report_damage(board);
            }
            None => {}
        }
    }

    /// Drops its work and its advice.
    pub fn rest(&mut self) {
        *self = Self::default();
    }

    pub fn is_working(&self) -> bool {
        self.task.is_some()
    }

    /// Whether an analysis, and not only an estimate, is on its way.
    pub fn is_analysing(&self) -> bool {
        self.is_working() && matches!(self.asked, Some((_, true)))
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.advice()?.analysis.as_ref()
    }
}

fn estimate(game: &Shiziqi, stop: &Stop) -> Advice {
    Advice { best: Computer::new(Level::Master).think(game, 0, stop).map(|estimate| estimate.best), analysis: None }
}

impl Advice {
    /// One plain sentence about the best move.
    pub fn hint(&self, translator: &Translator) -> String {
        let Some(analysis) = &self.analysis else { return translator.text("hint-estimate") };
        let key = match analysis.value {
            Value::Win(_) => "hint-win",
            Value::Draw if analysis.best_moves().count() == 1 => "hint-only",
            Value::Draw => "hint-draw",
            Value::Loss(_) => "hint-loss",
        };
        hedged(
            translator.format(key, [("moves", analysis.value.own_moves().unwrap_or(0).into())]),
            analysis,
            translator,
        )
    }
}

/// A sentence drawn from `analysis`, marked as an estimate if that is all that it is.
pub fn hedged(sentence: String, analysis: &Analysis, translator: &Translator) -> String {
    if analysis.exact { sentence } else { translator.format("estimated", [("sentence", sentence.into())]) }
}
