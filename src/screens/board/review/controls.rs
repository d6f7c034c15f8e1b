//! The panel and the keys for going over a game.

use egui::Ui;

use super::graph::GraphPoint;
use crate::services::Translator;
use crate::widgets::panel::{self, PanelButton};
use crate::widgets::{Icon, menus};

#[derive(Clone, Copy)]
pub enum ReviewCommand {
    GoTo(usize),
    TryAgain,
    Leave,
}

/// There is a point for each position, and `ply` is the one on show.
pub fn show(
    ui: &mut Ui,
    points: &[GraphPoint],
    ply: usize,
    is_playable: bool,
    heading: &str,
    [headline, body]: [String; 2],
    translator: &Translator,
) -> Option<ReviewCommand> {
    let last = points.len().saturating_sub(1);
    let keyed = menus::ply_from_keys(ui, ply, last);
    let go = |to: Option<usize>, key, icon: Option<Icon>| {
        PanelButton::new(ReviewCommand::GoTo(to.unwrap_or(ply)), translator.text(key), icon).enabled(to.is_some())
    };
    let is_mistake = |&at: &usize| points[at].mistake;
    let retry = PanelButton::new(ReviewCommand::TryAgain, translator.text("retry-from-here"), Icon::Again);
    let rows = vec![
        vec![
            go(ply.checked_sub(1), "step-back", Some(Icon::Back)),
            go((ply < last).then_some(ply + 1), "step-forward", Some(Icon::Forward)),
        ],
        vec![
            go((0..ply).rfind(is_mistake), "earlier-mistake", None),
            go((ply + 1..last).find(is_mistake), "later-mistake", None),
        ],
        vec![retry.primary().enabled(is_playable)],
        vec![PanelButton::new(ReviewCommand::Leave, translator.text("back-to-game"), None)],
    ];
    let chosen = panel::show(ui, |mut column| {
        column.heading(heading);
        let chosen = column.buttons(rows);
        column.message(&headline, &body);
        chosen
    });
    chosen.or(keyed.map(ReviewCommand::GoTo))
}
