//! The bot that demonstrates and hints at falling blocks. It judges each landing place by Dellacherie's six features.

use shiziqi_rules::blocks::{Blocks, Button, Field, HEIGHT, Piece, WIDTH};

const FULL: u32 = (1 << WIDTH) - 1;
const TURNS: [&[Button]; 4] = [&[], &[Button::TurnRight], &[Button::TurnLeft], &[Button::TurnRight, Button::TurnRight]];

/// Where the falling piece is best put.
pub struct Plan {
    pub landing: Piece,
    /// The turns, the shifts, and last the hard drop.
    pub buttons: Vec<Button>,
}

/// The best place that the piece can reach from where it is. Of equals it takes the nearest, so a plan stays as it is carried out.
pub fn plan(game: &Blocks) -> Plan {
    let field = game.field();
    let mut best = Plan { landing: field.dropped(game.piece()), buttons: vec![Button::HardDrop] };
    let mut best_value = value(field, best.landing);
    for turns in TURNS {
        let turn = |piece, &button: &Button| Some(field.turned(piece, button == Button::TurnRight)?.1);
        let turned = turns.iter().try_fold(game.piece(), turn);
        for (button, way) in [(Button::Left, -1), (Button::Right, 1)] {
            for (shifts, piece) in std::iter::successors(turned, |&piece| field.moved(piece, (way, 0))).enumerate() {
                let landing = field.dropped(piece);
                let value = value(field, landing);
                let is_nearer = turns.len() + shifts + 1 < best.buttons.len();
                if value > best_value || (value == best_value && is_nearer) {
                    best_value = value;
                    best = Plan { landing, buttons: [turns, &vec![button; shifts], &[Button::HardDrop]].concat() };
                }
            }
        }
    }
    best
}

/// Twice Dellacherie's value, since the landing height may be a half.
fn value(field: &Field, landing: Piece) -> i32 {
    let mut rows = field.rows().map(u32::from);
    let heights = landing.cells().map(|(_, y)| y);
    for (x, y) in landing.cells() {
        rows[y as usize] |= 1 << x;
    }
    let lines = rows.iter().filter(|&&row| row == FULL).count() as u32;
    let eroded = lines * heights.iter().filter(|&&y| rows[y as usize] == FULL).count() as u32;
    let double_height = heights.iter().min().unwrap_or(&0) + heights.iter().max().unwrap_or(&0);

    let filled = rows.iter().rposition(|&row| row != 0).map_or(0, |top| top + 1);
    // Each empty row has two transitions, at the walls.
    let mut faults = 2 * (HEIGHT as u32 - filled as u32 + lines);
    let mut above = 0;
    let mut covered = 0;
    let mut well_depths = [0; WIDTH];
    for &row in rows[..filled].iter().rev().filter(|&&row| row != FULL) {
        let walled = row << 1 | 1 | 2 << WIDTH;
        let row_transitions = ((walled ^ walled >> 1) & (FULL << 1 | 1)).count_ones();
        let holes = (covered & !row).count_ones();
        faults += row_transitions + (row ^ above).count_ones() + 4 * holes;
        let wells = !row & walled & walled >> 2 & FULL;
        for (x, depth) in well_depths.iter_mut().enumerate() {
            *depth = (wells >> x & 1) * (*depth + 1);
            faults += *depth;
        }
        above = row;
        covered |= row;
    }
    faults += (above ^ FULL).count_ones();
    2 * (eroded as i32 - faults as i32) - double_height
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::blocks::{Event, Input, Kind, Options};
    use shiziqi_rules::solo::SoloGame;

    use super::*;

    #[test]
    fn the_long_piece_goes_down_the_well() {
        let game = Blocks::start(Options::default(), 1).set_up(Field::drawn(&["#########."; 4]), Piece::new(Kind::I));
        assert_eq!(plan(&game).landing.cells().map(|(x, _)| x), [9; 4]);
    }

    #[test]
    fn its_buttons_lead_to_its_landing_place_and_finish_a_marathon() {
        let mut game = Blocks::start(Options::default(), 1);
        while !game.is_over() {
            let Plan { landing, buttons } = plan(&game);
            let taps = buttons.into_iter().flat_map(|button| [Input::Press(button), Input::Release(button)]);
            let events: Vec<Event> = taps.flat_map(|input| game.apply(&input)).collect();
            assert!(events.iter().any(|event| matches!(event, Event::Locked(piece, _) if *piece == landing)));
        }
        assert!(game.lines() >= 200);
    }
}
