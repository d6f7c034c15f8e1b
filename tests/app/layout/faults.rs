//! Finding text that is cut off or that runs into other text, and controls that not everyone can use.

use std::sync::{Arc, Mutex};

use egui::accesskit::{Action, Role};
use egui::{Context, Event, LayerId, Modifiers, MouseWheelUnit, Rect, Shape, TouchPhase, Vec2, pos2};
use egui_kittest::kittest::NodeT;

use crate::harness::Player;

const CLOSING: &str = "，。、；：！？）》」』”’%";
/// Xiangqi's rules show a part of a board, which cuts the pieces at its edge.
const PIECES: &str = "兵仕相馬炮車帥卒士象砲將";
/// Glyphs' boxes are a little larger than their ink.
const SLACK: f32 = 1.2;

/// One line of text on the screen.
#[derive(Clone)]
pub struct Line {
    text: String,
    ink: Rect,
    clip: Rect,
    layer: LayerId,
    is_elided: bool,
    is_wrapped: bool,
}

pub type Lines = Arc<Mutex<Vec<Line>>>;

/// Has each frame leave its lines in the result, except those under a dialog or a page.
pub fn watch(ctx: &Context) -> Lines {
    let lines = Lines::default();
    let kept = lines.clone();
    let collect = move |ui: &mut egui::Ui| {
        let (mut layers, modal) =
            ui.memory(|memory| (memory.layer_ids().collect::<Vec<_>>(), memory.top_modal_layer()));
        layers.retain(|layer| modal.is_none_or(|modal| layer.order >= modal.order));
        let window = ui.ctx().content_rect();
        let mut lines = Vec::new();
        ui.ctx().graphics(|graphics| {
            for (layer, list) in layers.iter().filter_map(|&layer| Some((layer, graphics.get(layer)?))) {
                for entry in list.all_entries() {
                    add_lines(&entry.shape, entry.clip_rect.intersect(window), layer, &mut lines);
                }
            }
        });
        *kept.lock().unwrap() = lines;
    };
    ctx.on_end_pass("lines", Arc::new(collect));
    lines
}

fn add_lines(shape: &Shape, clip: Rect, layer: LayerId, lines: &mut Vec<Line>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| add_lines(shape, clip, layer, lines)),
        Shape::Text(shape) => {
            for (at, row) in
                shape.galley.rows.iter().enumerate().filter(|(_, row)| row.visuals.mesh_bounds.is_positive())
            {
                let ink = row.visuals.mesh_bounds.translate(shape.pos.to_vec2() + row.pos.to_vec2()).shrink(SLACK);
                lines.push(Line {
                    text: row.text(),
                    ink,
                    clip,
                    layer,
                    is_elided: shape.galley.elided,
                    is_wrapped: at > 0,
                });
            }
        }
        _ => {}
    }
}

impl Line {
    /// How far it reaches past its clip, along `way`.
    fn excess(&self, way: Vec2) -> f32 {
        let reach = |rect: Rect| rect.min.to_vec2().dot(way).max(rect.max.to_vec2().dot(way));
        if self.text.chars().count() == 1 && PIECES.contains(&self.text) {
            0.0
        } else {
            reach(self.ink) - reach(self.clip)
        }
    }
}

pub fn of_text(player: &mut Player, watched: &Lines) -> Vec<String> {
    let now = || watched.lock().unwrap().clone();
    let mut faults = of_one_frame(&now());
    for way in [Vec2::DOWN, Vec2::RIGHT, Vec2::LEFT, Vec2::UP] {
        let mut cut: Vec<Line> = now().into_iter().filter(|line| line.excess(way) > 0.0).collect();
        cut.sort_by(|a, b| b.excess(way).total_cmp(&a.excess(way)));
        while let Some(line) = cut.first().cloned() {
            // Text is not cut off if the wheel brings it into sight.
            let over = line.ink.center().min(line.clip.max - Vec2::splat(14.0)).max(line.clip.min + Vec2::splat(14.0));
            let over = player.harness.ctx.content_rect().shrink(14.0).clamp(over);
            if player.harness.ctx.layer_id_at(over).is_some_and(|top| top != line.layer) {
                // A menu or a dialog covers it, and takes the wheel.
                cut.remove(0);
                continue;
            }
            // One scroll area may lie in another, which has the wheel at its edge.
            for at in [over, pos2(line.clip.left().max(5.0) + 7.0, over.y), over] {
                player.harness.hover_at(at);
                let delta = way * -20_000.0;
                player.harness.event(Event::MouseWheel {
                    unit: MouseWheelUnit::Point,
                    delta,
                    phase: TouchPhase::Move,
                    modifiers: Modifiers::NONE,
                    source: egui::MouseWheelSource::Wheel,
                });
                player.jump(1.0);
            }
            let after = now();
            let is_still_cut =
                |before: &Line| after.iter().any(|other| other.text == before.text && other.excess(way) > 0.0);
            if is_still_cut(&line) {
                faults.push(format!("{:?} is cut at its side {way:?}", line.text));
            }
            cut.retain(|other| other.clip != line.clip && is_still_cut(other));
            faults.extend(of_one_frame(&after));
        }
    }
    player.harness.event(Event::PointerGone);
    faults.sort();
    faults.dedup();
    faults
}

fn of_one_frame(lines: &[Line]) -> Vec<String> {
    let mut faults = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        if line.is_elided {
            faults.push(format!("{:?} is cut short", line.text));
        }
        if line.is_wrapped && line.text.starts_with(|first| CLOSING.contains(first)) {
            faults.push(format!("{:?} starts with closing punctuation", line.text));
        }
        for other in lines[..at].iter().filter(|other| other.layer == line.layer) {
            // Cards and pieces strike their text more than once, to make it bold.
            let is_bold = other.text == line.text && (other.ink.min - line.ink.min).abs().max_elem() <= 2.0;
            if !is_bold && line.ink.intersect(line.clip).intersect(other.ink.intersect(other.clip)).is_positive() {
                faults.push(format!("{:?} runs into {:?}", line.text, other.text));
            }
        }
    }
    faults
}

/// Each control needs a name, and a way to reach it by keyboard.
pub fn of_controls(player: &Player) -> Vec<String> {
    const ROLES: [Role; 7] = [
        Role::Button,
        Role::RadioButton,
        Role::CheckBox,
        Role::ComboBox,
        Role::Slider,
        Role::TextInput,
        Role::MultilineTextInput,
    ];
    let mut faults = Vec::new();
    for node in player.harness.root().children_recursive().filter(|node| ROLES.contains(&node.accesskit_node().role()))
    {
        let control = node.accesskit_node();
        let name = control.label().unwrap_or_default();
        if name.trim().is_empty() {
            faults.push(format!("a {:?} at {:?} has no name", control.role(), node.rect()));
        }
        // The arrow keys reach the points of a board, the cards of a hand and the moves of a line.
        let has_arrow_keys =
            name.contains([',', '，']) || (control.role() == Role::Button && control.toggled().is_some());
        if !control.is_disabled() && !has_arrow_keys && !control.data().supports_action(Action::Focus) {
            faults.push(format!("{name:?} cannot take the focus"));
        }
    }
    faults
}
