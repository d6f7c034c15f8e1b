//! A position as a game describes it for paper, and how that is drawn.

use egui::{Align2, Pos2, Rect, Vec2, vec2};

use crate::services::pdf::{Page, Shade};
use crate::services::{Services, Translator};

const COORDINATE_SIZE: f32 = 8.0;
/// The room for coordinates beside the outermost pieces.
const COORDINATE_BAND: f32 = 11.0;
const MAX_PIECE_RADIUS: f32 = 12.0;

/// A game whose positions can be printed.
pub trait Printable {
    fn diagram(&self, services: &Services) -> Diagram;

    /// What a reader must be told to read the diagrams, for the foot of each page.
    fn legend(translator: &Translator) -> String;
}

/// Places are in cells, from the bottom left point.
#[derive(Default)]
pub struct Diagram {
    /// The top right point.
    pub corner: Vec2,
    pub lines: Vec<[Vec2; 2]>,
    pub dots: Vec<Vec2>,
    /// The coordinates under and over the files, from the left, and beside the ranks, from the bottom.
    pub below: Vec<String>,
    pub above: Vec<String>,
    pub left: Vec<String>,
    /// Whether the coordinates name the squares between the lines, and not the lines.
    pub has_squares: bool,
    pub discs: Vec<Disc>,
    /// Whether the side to move has the black discs.
    pub is_dark_to_move: bool,
    /// A sentence that names the rules, if they are not the usual ones.
    pub rules: Option<String>,
}

/// A stone or a piece.
pub struct Disc {
    pub at: Vec2,
    pub is_dark: bool,
    pub character: Option<char>,
}

impl Diagram {
    /// An empty board of `size` lines each way, with letters below and numbers on the left.
    pub fn square(size: u8) -> Self {
        let last = f32::from(size - 1);
        let crossing = |at: f32| [[vec2(at, 0.0), vec2(at, last)], [vec2(0.0, at), vec2(last, at)]];
        Self {
            corner: Vec2::splat(last),
            lines: (0..size).map(f32::from).flat_map(crossing).collect(),
            below: ('a'..).take(size.into()).map(String::from).collect(),
            left: (1..=size).map(|rank| rank.to_string()).collect(),
            ..Self::default()
        }
    }

    /// Draws it as large as it can be in the middle of `room`.
    pub(super) fn draw(&self, page: &mut Page, room: Rect) {
        let band = |names: &[String]| if names.is_empty() { 0.0 } else { COORDINATE_BAND };
        let inside = Rect::from_min_max(
            room.min + vec2(band(&self.left), band(&self.above)),
            room.max - vec2(0.0, COORDINATE_BAND),
        );
        let radius = (0.48 * (inside.size() / (self.corner + Vec2::splat(1.0))).min_elem()).min(MAX_PIECE_RADIUS);
        // Discs on the outermost lines stand out over the edge.
        let overhang = if self.has_squares { 0.0 } else { radius };
        let cell = (inside.shrink(overhang).size() / self.corner).min_elem();
        let board = Rect::from_center_size(inside.center(), self.corner * cell);
        let place = |at: Vec2| board.left_bottom() + vec2(at.x, -at.y) * cell;

        for ends in &self.lines {
            page.line(ends.map(place), 0.5);
        }
        let corners = [board.left_top(), board.right_top(), board.right_bottom(), board.left_bottom()];
        for side in 0..4 {
            page.line([corners[side], corners[(side + 1) % 4]], 1.1);
        }
        for &dot in &self.dots {
            page.circle(place(dot), 0.9, Shade::Black);
        }
        let gap = overhang + COORDINATE_BAND / 2.0 + 0.5;
        for (names, first, step) in [
            (&self.below, board.left_bottom() + vec2(0.0, gap), Vec2::X),
            (&self.above, board.left_top() - vec2(0.0, gap), Vec2::X),
            (&self.left, board.left_bottom() - vec2(gap + 1.0, 0.0), -Vec2::Y),
        ] {
            for (name, count) in names.iter().zip(0_u8..) {
                let cells = f32::from(count) + if self.has_squares { 0.5 } else { 0.0 };
                centred(page, first + step * cell * cells, name, COORDINATE_SIZE, Shade::Black);
            }
        }
        for disc in &self.discs {
            page.circle(place(disc.at), radius, shade(disc.is_dark));
            if let Some(character) = disc.character {
                centred(page, place(disc.at), &character.to_string(), 1.4 * radius, shade(!disc.is_dark));
            }
        }
    }
}

pub(super) fn shade(is_dark: bool) -> Shade {
    if is_dark { Shade::Black } else { Shade::White }
}

fn centred(page: &mut Page, centre: Pos2, text: &str, size: f32, shade: Shade) {
    page.fitted(Rect::from_center_size(centre, Vec2::splat(2.0 * size)), Align2::CENTER_CENTER, text, size, shade);
}
