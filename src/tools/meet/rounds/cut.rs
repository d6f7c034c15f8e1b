//! The dialog between the heats and the final stage: who goes on, and ties across the cut.

use egui::{Context, Ui};
use fastrand::Rng;
use shiziqi_play::meet::{Cut, CutTie, Group};

use crate::services::say;
use crate::tools::meet::controls;
use crate::tools::meet::texts::GroupTexts;
use crate::widgets::palette::RED;
use crate::widgets::{Paragraph, dialog};

pub struct CutDialog {
    cut: Cut,
    /// Those of the tied who go on.
    admitted: Vec<usize>,
    rng: Rng,
}

impl CutDialog {
    pub fn new(group: &Group, seed: u64) -> Self {
        Self { cut: group.cut(), admitted: Vec::new(), rng: Rng::with_seed(seed) }
    }

    /// Returns whether it stays open, and the finalists once they are agreed.
    pub fn show(&mut self, ctx: &Context, texts: &GroupTexts) -> (bool, Option<Vec<usize>>) {
        let (answer, is_dismissed) = dialog::modal(ctx, &texts.text("meet-finalists"), 480.0, |ui| {
            let stage = &texts.group.stages[0];
            for heat in 0..stage.pools.len() {
                let through = self.cut.qualified.iter().copied().filter(|&player| stage.pool_of(player) == Some(heat));
                let through = Some(texts.names(through)).filter(|names| !names.is_empty()).unwrap_or("–".into());
                ui.add(Paragraph::new(say!(
                    texts.translator,
                    "complaint",
                    source = texts.heat_title(heat),
                    cause = through
                )));
                if let Some(tie) = self.cut.ties.iter().find(|tie| tie.heat == heat).cloned() {
                    ui.push_id(heat, |ui| self.show_tie(ui, texts, &tie));
                }
            }
            let is_settled =
                |tie: &CutTie| tie.players.iter().filter(|player| self.admitted.contains(player)).count() >= tie.places;
            controls::save_or_cancel(ui, texts.translator, "meet-begin-final", self.cut.ties.iter().all(is_settled))
        });
        let finalists =
            answer.filter(|&is_agreed| is_agreed).map(|_| [&self.cut.qualified[..], &self.admitted].concat());
        (answer.is_none() && !is_dismissed, finalists)
    }

    fn show_tie(&mut self, ui: &mut Ui, texts: &GroupTexts, tie: &CutTie) {
        ui.add(
            Paragraph::new(say!(texts.translator, "meet-cut-tie", count = tie.players.len(), places = tie.places))
                .colour(RED),
        );
        let mut chosen: Vec<usize> = self.admitted.extract_if(.., |player| tie.players.contains(player)).collect();
        controls::row(ui, |ui| {
            for &player in &tie.players {
                let mut is_admitted = chosen.contains(&player);
                ui.checkbox(&mut is_admitted, texts.name(player));
                chosen.retain(|&other| other != player);
                chosen.extend(is_admitted.then_some(player));
            }
        });
        controls::row(ui, |ui| {
            if controls::button(ui, texts.text("meet-admit-all")).clicked() {
                chosen = tie.players.clone();
            }
            if controls::button(ui, texts.text("meet-draw-lots")).clicked() {
                chosen = tie.draw_lots(&mut self.rng);
            }
        });
        self.admitted.extend(chosen);
    }
}
