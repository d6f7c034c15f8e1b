//! Drawing one stage. Only what is in sight is visited, so a frame costs the same for any board.

use std::collections::HashSet;
use std::ops::Range;

use egui::ecolor::HsvaGamma;
use egui::{Align2, Color32, FontId, Mesh, Painter, Rect, Stroke, StrokeKind, vec2};
use shiziqi_rules::tour::{Area, Construction, Exchange, Part, Square};

use super::stage::Stage;
use crate::games::tour::painter::Squares;
use crate::widgets::palette::{EARTH, GREEN, INK, NAVY, PAPER, RED, WHITE, hex};

/// In points. Smaller squares show no moves, and a smaller part shows no parts of its own.
const MIN_SIDE: f32 = 6.0;
const MIN_PART: f32 = 14.0;

/// Red and green are left for the joins.
const PIECE_COLOURS: [u32; 7] = [0x1F62B0, 0xB36A00, 0x7A2FB5, 0x00808A, 0x7A5C48, 0xB0407F, 0x505A6E];

/// The colour of a place along the tour, from 0 to 1.
pub fn rainbow(part: f32) -> Color32 {
    HsvaGamma { h: (0.6 + 0.9 * part) % 1.0, s: 0.85, v: 0.72, a: 1.0 }.into()
}

pub struct Scene<'a> {
    pub painter: Painter,
    pub squares: Squares,
    pub tour: &'a Construction,
    pub stage: Stage,
}

/// What a walk through the parts in sight has found.
#[derive(Default)]
struct InSight<'a> {
    pieces: Vec<(Area, Color32)>,
    /// The joins that are still to be made, and those that the stage is about.
    unmade: Vec<&'a Exchange>,
    marked: Vec<&'a Exchange>,
}

impl<'a> Scene<'a> {
    /// `progress` runs from 0 to 1 through the stage.
    pub fn paint(&self, progress: f32) {
        self.painter.rect(self.squares.whole(), 0.0, PAPER, (2.0, EARTH), StrokeKind::Outside);
        if self.stage == Stage::Ride {
            return self.paint_ride(progress);
        }
        let mut found = InSight::default();
        self.collect(&self.tour.whole, 0, &mut found);
        for &(piece, colour) in &found.pieces {
            let fill = colour.lerp_to_gamma(WHITE, 0.8);
            self.painter.rect(self.rect(piece), 0.0, fill, (0.7, EARTH), StrokeKind::Middle);
        }
        if self.squares.side >= MIN_SIDE {
            self.paint_dark_squares();
            if !matches!(self.stage, Stage::Cut(_)) {
                self.paint_loops(&found);
            }
        }
        for exchange in found.marked {
            self.paint_exchange(exchange);
        }
    }

    fn rect(&self, area: Area) -> Rect {
        let Squares { corner, side, .. } = self.squares;
        let size = vec2(area.columns as f32, area.rows as f32);
        Rect::from_min_size(corner + vec2(area.left as f32, area.top as f32) * side, size * side)
    }

    /// `colour` is a place in [`PIECE_COLOURS`]. The parts of one part never share one.
    fn collect(&self, part: &'a Part, colour: usize, found: &mut InSight<'a>) {
        let rect = self.rect(part.area);
        if !rect.intersects(self.painter.clip_rect().expand(2.0 * self.squares.side)) {
            return;
        }
        if [Stage::Marked(part.height), Stage::Joined(part.height)].contains(&self.stage) {
            found.marked.extend(&part.exchanges);
        }
        if part.height <= self.stage.level(self.tour) || rect.size().max_elem() < MIN_PART {
            return found.pieces.push((part.area, hex(PIECE_COLOURS[colour])));
        }
        found.unmade.extend(&part.exchanges);
        for (at, inner) in part.parts.iter().enumerate() {
            self.collect(inner, (4 * colour + at) % PIECE_COLOURS.len(), found);
        }
    }

    /// The rows and the columns in sight, with the two beyond from which a move reaches in.
    fn in_sight(&self) -> [Range<usize>; 2] {
        let Squares { board, corner, side } = self.squares;
        let [from, to] = [self.painter.clip_rect().min, self.painter.clip_rect().max].map(|at| (at - corner) / side);
        [(from.y, to.y, board.rows), (from.x, to.x, board.columns)]
            .map(|(from, to, count)| ((from - 2.0) as usize).min(count)..((to + 3.0) as usize).min(count))
    }

    fn squares_in_sight(&self, stride: usize) -> impl Iterator<Item = Square> {
        let width = self.tour.board.columns;
        // Starting on a multiple of the stride keeps the same squares chosen during a pan.
        let [rows, columns] = self.in_sight().map(|range| (range.start / stride * stride..range.end).step_by(stride));
        rows.flat_map(move |row| columns.clone().map(move |column| row * width + column))
    }

