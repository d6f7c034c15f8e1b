//! The first two stages of a hint: a move's idea, and the stones that show it.

use shiziqi_ai::gomoku::ideas::{MoveIdea, PuzzleIdea};
use shiziqi_rules::Spot;
use shiziqi_rules::gomoku::{Action, Gomoku, Point, Stage};

pub fn idea_key(game: &Gomoku, action: Action) -> &'static str {
    if game.stage() == Stage::Laying {
        return "five-hint-laying";
    }
    let (Stage::Play, Action::Place(point)) = (game.stage(), action) else { return "five-hint-opening" };
    let Some((idea, _)) = MoveIdea::of(game.position(), point) else { return "five-hint-other" };
    match idea {
        MoveIdea::Five => "five-hint-five",
        MoveIdea::BlockFour => "five-hint-block-four",
        MoveIdea::OpenFour => "five-hint-open-four",
        MoveIdea::DoubleFour => "five-hint-double-four",
        MoveIdea::ForceFoul => "five-hint-force-foul",
        MoveIdea::FourThree => "five-hint-four-three",
        MoveIdea::RunOfFours => "five-hint-fours",
        MoveIdea::BlockThree => "five-hint-block-three",
        MoveIdea::DoubleThree => "five-hint-double-three",
        MoveIdea::Four => "five-hint-four",
        MoveIdea::StopFork => "five-hint-stop-fork",
        MoveIdea::OpenThree => "five-hint-open-three",
        MoveIdea::Hinder => "five-hint-hinder",
        MoveIdea::Build => "five-hint-build",
    }
}

pub fn spots(game: &Gomoku, action: Action) -> Vec<Spot> {
    let (Stage::Play, Action::Place(point)) = (game.stage(), action) else { return Vec::new() };
    MoveIdea::of(game.position(), point).map(|(_, stones)| spots_of(&stones)).unwrap_or_default()
}

pub fn spots_of(stones: &[Point]) -> Vec<Spot> {
    stones.iter().map(|stone| [stone.column(), stone.row()]).collect()
}

/// The keys of an idea's name, and of the first hint in a puzzle that has it.
pub fn puzzle_keys(idea: PuzzleIdea) -> [&'static str; 2] {
    match idea {
        PuzzleIdea::Five => ["five-idea-five", "five-hint-five"],
        PuzzleIdea::OpenFour => ["five-idea-open-four", "five-hint-open-four"],
        PuzzleIdea::DoubleFour => ["five-idea-double-four", "five-hint-double-four"],
        PuzzleIdea::FourThree => ["five-idea-four-three", "five-hint-four-three"],
        PuzzleIdea::DoubleThree => ["five-idea-double-three", "five-hint-double-three"],
        PuzzleIdea::Fours => ["five-idea-fours", "five-hint-fours"],
        PuzzleIdea::Threats => ["five-idea-threats", "five-hint-threats"],
        PuzzleIdea::Quiet => ["five-idea-quiet", "five-hint-quiet"],
        PuzzleIdea::AvoidFoul => ["five-idea-avoid-foul", "five-hint-avoid-foul"],
        PuzzleIdea::ForceFoul => ["five-idea-force-foul", "five-hint-force-foul"],
        PuzzleIdea::BlockFour => ["five-idea-block-four", "five-hint-block-four"],
        PuzzleIdea::BlockThree => ["five-idea-block-three", "five-hint-block-three"],
        PuzzleIdea::StopFork => ["five-idea-stop-fork", "five-hint-stop-fork"],
    }
}
