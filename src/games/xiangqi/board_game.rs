//! Xiangqi's opponents, sounds and search.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use shiziqi_ai::xiangqi::{Computer, Estimate, ExternalEngine};
use shiziqi_ai::{Level, Opponent};
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Move, Xiangqi};

use super::board::View;
use super::options::Options;
use super::preferences::Preferences;
use crate::screens::board::analysis::{Analysable, Analysis, Search, all_cores};
use crate::screens::board::{BoardGame, ENGINE_TIME, ExternalAnalyst, ExternalOpponent};
use crate::services::{Services, Sound};
use crate::widgets::SideColour;

impl BoardGame for Xiangqi {
    type Options = Options;
    type View = View;

    const COLOURS: [SideColour; 2] = [SideColour::RED, SideColour::BLACK];

    fn computer(level: Level) -> Arc<dyn Opponent<Self>> {
        Arc::new(Computer::new(level).with_threads(all_cores()))
    }

    fn sound(&self, _: Move) -> Sound {
        match self.last_capture() {
            _ if self.position().is_in_check() => Sound::Check,
            Some(_) => Sound::Capture,
            None => Sound::Move,
        }
    }
}

impl Analysable for Xiangqi {
    fn search() -> Search<Self> {
        let master = Computer::new(Level::Master).with_threads(all_cores());
        Arc::new(move |game, purpose, stop, report| {
            let master = master.clone().with_time(purpose.time());
            let mut report = |estimate| report(analysis(estimate));
            if let Some(last) = master.analyse(game, &game.actions(), stop, &mut report) {
                report(last);
            }
        })
    }

    fn without_history(&self) -> Self {
        Self::new(*self.position())
    }
}

impl ExternalOpponent for Xiangqi {
    const ENGINE_KIND: &'static str = "kind-xiangqi-engine";

    fn external_opponent(program: &Path) -> Arc<dyn Opponent<Self>> {
        Arc::new(ExternalEngine::new(program, [""; 0], ENGINE_TIME))
    }
}

impl ExternalAnalyst for Xiangqi {
    fn analyst(services: &Services) -> Option<PathBuf> {
        Preferences::of(services).analyst
    }

    fn set_analyst(program: Option<PathBuf>, services: &mut Services) {
        services.game_settings.update(|preferences: &mut Preferences| preferences.analyst = program);
    }

    fn external_search(program: &Path) -> Search<Self> {
        let engine = ExternalEngine::new(program, [""; 0], ENGINE_TIME);
        Arc::new(move |game, purpose, stop, report| {
            let mut has_reported = false;
            let chosen = engine.analyse(game, purpose.time(), stop, &mut |estimate| {
                has_reported = true;
                report(analysis(estimate));
            });
            // A move from the engine's book, or a forced one, comes with no opinion.
            if !has_reported && let Ok(mv) = chosen {
                report(Analysis::bare(mv));
            }
        })
    }
}

fn analysis(Estimate { best, line, prospect, depth, .. }: Estimate) -> Analysis<Xiangqi> {
    Analysis::estimated(best, line, prospect, depth)
}
