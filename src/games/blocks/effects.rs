//! What shows for a moment after a drop or a clear. None of it holds up the game.

use egui::emath::easing::cubic_out;
use egui::{Align, Color32, Painter, Rect, Ui, vec2};
use shiziqi_rules::blocks::{Clear, Piece, Spin, WIDTH};

use super::painter::{Cells, colour};
use crate::services::{Translator, say};
use crate::widgets::palette::{GOLD, NAVY, WHITE};
use crate::widgets::shading::downward_gradient;
use crate::widgets::{motion, wrapped};

const CAPTION_SECONDS: f64 = 1.4;

/// Each has the time at which it began.
#[derive(Default)]
pub struct Effects {
    pub drop: Option<(f64, Piece, Piece)>,
    pub clear: Option<(f64, Clear)>,
    pub level_up: Option<(f64, u32)>,
}

impl Effects {
    pub fn paint_behind(&self, painter: &Painter, cells: Cells) {
        let Some((since, from, to)) = self.drop else { return };
        let left = 1.0 - motion::progress(painter.ctx(), since, 0.2);
        if left > 0.0 {
            let all = from.cells().into_iter().chain(to.cells()).map(|cell| cells.rect(cell));
            let trail = all.fold(Rect::NOTHING, Rect::union).shrink2(vec2(0.0, cells.side));
            painter.add(downward_gradient(trail, Color32::TRANSPARENT, colour(to.kind).gamma_multiply(0.45 * left)));
        }
    }

    pub fn paint_in_front(&self, ui: &Ui, cells: Cells, translator: &Translator) {
        let now = ui.input(|input| input.time);
        let mut lines = Vec::new();
        let mut until = now;
        if let Some((since, clear)) = &self.clear {
            paint_rubble(ui.painter(), cells, &clear.rows, motion::progress(ui.ctx(), *since, 0.4));
            if now < since + CAPTION_SECONDS {
                lines = captions(clear, translator);
                until = since + CAPTION_SECONDS;
            }
        }
        if let Some((since, level)) = self.level_up.filter(|(since, _)| now < since + CAPTION_SECONDS) {
            lines.push(say!(translator, "blocks-level-up", level = level));
            until = until.max(since + CAPTION_SECONDS);
        }
        if !lines.is_empty() {
            ui.ctx().request_repaint_after_secs((until - now) as f32);
            // Beside the wall, where it hides no stone.
            let top = cells.rect((-3, 14)).center_top();
            let size = (cells.side * 0.68).round().max(11.0);
            let text = wrapped(ui.painter(), &lines.join("\n"), size, cells.side * 3.7, Align::Center);
            ui.painter().rect_filled(text.rect.translate(top.to_vec2()).expand(cells.side * 0.2), 8.0, NAVY);
            ui.painter().galley(top, text, GOLD);
        }
    }
}

fn paint_rubble(painter: &Painter, cells: Cells, rows: &[usize], progress: f32) {
    for &row in rows.iter().filter(|_| progress < 1.0) {
        let rect = cells.row(row as i32);
        let band =
            Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height() * (1.0 - cubic_out(progress))));
        painter.rect_filled(band, 3.0, WHITE.gamma_multiply(0.9));
        for x in 0..WIDTH as i32 {
            let scatter = ((x * 7 + row as i32 * 3) % 5) as f32 / 4.0;
            let flight = vec2((x as f32 - 4.5) * 0.3, 3.0 * progress - 1.2 - 1.5 * scatter) * progress * cells.side;
            let radius = cells.side * (0.12 + 0.12 * scatter) * (1.0 - progress);
            painter.circle(cells.rect((x, row as i32)).center() + flight, radius, GOLD, (1.0, NAVY));
        }
    }
}

fn captions(clear: &Clear, translator: &Translator) -> Vec<String> {
    let name = match clear.spin {
        Spin::Full => Some("blocks-spin"),
        Spin::Mini => Some("blocks-mini-spin"),
        Spin::None => (clear.rows.len() == 4).then_some("blocks-four"),
    };
    let mut lines = Vec::from_iter(name.map(|key| translator.text(key)));
    lines.extend(clear.is_back_to_back.then(|| translator.text("blocks-back-to-back")));
    lines.extend((clear.combo > 1).then(|| say!(translator, "blocks-combo", count = clear.combo)));
    lines.push(format!("+{}", clear.points));
    lines
}
