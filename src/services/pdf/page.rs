//! What is drawn on one page.

use egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::text::{self, LINE_SPACING};

/// How far the baseline lies below the middle of a digit or a Chinese character, as a part of the type's size.
const MIDDLE_TO_BASELINE: f32 = 0.37;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    Black,
    White,
    /// Pale enough to lie behind text.
    Grey,
    Red,
    Gold,
}

/// Later marks cover earlier ones.
#[derive(Default)]
pub struct Page {
    pub(super) marks: Vec<Mark>,
    is_landscape: bool,
}

pub(super) enum Mark {
    Line { ends: [Pos2; 2], width: f32 },
    Circle { centre: Pos2, radius: f32, fill: Shade },
    Box { rect: Rect, fill: Shade },
    Text { baseline: Pos2, size: f32, shade: Shade, text: String },
}

impl Page {
    const SIZE: Vec2 = vec2(595.28, 841.89);
    /// Inside margins that any printer can leave.
    pub const BODY: Rect = Rect { min: pos2(36.0, 34.0), max: pos2(Self::SIZE.x - 36.0, Self::SIZE.y - 30.0) };

    pub fn landscape() -> Self {
        Self { is_landscape: true, ..Self::default() }
    }

    pub(super) fn size(&self) -> Vec2 {
        if self.is_landscape { Self::SIZE.yx() } else { Self::SIZE }
    }

    /// [`Self::BODY`], whichever way the page is turned.
    pub fn body(&self) -> Rect {
        Rect::from_min_max(Self::BODY.min, Self::BODY.max + self.size() - Self::SIZE)
    }

    /// A rectangle with no edge.
    pub fn fill(&mut self, rect: Rect, fill: Shade) {
        self.marks.push(Mark::Box { rect, fill });
    }

    pub fn outline(&mut self, rect: Rect, width: f32) {
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
        for &ends in corners.array_windows() {
            self.line(ends, width);
        }
    }

    pub fn line(&mut self, ends: [Pos2; 2], width: f32) {
        self.marks.push(Mark::Line { ends, width });
    }

    /// A disc with a black edge.
    pub fn circle(&mut self, centre: Pos2, radius: f32, fill: Shade) {
        self.marks.push(Mark::Circle { centre, radius, fill });
    }

    /// One line in `place`: a little smaller if that helps, and cut short if it does not. Returns what it covers.
    pub fn fitted(&mut self, place: Rect, align: Align2, text: &str, size: f32, shade: Shade) -> Rect {
        let (text, size) = text::fit(text, size, place.width());
        let covered = align.align_size_within_rect(vec2(text::width(&text, size), size), place);
        let baseline = pos2(covered.left(), covered.center().y + MIDDLE_TO_BASELINE * size);
        self.marks.push(Mark::Text { baseline, size, shade, text });
        covered
    }

    /// As many lines as the text needs, down from `corner`. Returns their height.
    pub fn wrapped(&mut self, corner: Pos2, width: f32, text: &str, size: f32) -> f32 {
        let mut place = Rect::from_min_size(corner, vec2(width, LINE_SPACING * size));
        for line in text::wrap(text, size, width) {
            self.fitted(place, Align2::LEFT_CENTER, &line, size, Shade::Black);
            place = place.translate(vec2(0.0, place.height()));
        }
        place.top() - corner.y
    }
}
