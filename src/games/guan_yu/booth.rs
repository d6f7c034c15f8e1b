//! The puppet booth around the cloth: hearts and the pass above it, and the prompt and the keys below.

use egui::{Align, Align2, Color32, Painter, Rect, StrokeKind, Ui, pos2, vec2};
use shiziqi_rules::guan_yu::{Button, CARRIAGE_STRENGTH, HEARTS, Journey, STAGE_WIDTH, Stage};

use super::art::colours::{BLUE, GOLD, LIGHT, RED};
use super::art::{Pen, paint_carriage, paint_heart};
use super::preferences::Preferences;
use super::prompt::Prompt;
use super::texts::pass_title;
use crate::screens::solo::KeyBindings;
use crate::services::Translator;
use crate::widgets::palette::{GOLD_DEEP, GOLD_LIGHT, INK, PAPER, hex};
use crate::widgets::panel::announce;
use crate::widgets::{paint_fitted, room, wrapped};

const LACQUER: Color32 = hex(0x4E120C);
const WOOD: Color32 = hex(0x2A0C08);
/// These are in the rules' units.
const CLOTH_HEIGHT: f32 = 500.0;
const GROUND: f32 = 34.0;
const VALANCE: f32 = 76.0;
/// These are in points.
const BORDER: f32 = 9.0;
const KEYS_HEIGHT: f32 = 58.0;

pub struct Booth {
    whole: Rect,
    pub cloth: Rect,
    apron: Rect,
    scale: f32,
}

impl Booth {
    pub fn new(ui: &Ui, whole: Rect) -> Self {
        let inner = whole.shrink(BORDER);
        let least_apron = if room::is_short(ui) { 96.0 } else { 130.0 };
        let scale = (inner.width() / STAGE_WIDTH as f32).min((inner.height() - least_apron) / (CLOTH_HEIGHT + VALANCE));
        let spare = inner.height() - (CLOTH_HEIGHT + VALANCE) * scale;
        let apron = spare.min(176.0);
        let top = inner.top() + (spare - apron) / 2.0 + VALANCE * scale;
        let size = vec2(STAGE_WIDTH as f32, CLOTH_HEIGHT) * scale;
        let cloth = Rect::from_min_size(pos2(inner.center().x - size.x / 2.0, top), size);
        let apron = Rect::from_x_y_ranges(inner.x_range(), cloth.bottom() + BORDER..=cloth.bottom() + apron);
        Self { whole, cloth, apron, scale }
    }

