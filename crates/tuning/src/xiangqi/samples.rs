//! Turns a self-play game into samples: its quiet positions, each with a target.

use anyhow::Result;
use shiziqi_ai::xiangqi::tuning::{Features, MAX_PHASE, NO_FEATURE, SCORE_SCALE, fade, scale_index};
use shiziqi_rules::xiangqi::{Colour, Position, Xiangqi};

use super::games::unpack;
use crate::games::{GameRecord, RecordedMove};
use crate::math::sigmoid;

/// TD(λ) in a small ending. A search cannot see that a lead there is only a draw, so the result must teach it.
const LAMBDA_IN_AN_ENDING: f32 = 0.96;
/// How much of a target comes straight from the game's result.
const RESULT_WEIGHT: f32 = 0.1;

/// A position's features, without the empty slots.
pub struct PackedFeatures {
    /// The mover's, and from `others` on the other side's.
    all: Box<[u16]>,
    others: u8,
}

impl PackedFeatures {
    pub fn new(found: &Features, mover: Colour) -> Self {
        let [own, other] =
            [mover, !mover].map(|colour| found.slots[colour as usize].into_iter().filter(|&slot| slot != NO_FEATURE));
        Self { others: own.clone().count() as u8, all: own.chain(other).collect() }
    }

    /// The mover's features, then the other side's.
    pub fn sides(&self) -> [&[u16]; 2] {
        self.all.split_at(self.others.into()).into()
    }
}

pub struct Sample {
    pub features: PackedFeatures,
    /// The factor that applies if the mover leads, and if the other side does.
    pub scales: [Option<u16>; 2],
    /// From 0 in the ending to 1 in the opening.
    pub phase: f32,
    /// The part of the score that is left after the plies with no capture.
    pub fade: f32,
    /// The share of the points that the mover may expect.
    pub target: f32,
}

impl Sample {
    fn new(position: &Position, quiet_plies: u32, target: f32) -> Self {
        let sides = [position.turn(), !position.turn()];
        let mut found = Features::NONE;
        found.find(position);
        Self {
            features: PackedFeatures::new(&found, position.turn()),
            scales: sides.map(|leader| scale_index(position, leader).map(|index| index as u16)),
            phase: found.phase as f32 / MAX_PHASE as f32,
            fade: fade(quiet_plies) as f32 / fade(0) as f32,
            target,
        }
    }
}

/// Each position of a game, with the plies since a capture, and what its search found.
pub fn replay(game: &GameRecord) -> Result<Vec<(Position, u32, &RecordedMove)>> {
    let start: Xiangqi = game.start.parse()?;
    let mut position = *start.position();
    let mut quiet_plies = start.quiet_plies();
    let mut searched = Vec::new();
    for recorded in &game.moves {
        let played = unpack(recorded.played)?;
        position.check(played)?;
        searched.push((position, quiet_plies, recorded));
        quiet_plies = if position.kind_at(played.to).is_some() { 0 } else { quiet_plies + 1 };
        position = position.after(played);
    }
    Ok(searched)
}

/// `lambda` is how much of a position's target comes from the positions after it, and not from its own search.
pub fn from_game(game: &GameRecord, lambda: f32) -> Result<Vec<Sample>> {
    let mut red_result = f32::from(game.first_seats_points) / 2.0;
    let mut red_share = red_result;
    let mut samples = Vec::new();
    for (position, quiet_plies, recorded) in replay(game)?.into_iter().rev() {
        // Converts between Red's share and the mover's, either way.
        let convert = |share: f32| if position.turn() == Colour::Red { share } else { 1.0 - share };
        let searched_share = convert(sigmoid((f32::from(recorded.score) / SCORE_SCALE).clamp(-20.0, 20.0)));
        // What followed a deliberate blunder says nothing of the position before it.
        if recorded.played != recorded.best {
            red_result = searched_share;
            red_share = searched_share;
        }
        let is_an_ending = Colour::ALL.into_iter().any(|leader| scale_index(&position, leader).is_some());
        red_share += (1.0 - if is_an_ending { LAMBDA_IN_AN_ENDING } else { lambda }) * (searched_share - red_share);
        if position.kind_at(unpack(recorded.best)?.to).is_none() && !position.is_in_check() {
            samples.push(Sample::new(
                &position,
                quiet_plies,
                convert(red_share + RESULT_WEIGHT * (red_result - red_share)),
            ));
        }
    }
    Ok(samples)
}
