//! Xiangqi's opponents, sounds and search.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use shiziqi_ai::xiangqi::{Computer, Estimate, ExternalEngine};
use shiziqi_ai::{Ladder, Level, Opponent, Strength};
use shiziqi_rules::xiangqi::{Move, Point, Xiangqi};
use shiziqi_rules::{Game, TreeGame};

use super::board::View;
use super::hints;
use super::options::Options;
use super::preferences::Preferences;
use crate::screens::board::analysis::{Analysable, Analysis, Line, Purpose, Search, all_cores};
use crate::screens::board::{BoardGame, ENGINE_TIME, ExternalAnalyst, ExternalOpponent, FileFormats};
use crate::services::{Services, Sound};
use crate::widgets::SideColour;

impl BoardGame for Xiangqi {
    type Options = Options;
    type View = View;

    const COLOURS: [SideColour; 2] = [SideColour::RED, SideColour::BLACK];
    const OPENING_PLIES: usize = 30;
    const PONDERS: bool = true;
    const LADDER: Ladder = shiziqi_ai::xiangqi::LADDER;

    fn computer(strength: Strength) -> Arc<dyn Opponent<Self>> {
        Arc::new(Computer::of(strength).with_threads(all_cores()))
    }

    fn is_blank(&self) -> bool {
        Point::all().all(|point| self.position().piece_at(point).is_none())
    }

    fn sound(&self, _: Move) -> Sound {
        match self.last_capture() {
            _ if self.flaw().is_none() && self.position().is_in_check() => Sound::Check,
            Some(_) => Sound::Capture,
            None => Sound::Move,
        }
    }

    fn hint_idea(&self, mv: Move) -> &'static str {
        hints::idea(self, mv)
    }
}

impl FileFormats for Xiangqi {
    const COPIED_FORMATS: &'static [&'static str] = &["ubb"];
}

impl Analysable for Xiangqi {
    fn search() -> Search<Self> {
        let master = Computer::new(Level::Master).with_threads(all_cores());
        Arc::new(move |game, purpose, stop, report| {
            let master = master.clone().with_time(purpose.time());
            match purpose {
                Purpose::Study { lines } => {
                    master.analyse_lines(game, lines, stop, &mut |lines| report_lines(lines, report))
                }
                _ => report_lines(master.analyse(game, &game.actions(), stop, &mut |_| ()), report),
            }
        })
    }

    fn without_history(&self) -> Self {
        Self::new(*self.position())
    }
}

impl ExternalOpponent for Xiangqi {
    const ENGINE_KIND: &'static str = "kind-xiangqi-engine";

    fn external_opponent(program: &Path, arguments: Vec<String>) -> Arc<dyn Opponent<Self>> {
        Arc::new(ExternalEngine::new(program, arguments, ENGINE_TIME))
    }
}

impl ExternalAnalyst for Xiangqi {
    fn analyst(services: &Services) -> Option<PathBuf> {
        Preferences::of(services).analyst
    }

    fn set_analyst(program: Option<PathBuf>, services: &mut Services) {
        services.game_settings.update(|preferences: &mut Preferences| preferences.analyst = program);
    }

    fn external_search(program: &Path, arguments: Vec<String>) -> Search<Self> {
        search_with(ExternalEngine::new(program, arguments, ENGINE_TIME))
    }
}

fn search_with(engine: ExternalEngine) -> Search<Xiangqi> {
    let master = Computer::new(Level::Master).with_time(Purpose::Review.time());
    Arc::new(move |game, purpose, stop, report| {
        let mut last = Vec::new();
        let chosen = match purpose {
            // Only a study shows the search as it goes. A hint or a review waits for the engine's choice.
            Purpose::Study { lines } => engine.analyse_lines(game, lines, purpose.time(), stop, &mut |lines| {
                report_lines(lines.clone(), report);
                last = lines;
            }),
            _ => engine.analyse(game, purpose.time(), stop, &mut |estimate| last = vec![estimate]),
        };
        let Ok(mv) = chosen else { return };
        if last.is_empty() {
            // A move from the engine's book, or from an engine that prints no score, is valued by our own search.
            last.extend(master.analyse(game, &[mv], stop, &mut |_| ()));
        }
        if let Some(analysis) = analysis(last).or_else(|| Analysis::of_lines([Line::bare(mv)])) {
            report(analysis);
        }
    })
}

fn analysis(estimates: impl IntoIterator<Item = Estimate>) -> Option<Analysis<Xiangqi>> {
    Analysis::of_lines(estimates.into_iter().map(|found| Line::estimated(found.line, found.prospect, found.depth)))
}

fn report_lines(estimates: impl IntoIterator<Item = Estimate>, report: &mut dyn FnMut(Analysis<Xiangqi>)) {
    analysis(estimates).into_iter().for_each(report);
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use shiziqi_ai::Stop;

    use super::*;
    use crate::screens::board::analysis::Worth;

    /// What is reported for a hint, where Red is a chariot up, by an engine that answers `go` with these commands.
    fn hints(go: &str) -> Vec<Analysis<Xiangqi>> {
        let script = format!(
            "while read -r o _; do case $o in ucci) echo ucciok;; isready) echo readyok;; go) {go};; esac; done"
        );
        let search = search_with(ExternalEngine::new("sh", ["-c", &script], ENGINE_TIME));
        let game = "1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w".parse().unwrap();
        let mut reported = Vec::new();
        search(&game, Purpose::Hint, &Stop::new(), &mut |analysis| reported.push(analysis));
        reported
    }

    #[test]
    fn a_hint_is_the_engines_bestmove_with_a_value_even_if_it_prints_none() {
        for info in ["echo info depth 5 score 200 pv b0c2", "echo info depth 0 score -70 pv b0c2", ":"] {
            let [hint] = &hints(&format!("{info}; echo bestmove i3i4"))[..] else { panic!("{info}") };
            assert_eq!([hint.best, hint.lines[0].moves[0]].map(|mv| mv.to_string()), ["i3i4"; 2], "{info}");
            assert!(
                matches!(hint.worth(), Worth::Estimated { evaluation, depth: 1.. } if evaluation.share() > 0.7),
                "{info}"
            );
        }
    }

    #[test]
    fn an_engine_that_crashes_before_its_choice_gives_no_hint() {
        assert!(hints("echo info depth 5 score 200 pv b0c2; exit").is_empty());
    }
}