    /// On the ground at the left edge.
    pub fn pen<'a>(&self, painter: &'a Painter) -> Pen<'a> {
        Pen::new(painter, self.cloth.left_bottom(), self.scale).moved(0.0, GROUND)
    }

    pub fn paint_frame(&self, ui: &Ui, stage: &Stage, translator: &Translator) {
        let painter = ui.painter();
        // Around the cloth and not under it, which spares the software renderer a layer.
        let Self { whole, cloth, .. } = *self;
        let beside = whole.with_min_y(cloth.top()).with_max_y(cloth.bottom());
        let sides = [beside.with_max_x(cloth.left()), beside.with_min_x(cloth.right())];
        for part in sides.into_iter().chain([whole.with_max_y(cloth.top()), whole.with_min_y(cloth.bottom())]) {
            painter.rect_filled(part.expand(1.0).intersect(whole), 0.0, LACQUER);
        }
        painter.rect_stroke(cloth, 0.0, (6.0, WOOD), StrokeKind::Outside);
        painter.rect_stroke(cloth, 0.0, (2.0, GOLD_DEEP), StrokeKind::Outside);

        let top = self.pen(painter).moved(0.0, CLOTH_HEIGHT - GROUND + 44.0);
        for heart in 0..HEARTS {
            paint_heart(top.moved(22.0 + 40.0 * f32::from(heart), 12.0).scaled(1.2), heart < stage.hero.hearts);
        }
        let (parries, needed) = stage.hero.charge();
        let colour = if stage.hero.is_charged() { GOLD } else { BLUE.lerp_to_gamma(LIGHT, 0.35) };
        paint_meter(top.moved(4.0, -22.0), parries, needed, 196, colour);
        paint_carriage(top.moved(668.0, -30.0).scaled(0.27), 0.0, 0, false);
        paint_meter(top.moved(704.0, -4.0).stretched(1.0, 1.6), stage.carriage.strength, CARRIAGE_STRENGTH, 96, GOLD);

        let title = Rect::from_two_pos(top.at(214.0, 32.0), top.at(632.0, -8.0));
        if title.height() >= 14.0 {
            let size = (28.0 * self.scale).round();
            paint_fitted(ui, title, Align2::CENTER_CENTER, &pass_title(stage.pass, translator), size, GOLD_LIGHT);
        }
        let (done, count) = stage.waves();
        for wave in 0..count {
            let mark = top.moved(423.0 + 34.0 * (wave as f32 - (count - 1) as f32 / 2.0), -21.0);
            let (radius, colour) = if wave + 1 == count { (8.0, RED) } else { (5.0, LIGHT.gamma_multiply(0.35)) };
            mark.dot((0, 0), radius, if wave < done { GOLD } else { colour });
        }
    }

    pub fn paint_apron(
        &self,
        ui: &Ui,
        prompt: Option<Prompt>,
        game: &Journey,
        preferences: &Preferences,
        translator: &Translator,
    ) {
        let has_keys = self.apron.height() >= KEYS_HEIGHT + 60.0 && self.apron.width() >= 440.0;
        let (line, keys) =
            self.apron.split_top_bottom_at_y(self.apron.bottom() - if has_keys { KEYS_HEIGHT } else { 0.0 });
        if let Some(text) = prompt.map(|prompt| prompt.text(preferences, translator)) {
            let layout = |size| wrapped(ui.painter(), &text, size, line.width() - 8.0, Align::Center);
            let fitting = [21.0, 17.0, 14.0].into_iter().map(layout).find(|galley| galley.size().y <= line.height());
            let galley = fitting.unwrap_or_else(|| layout(11.0));
            ui.painter().galley(line.center() - vec2(0.0, galley.size().y / 2.0), galley, GOLD_LIGHT);
            announce(ui, line, &text);
        }
        if !has_keys {
            return;
        }
        let pitch = keys.width().min(620.0) / Button::ALL.len() as f32;
        for (button, place) in Button::ALL.into_iter().zip([-2.5, -1.5, -0.5, 0.5, 1.5, 2.5]) {
            let cell = Rect::from_center_size(keys.center() + vec2(place * pitch, 0.0), vec2(pitch - 4.0, KEYS_HEIGHT));
            let (cap, name) = cell.split_top_bottom_at_fraction(0.6);
            let is_charged = game.stage().hero.is_charged();
            let fill = match button {
                _ if prompt.is_some_and(|prompt| prompt.button == Some(button)) => GOLD,
                Button::Counter if is_charged => GOLD,
                Button::Counter => PAPER.lerp_to_gamma(LACQUER, 0.5),
                _ => PAPER,
            };
            let key = preferences.first_key_name(button, translator);
            let cap = if key.chars().count() == 1 {
                Rect::from_center_size(cap.center(), vec2(42.0, cap.height()))
            } else {
                cap
            };
            ui.painter().rect_filled(cap, 6.0, fill);
            paint_fitted(ui, cap, Align2::CENTER_CENTER, &key, if cap.width() > 42.0 { 14.0 } else { 20.0 }, INK);
            paint_fitted(ui, name, Align2::CENTER_CENTER, &Preferences::action_name(button, translator), 14.0, PAPER);
        }
    }
}

/// A row of `count` cells, of which so many are `filled`.
fn paint_meter(pen: Pen, filled: u8, count: u8, width: i16, colour: Color32) {
    let pitch = width / i16::from(count);
    for cell in 0..count {
        let left = pitch * i16::from(cell);
        let (opacity, colour) = if cell < filled { (1.0, colour) } else { (0.25, LIGHT) };
        pen.faded(opacity).block((left, -6), (left + pitch - 4, 6), colour);
    }
}
