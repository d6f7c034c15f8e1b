//! The page of best scores: the player's own, and each other player's best beside them.

use std::path::PathBuf;

use egui::{Align, Context, Layout, Ui};
use shiziqi_play::{Opened, Task};
use shiziqi_rules::solo::SoloRecord;

use super::content::SoloContent;
use super::panel::best_text;
use super::scores::{BestGame, Scores, Table};
use super::session::Session;
use crate::services::{Services, Translator, names, say};
use crate::widgets::palette::{EARTH, GREEN, INK};
use crate::widgets::{Paragraph, page};

/// A player, that player's file, and what it holds.
type Reading<G> = (Option<u64>, PathBuf, Opened<Scores<G>>);

pub struct ScoresPage<G: SoloContent> {
    others: Vec<(Option<u64>, Scores<G>)>,
    reading: Task<Vec<Reading<G>>>,
}

impl<G: SoloContent> ScoresPage<G> {
    pub fn open(services: &Services) -> Self {
        let mut others = services.profiles.everyone();
        others.retain(|&player| player != services.my_id());
        let data = services.platform.folders.data().to_owned();
        let read = move |player| {
            let store = Scores::store(&data, player);
            (player, store.path().to_owned(), store.open())
        };
        Self {
            others: Vec::new(),
            reading: Task::start(&services.wake, move |_| others.into_iter().map(read).collect()),
        }
    }

    /// Returns whether the page stays open, and the game that is to be replayed.
    pub fn show(
        &mut self,
        ctx: &Context,
        session: &Session<G>,
        services: &mut Services,
    ) -> (bool, Option<SoloRecord<G>>) {
        for (player, file, opened) in self.reading.take().unwrap_or_default() {
            self.others.extend(services.notices.opened(&file, opened).map(|scores| (player, scores)));
        }
        let translator = &services.translator;
        let mut tables = vec![session.table()];
        let everyone = [&session.scores].into_iter().chain(self.others.iter().map(|(_, scores)| scores));
        let mut games: Vec<&BestGame<G>> = everyone.flat_map(Scores::games).collect();
        games.sort_by(|one, other| (one.is_daily, &other.day).cmp(&(other.is_daily, &one.day)));
        for game in &games {
            if !tables.contains(&game.table()) {
                tables.push(game.table());
            }
        }
        let mut chosen = None;
        let is_open = page::show(ctx, &translator.text("solo-scores"), &translator.text("close"), |ui| {
            if games.is_empty() {
                page::card(ui, |ui| page::empty(ui, translator.text("solo-no-scores")));
            }
            for table in &tables {
                chosen = self.show_table(ui, table, session, services).or(chosen.take());
            }
        });
        (is_open && chosen.is_none(), chosen)
    }

    fn show_table(
        &self,
        ui: &mut Ui,
        table: &Table<G::Options>,
        session: &Session<G>,
        services: &Services,
    ) -> Option<SoloRecord<G>> {
        let translator = &services.translator;
        let mut rows: Vec<_> = session.scores.table(table).into_iter().map(|game| (session.player, game)).collect();
        rows.extend(self.others.iter().filter_map(|(player, scores)| Some((*player, *scores.table(table).first()?))));
        rows.sort_by_key(|(_, game)| game.rank());
        rows.first()?;
        page::card(ui, |ui| {
            page::section(ui, heading::<G>(table, translator));
            let mut chosen = None;
            for (place, (player, game)) in (1..).zip(rows) {
                let name = names::name(&services.profiles.player(player), translator);
                let colour = if game.record == *session.run.record() { GREEN } else { INK };
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    if page::button(ui, &translator.text("solo-replay"), false) {
                        chosen = Some(game.record.clone());
                    }
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        ui.add(
                            Paragraph::new(format!("#{place}  {}", best_text(game, translator)))
                                .size(17.0)
                                .colour(colour),
                        );
                        ui.add(
                            Paragraph::new(format!("{name}\u{a0}· {}", names::one_line(&game.day)))
                                .size(14.0)
                                .colour(EARTH),
                        );
                    });
                });
            }
            chosen
        })
    }
}

fn heading<G: SoloContent>(table: &Table<G::Options>, translator: &Translator) -> String {
    match table {
        Table::Daily(day) => say!(translator, "solo-daily-of", day = names::one_line(day)),
        Table::Of(options) => match G::details(*options, translator) {
            none if none.is_empty() => G::name(*options, translator),
            details => format!("{}\u{a0}· {details}", G::name(*options, translator)),
        },
    }
}
