//! The search behind hints, studies and reviews: our own, or an outside engine's.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use shiziqi_ai::gomoku::{Computer, Estimate, ExternalEngine};
use shiziqi_ai::{Level, Opponent, Stop};
use shiziqi_play::Stored;
use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Gomoku, Point, Stage};

use super::forced_win;
use crate::screens::board::analysis::{Analysable, Analysis, Line, Purpose, Search, WinFinder, Worth, all_cores};
use crate::screens::board::{ENGINE_TIME, ExternalAnalyst};
use crate::services::{GameSettings, Services};

/// The outside engine that analyses.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Analyst {
    program: Option<PathBuf>,
}

impl Stored for Analyst {
    const VERSION: u32 = 1;
}

impl GameSettings for Analyst {
    const NAME: &'static str = "gomoku-analyst";
}

impl Analysable for Gomoku {
    const WIN_FINDER: Option<WinFinder<Self>> = Some(forced_win::find);

    fn search() -> Search<Self> {
        let master = Computer::new(Level::Master).with_threads(all_cores());
        Arc::new(move |game, purpose, stop, report| search(&master, game, purpose, stop, report))
    }

    fn without_history(&self) -> Self {
        self.as_start()
    }
}

impl ExternalAnalyst for Gomoku {
    fn analyst(services: &Services) -> Option<PathBuf> {
        services.game_settings.get::<Analyst>().program
    }

    fn set_analyst(program: Option<PathBuf>, services: &mut Services) {
        services.game_settings.set(Analyst { program });
    }

    fn external_search(program: &Path, arguments: Vec<String>) -> Search<Self> {
        search_with(ExternalEngine::new(program, arguments, ENGINE_TIME))
    }
}

fn search(master: &Computer, game: &Gomoku, purpose: Purpose, stop: &Stop, report: &mut dyn FnMut(Analysis<Gomoku>)) {
    let master = master.clone().with_time(purpose.time());
    if let (Purpose::Study { lines }, Stage::Play) = (purpose, game.stage()) {
        return master
            .analyse_lines(game.position(), game.stones(), lines, stop, &mut |lines| report_lines(lines, report));
    }
    // In an opening with a swap, the stone that the search would play may not be the thing to do.
    let decision = if game.stage() == Stage::Play { None } else { master.choose(game, 0, stop).ok() };
    let best = master.analyse(game.position(), game.stones(), stop, &mut |_| ()).map(line);
    let best = best.map(|line| Line { moves: decision.map_or(line.moves, |action| vec![action]), ..line });
    Analysis::of_lines(best).into_iter().for_each(report);
}

fn search_with(engine: ExternalEngine) -> Search<Gomoku> {
    let master = Computer::new(Level::Master);
    Arc::new(move |game, purpose, stop, report| {
        // An engine is not asked about the stages of an opening rule.
        if game.stage() != Stage::Play {
            return search(&master, game, purpose, stop, report);
        }
        let count = if let Purpose::Study { lines } = purpose { lines } else { 1 };
        let mut last = Vec::new();
        let chosen = engine.analyse_lines(game, count, purpose.time(), stop, &mut |lines| {
            // Only a study shows the search as it goes. A hint or a review waits for the engine's choice.
            if matches!(purpose, Purpose::Study { .. }) {
                report_lines(lines.clone(), report);
            }
            last = lines;
        });
        let Ok(point) = chosen else { return };
        let lines = if last.is_empty() {
            vec![valued(point, game, &master, stop)]
        } else {
            last.into_iter().map(line).collect()
        };
        Analysis::of_lines(lines).into_iter().for_each(report);
    })
}

/// Our own search values a move from an engine's book, or from an engine that prints no score.
fn valued(point: Point, game: &Gomoku, master: &Computer, stop: &Stop) -> Line<Action> {
    use shiziqi_ai::Evaluation::{Chance, Loss, Win};

    let action = Action::Place(point);
    let mut after = game.clone();
    after.apply(action).ok();
    if let Some(outcome) = after.outcome() {
        let evaluation =
            outcome.winner.map_or(Chance(0.5), |winner| if winner == game.turn() { Win(1) } else { Loss(1) });
        return Line::estimated(vec![action], evaluation, 1);
    }
    let answer =
        master.clone().with_time(Purpose::Review.time()).analyse(after.position(), after.stones(), stop, &mut |_| ());
    let Some(answer) = answer else { return Line::bare(action) };
    let evaluation = match answer.prospect {
        Win(moves) => Loss(moves),
        Loss(moves) => Win(moves + 1),
        Chance(share) => Chance(1.0 - share),
    };
    let worth = Worth::Estimated { evaluation, depth: answer.depth };
    Line { moves: [vec![action], line(answer).moves].concat(), worth }
}

fn line(Estimate { line, prospect, depth, .. }: Estimate) -> Line<Action> {
    Line::estimated(line.into_iter().map(Action::Place).collect(), prospect, depth)
}

fn report_lines(estimates: Vec<Estimate>, report: &mut dyn FnMut(Analysis<Gomoku>)) {
    Analysis::of_lines(estimates.into_iter().map(line)).into_iter().for_each(report);
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use shiziqi_ai::Evaluation;
    use shiziqi_rules::Notation;

    use super::*;

    /// The last analysis of a game by an engine that prints no score, and always plays h8.
    fn analysis(moves: &str) -> Option<Analysis<Gomoku>> {
        let script = "while read -r o _; do case $o in START*) echo OK;; DONE*|BEGIN*) echo 7,7;; esac; done";
        let parsed = Gomoku::read_list(moves).unwrap().remove(0);
        let game = shiziqi_play::Record::imported(parsed).game().clone();
        let mut last = None;
        let search = search_with(ExternalEngine::new("sh", ["-c", script], ENGINE_TIME));
        search(&game, Purpose::Study { lines: 3 }, &Stop::new(), &mut |analysis| last = Some(analysis));
        last
    }

    #[test]
    fn a_move_with_no_score_is_valued_by_our_own_search() {
        for (moves, evaluation) in [
            ("d8 a1 e8 a3 f8 a5 g8 a7", Evaluation::Win(1)),
            ("e8 a1 f8 a3 g8 a5", Evaluation::Win(2)),
            ("o1 a1 o3 a2 o5 a3 o7 a4", Evaluation::Loss(1)),
        ] {
            let analysis = analysis(moves).unwrap();
            assert_eq!(analysis.best.to_string(), "h8");
            assert!(
                matches!(analysis.worth(), Worth::Estimated { evaluation: found, .. } if found == evaluation),
                "{moves}"
            );
        }
    }

    #[test]
    fn an_illegal_move_gives_no_analysis() {
        assert!(analysis("h8 a1").is_none());
    }
}
