//! Go's lessons and puzzles. Each task is about the marked stones: to capture them, to kill them, or to make them live.

#[cfg(test)]
mod claims;
#[cfg(test)]
mod tests;

use shiziqi_ai::Stop;
use shiziqi_ai::go::problems::{Capture, Life};
use shiziqi_rules::go::{Go, Move, Point};
use shiziqi_rules::{Game, Spot};

use crate::screens::board::course::{Aim, GainTexts, HasCourse, Idea};

impl HasCourse for Go {
    const LESSONS: &'static str = include_str!("../../../../assets/lessons/go.ron");
    const PUZZLES: &'static str = include_str!("../../../../assets/puzzles/go.txt");
    const TASK: &'static str = "go-task-capture";

    fn ideas() -> Vec<Idea> {
        let ideas = [
            ("take", "go-idea-take", "go-hint-take"),
            ("chase", "go-idea-chase", "go-hint-chase"),
            ("double", "go-idea-double", "go-hint-double"),
            ("ladder", "go-idea-ladder", "go-hint-ladder"),
            ("net", "go-idea-net", "go-hint-net"),
            ("snapback", "go-idea-snapback", "go-hint-snapback"),
            ("live", "go-idea-live", "go-hint-live"),
            ("kill", "go-idea-kill", "go-hint-kill"),
        ];
        ideas.map(|(tag, name, hint)| Idea { tag, name, hint }).into()
    }

    fn spot_named(name: &str) -> Option<Spot> {
        Point::named(name).map(Point::spot)
    }

    fn winning_move(&self, aim: Aim<Self>, moves: u8, _: &Stop) -> Option<Move> {
        let Aim::Gain(start) = aim else { return None };
        match Life::new(start) {
            Some(mut life) => life.best(self).map(Move::Place),
            None => Capture::new(start).quickest(self, moves).map(|(point, _)| Move::Place(point)),
        }
    }

    fn defence(&self, aim: Aim<Self>, moves: u8, _: &Stop) -> Option<(Move, bool)> {
        let Aim::Gain(start) = aim else { return None };
        Some(Life::new(start).map_or_else(|| Capture::new(start).defence(self, moves), |mut life| life.defence(self)))
    }

    fn gains(&self, mv: Move, start: &Self) -> bool {
        let mut after = self.clone();
        after.apply(mv).is_ok()
            && Life::new(start)
                .map_or_else(|| Capture::new(start).is_done(after.position()), |mut life| life.is_done(&after))
    }

    fn gain_texts(&self) -> GainTexts {
        let [headline, task, too_late, escape] = match Life::new(self) {
            None => ["go-goal-capture", "go-task-capture", "go-escape-now", "go-escape"],
            Some(_) if self.marked().meets(self.position().stones(self.turn())) => {
                ["go-goal-live", "go-task-live", "go-dies", "go-dies"]
            }
            Some(_) => ["go-goal-kill", "go-task-kill", "go-lives", "go-lives"],
        };
        GainTexts { headline, task, too_late, escape }
    }
}