    fn paint_dark_squares(&self) {
        let mut mesh = Mesh::default();
        for square in self.squares_in_sight(1).filter(|&square| self.tour.board.is_dark(square)) {
            mesh.add_colored_rect(self.squares.rect(square), Color32::from_black_alpha(14));
        }
        self.painter.add(mesh);
    }

    /// The square after this one in the finished tour.
    fn next(&self, square: Square) -> Option<Square> {
        let after = self.tour.order.get(self.tour.steps[square] as usize);
        after.map(|&next| next as Square).or(self.tour.board.closed.then_some(0))
    }

    fn paint_move(&self, [from, to]: [Square; 2], weight: f32, colour: Color32) {
        if self.tour.board.is_leap(from, to) {
            let stroke = Stroke::new((self.squares.side * 0.07).max(1.0) * weight, colour);
            self.painter.line_segment([self.squares.centre(from), self.squares.centre(to)], stroke);
        }
    }

    /// The finished tour, with the joins that are still to be made taken back.
    fn paint_loops(&self, found: &InSight) {
        let added = found.unmade.iter().flat_map(|exchange| exchange.added());
        let unmade: HashSet<[Square; 2]> = added.flat_map(|[one, other]| [[one, other], [other, one]]).collect();
        let made = self.squares_in_sight(1).filter_map(|square| Some([square, self.next(square)?]));
        let removed = found.unmade.iter().flat_map(|exchange| exchange.removed());
        for edge in made.filter(|edge| !unmade.contains(edge)).chain(removed) {
            let place = self.tour.board.place(edge[0]);
            if let Some(&(_, colour)) = found.pieces.iter().find(|(piece, _)| piece.contains(place)) {
                self.paint_move(edge, 1.0, colour);
            }
        }
    }

    fn paint_exchange(&self, exchange: &Exchange) {
        let (edges, colour): (Vec<_>, _) = match self.stage {
            Stage::Marked(_) => (exchange.removed().collect(), RED),
            _ => (exchange.added().collect(), GREEN),
        };
        if self.squares.side < MIN_SIDE {
            self.painter.circle(self.squares.centre(edges[0][0]), 5.0, colour, (1.5, WHITE));
            return;
        }
        for (weight, colour) in [(5.0, WHITE), (3.0, colour)] {
            for &edge in &edges {
                self.paint_move(edge, weight, colour);
            }
        }
        for square in edges.into_iter().flatten() {
            self.painter.circle(self.squares.centre(square), (self.squares.side * 0.18).max(2.5), colour, (1.0, WHITE));
        }
    }

    fn paint_ride(&self, progress: f32) {
        let count = self.tour.board.squares();
        let reached = f64::from(progress) * (count - 1) as f64;
        let colour = |square: Square| rainbow(self.tour.steps[square] as f32 / count as f32);
        let is_reached = |square: Square| f64::from(self.tour.steps[square] - 1) <= reached;
        let side = self.squares.side;
        if side < MIN_SIDE {
            let stride = (MIN_SIDE / side).ceil() as usize;
            let mut mesh = Mesh::default();
            for square in self.squares_in_sight(stride).filter(|&square| is_reached(square)) {
                let patch = Rect::from_min_size(self.squares.rect(square).min, vec2(side, side) * stride as f32);
                mesh.add_colored_rect(patch.intersect(self.squares.whole()), colour(square));
            }
            self.painter.add(mesh);
        } else {
            self.paint_dark_squares();
            for square in self.squares_in_sight(1) {
                let Some(next) = self.next(square) else { continue };
                let colour =
                    if is_reached(square) && is_reached(next) { colour(square) } else { NAVY.gamma_multiply(0.15) };
                self.paint_move([square, next], 1.0, colour);
            }
            self.write_steps(is_reached);
        }
        let [from, to] =
            [reached.floor(), reached.ceil()].map(|at| self.squares.centre(self.tour.order[at as usize] as Square));
        self.squares.paint_knight(&self.painter, from.lerp(to, reached.fract() as f32), (side * 0.42).max(9.0));
    }

    fn write_steps(&self, is_reached: impl Fn(Square) -> bool) {
        let size = (self.squares.side / 16.0).floor().clamp(3.0, 5.0) * 4.0;
        let width = (self.tour.board.squares().to_string().len() as f32 * 0.58 + 0.6) * size;
        for square in self.squares_in_sight(1).filter(|&square| self.squares.side >= width + 6.0 && is_reached(square))
        {
            let centre = self.squares.centre(square);
            self.painter.rect_filled(Rect::from_center_size(centre, vec2(width, size + 4.0)), 6.0, PAPER);
            self.painter.text(centre, Align2::CENTER_CENTER, self.tour.steps[square], FontId::proportional(size), INK);
        }
    }
}
