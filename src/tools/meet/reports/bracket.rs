//! A knockout's bracket in words, and where its lines go.

use egui::{Pos2, Rect, pos2};
use shiziqi_play::meet::{Slot, System};

use crate::tools::meet::texts::GroupTexts;

/// The rounds that one sheet shows. That makes 32 lines.
const MAX_ROUNDS: usize = 5;

pub struct Bracket {
    pub title: String,
    pub subtitle: String,
    /// Each column's heading and names.
    pub columns: Vec<(String, Vec<String>)>,
}

/// One line of a bracket, with the name that stands on it.
pub struct BracketLine<'a> {
    pub name: &'a str,
    pub place: Rect,
    /// The line under the name, and the one that joins it to the next column.
    pub strokes: Vec<[Pos2; 2]>,
}

impl Bracket {
    /// A large bracket has a sheet for each branch, and then one for the later rounds.
    pub fn sheets(texts: &GroupTexts) -> Vec<Self> {
        let Some((stage, _)) =
            texts.group.latest_round().filter(|&(stage, _)| texts.group.system(stage) == System::Knockout)
        else {
            return Vec::new();
        };
        let slots = texts.group.stages[stage].bracket();
        let last = slots.len() - 1;
        let name = |slot: &Slot, column: usize| match *slot {
            Slot::Player(player) => texts.name(player),
            Slot::Empty if column == 0 => texts.text("meet-bye"),
            Slot::Empty => "–".into(),
            Slot::Undecided => String::new(),
        };
        let mut sheets = Vec::new();
        for first in (0..last).step_by(MAX_ROUNDS) {
            let end = last.min(first + MAX_ROUNDS);
            for branch in 0..slots[end].len() {
                let column = |index: usize| {
                    let heading =
                        if index == last { texts.text("meet-winner") } else { texts.round_name(stage, index) };
                    let lines = slots[index].chunks(1 << (end - index)).nth(branch).unwrap_or_default();
                    (heading, lines.iter().map(|slot| name(slot, index)).collect())
                };
                let columns = (first..=end).map(column).collect();
                sheets.push(Self { title: texts.text("meet-bracket"), subtitle: texts.title(), columns });
            }
        }
        sheets
    }

    /// The number of names in its first column.
    pub fn height(&self) -> usize {
        self.columns[0].1.len()
    }

    /// Each column's heading with its place in `row`.
    pub fn headings(&self, row: Rect) -> impl Iterator<Item = (&str, Rect)> {
        let width = row.width() / self.columns.len() as f32;
        let place = move |index: usize| {
            row.with_min_x(row.left() + index as f32 * width).with_max_x(row.left() + (index + 1) as f32 * width)
        };
        self.columns.iter().enumerate().map(move |(index, (heading, _))| (heading.as_str(), place(index)))
    }

    pub fn lines(&self, area: Rect) -> Vec<BracketLine<'_>> {
        let line_height = area.height() / self.height() as f32;
        let mut lines = Vec::new();
        for ((_, names), (_, column)) in self.columns.iter().zip(self.headings(area)) {
            let pitch = area.height() / names.len() as f32;
            for (index, name) in names.iter().enumerate() {
                let y = area.top() + (index as f32 + 0.5) * pitch + line_height / 2.0 - 1.0;
                let mut strokes = vec![[pos2(column.left(), y), pos2(column.right(), y)]];
                strokes.extend((index % 2 == 1).then_some([pos2(column.right(), y - pitch), pos2(column.right(), y)]));
                let place = Rect::from_x_y_ranges(column.x_range().shrink(5.0), y - line_height.min(22.0)..=y);
                lines.push(BracketLine { name, place, strokes });
            }
        }
        lines
    }
}
