//! The names of the heats, between a round's tables.

use egui::Ui;

use crate::tools::meet::texts::GroupTexts;
use crate::widgets::Paragraph;
use crate::widgets::palette::BLUE_DEEP;

#[derive(Default)]
pub struct HeatHeadings {
    last: Option<usize>,
}

impl HeatHeadings {
    /// Comes before each table, with one of its players. Shows a heading if the table begins another heat.
    pub fn show(&mut self, ui: &mut Ui, texts: &GroupTexts, stage: usize, player: usize) {
        let stage = &texts.group.stages[stage];
        if stage.pools.len() > 1
            && let Some(heat) = stage.pool_of(player)
            && self.last.replace(heat) != Some(heat)
        {
            ui.add(Paragraph::new(texts.heat_title(heat)).colour(BLUE_DEEP));
        }
    }
}
