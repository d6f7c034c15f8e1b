//! The panel, the graph and the keys for going over a game.

use egui::{Key, Ui};

use super::board_game::BoardGame;
use super::graph::{self, GraphPoint};
use crate::services::{Translator, menus};
use crate::widgets::Icon;
use crate::widgets::panel::{self, PanelButton};

#[derive(Clone, Copy)]
pub enum Step {
    GoTo(usize),
    TryAgain,
    Leave,
}

/// There is a moment for each position, and `ply` is the one on show. The graph is drawn once there is a key for the
/// word at its `middle`.
pub fn show<G: BoardGame>(
    ui: &mut Ui,
    (start, moments): (&G, &[GraphPoint]),
    (ply, is_playable): (usize, bool),
    middle: Option<&str>,
    [headline, body]: [String; 2],
    translator: &Translator,
) -> Option<Step> {
    let last = moments.len().saturating_sub(1);
    let keys = [(Key::ArrowLeft, ply.saturating_sub(1)), (Key::ArrowRight, ply + 1), (Key::Home, 0), (Key::End, last)];
    let keyed = keys.into_iter().find(|&(key, _)| menus::pressed(ui, key)).map(|(_, ply)| ply);

    let go = |to: Option<usize>, key, icon: Option<Icon>| {
        PanelButton::new(Step::GoTo(to.unwrap_or(ply)), translator.text(key), icon).enabled(to.is_some())
    };
    let is_mistake = |&at: &usize| moments[at].mistake;
    let rows = vec![
        vec![
            go(ply.checked_sub(1), "step-back", Some(Icon::Back)),
            go(Some(ply + 1).filter(|&next| next <= last), "step-forward", Some(Icon::Forward)),
        ],
        vec![
            go((0..ply).rfind(is_mistake), "earlier-mistake", None),
            go((ply + 1..last).find(is_mistake), "later-mistake", None),
        ],
        vec![
            PanelButton::new(Step::TryAgain, translator.text("retry-from-here"), Icon::Again)
                .primary()
                .enabled(is_playable),
        ],
        vec![PanelButton::new(Step::Leave, translator.text("back-to-game"), None)],
    ];
    let chosen = panel::show(ui, |mut column| {
        column.heading(&start.review_place(ply, last, translator));
        let chosen = column.buttons(rows);
        column.message(&headline, &body);
        chosen
    });
    let clicked = middle.and_then(|middle| graph::show(ui, moments, ply, (G::COLOURS, middle), translator));
    chosen.or(keyed.or(clicked).map(|ply| Step::GoTo(ply.min(last))))
}
