use super::field::Field;
use super::piece::{Kind, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    None,
    Mini,
    Full,
}

impl Spin {
    /// `kick` is the place that the piece's last move took, from 0, if that move was a turn.
    pub(super) fn of(piece: Piece, kick: Option<usize>, field: &Field) -> Self {
        // Clockwise from the top left, so that the two beside the point come first after so many turns.
        const CORNERS: [(i32, i32); 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];
        let Some(kick) = kick.filter(|_| piece.kind == Kind::T) else { return Self::None };
        let is_filled = |at: usize| field.is_filled(piece.moved(CORNERS[(piece.turns + at) % 4]).corner);
        if (0..4).filter(|&at| is_filled(at)).count() < 3 {
            Self::None
        } else if (is_filled(0) && is_filled(1)) || kick == 4 {
            Self::Full
        } else {
            Self::Mini
        }
    }
}

/// What a piece achieved as it locked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clear {
    pub rows: Vec<usize>,
    pub spin: Spin,
    pub is_back_to_back: bool,
    /// How many pieces running have cleared a line, with this one.
    pub combo: u32,
    pub points: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Streaks {
    /// Whether the last clear was of four lines or a T-spin.
    was_difficult: bool,
    combo: u32,
}

impl Streaks {
    pub fn score(&mut self, rows: Vec<usize>, spin: Spin, level: u32) -> Clear {
        let lines = rows.len();
        let table = match spin {
            Spin::None => [0, 100, 300, 500, 800],
            Spin::Mini if lines <= 2 => [100, 200, 400, 0, 0],
            Spin::Mini | Spin::Full => [400, 800, 1200, 1600, 0],
        };
        let is_difficult = lines == 4 || (lines > 0 && spin != Spin::None);
        let is_back_to_back = is_difficult && self.was_difficult;
        if lines > 0 {
            self.was_difficult = is_difficult;
            self.combo += 1;
        } else {
            self.combo = 0;
        }
        let base = table.get(lines).copied().unwrap_or(0);
        let points = if is_back_to_back { base * 3 / 2 } else { base } + 50 * self.combo.saturating_sub(1);
        Clear { rows, spin, is_back_to_back, combo: self.combo, points: points * level }
    }
}

#[cfg(test)]
mod tests {
    use super::Spin::{Full, Mini, None};
    use super::*;

    fn points(clears: &[(usize, Spin)], level: u32) -> Vec<u32> {
        let mut streaks = Streaks::default();
        clears.iter().map(|&(lines, spin)| streaks.score((0..lines).collect(), spin, level).points).collect()
    }

    #[test]
    fn each_kind_of_clear_scores_its_points_times_the_level() {
        let alone = |spin, most| (0..=most).map(|lines| points(&[(lines, spin)], 3)[0] / 3).collect::<Vec<_>>();
        assert_eq!(alone(None, 4), [0, 100, 300, 500, 800]);
        assert_eq!(alone(Full, 3), [400, 800, 1200, 1600]);
        assert_eq!(alone(Mini, 2), [100, 200, 400]);
    }

    #[test]
    fn only_an_easy_clear_ends_back_to_back() {
        let clears = [(4, None), (0, None), (0, Full), (2, Full), (0, None), (1, Mini), (0, None), (1, None)];
        assert_eq!(points(&clears, 1), [800, 0, 400, 1800, 0, 300, 0, 100]);
        assert_eq!(points(&[(4, None), (0, None), (1, None), (0, None), (4, None)], 1)[4], 800);
    }

    #[test]
    fn a_combo_adds_50_for_each_clear_before_it() {
        assert_eq!(points(&[(1, None), (1, None), (2, None), (0, None), (1, None)], 2), [200, 300, 800, 0, 200]);
    }
}
