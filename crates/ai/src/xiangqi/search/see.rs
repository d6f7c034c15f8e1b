//! Static exchange evaluation: what a run of captures on one point comes to, ignoring pins.

use shiziqi_rules::xiangqi::{Kind, Move, Piece, Position};

pub fn piece_value(kind: Option<Kind>) -> i32 {
    kind.map_or(0, |kind| [110, 190, 190, 430, 450, 1000, 10_000][kind as usize])
}

/// Whether a move gains at least `threshold`, if both sides go on capturing on its point for as long as that pays.
#[inline]
pub fn see_at_least(position: &Position, Move { from, to }: Move, threshold: i32) -> bool {
    // How far the side that has just captured is beyond what it needs, and what it stands to lose.
    let mut margin = piece_value(position.kind_at(to)) - threshold;
    let mut at_stake = piece_value(position.kind_at(from));
    if margin < 0 || margin >= at_stake {
        return margin >= 0;
    }
    let mut occupancy = *position.occupancy();
    let mut colour = position.turn();
    occupancy.toggle(from);
    loop {
        let attacker = Kind::ALL.into_iter().find_map(|kind| {
            let left = position.pieces(!colour, kind) & occupancy.points();
            if left.is_empty() {
                return None;
            }
            let piece = Piece { colour: !colour, kind };
            Some((kind, (occupancy.sources(piece, to) & left).first()?))
        });
        let Some((kind, point)) = attacker else { break };
        if margin >= at_stake {
            break;
        }
        occupancy.toggle(point);
        margin = at_stake - margin - 1;
        at_stake = piece_value(Some(kind));
        colour = !colour;
    }
    // The side that captured last has what it needs.
    colour == position.turn()
}
