//! A finished deal, gone through again with every hand open.

use egui::Ui;
use shiziqi_play::Record;
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Deal, Seat};

use super::table::{self, Faces, HandView, Scene};
use super::{status, texts};
use crate::screens::replay::{Autoplay, Navigation, game_after};
use crate::services::{Services, Translator};
use crate::widgets::panel::{self, PanelButton};
use crate::widgets::{Icon, menus};

pub struct Replay {
    record: Record<Deal>,
    seat: Seat,
    names: [String; 4],
    ply: usize,
    autoplay: Autoplay,
}

#[derive(Clone, Copy)]
enum Command {
    Navigate(Navigation),
    Leave,
}

impl Replay {
    pub fn new(record: Record<Deal>, seat: Seat, names: [String; 4]) -> Self {
        Self { record, seat, names, ply: 0, autoplay: Autoplay::default() }
    }

    pub fn of_a_past_deal(record: Record<Deal>, translator: &Translator) -> Self {
        let me = texts::own_seat(&record);
        let names = Seat::ALL.map(|seat| texts::player(&record, seat, me, translator));
        Self::new(record, me, names)
    }

    pub fn record(&self) -> &Record<Deal> {
        &self.record
    }

    /// Returns whether it goes on.
    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) -> bool {
        let deal = game_after(&self.record, self.ply);
        let last = self.record.actions().count();
        let scene =
            Scene { record: &self.record, deal: &deal, seat: self.seat, names: self.names.clone(), faces: Faces::All };
        let hand = &mut HandView::default();
        table::show_before_panel(ui, &scene, hand, services);
        let chosen = self.show_status(ui, &deal, last, &services.translator);
        table::show(ui, &scene, hand, services);
        let navigation = match chosen {
            Some(Command::Leave) => return false,
            Some(Command::Navigate(navigation)) => Some(navigation),
            None => menus::ply_from_keys(ui, self.ply, last).map(Navigation::GoTo),
        };
        self.ply = self.autoplay.advance(ui, navigation, self.ply, last);
        true
    }

    fn show_status(&self, ui: &mut Ui, deal: &Deal, last: usize, translator: &Translator) -> Option<Command> {
        let button = |command, key, icon| PanelButton::new(command, translator.text(key), icon);
        let (key, icon) = self.autoplay.button();
        let go_to = |ply| Command::Navigate(Navigation::GoTo(ply));
        let rows = vec![
            vec![
                button(go_to(self.ply.saturating_sub(1)), "step-back", Icon::Back).enabled(self.ply > 0),
                button(go_to(self.ply + 1), "step-forward", Icon::Forward).enabled(self.ply < last),
            ],
            vec![
                button(Command::Navigate(Navigation::TogglePlay), key, icon).primary(),
                button(Command::Leave, "back-to-game", Icon::Last),
            ],
        ];
        panel::show(ui, |mut column| {
            status::seats(&mut column, deal, (self.seat, &self.names), |_| None, translator);
            column.heading(&translator.format("replay-place", [("ply", self.ply.into()), ("count", last.into())]));
            let chosen = column.buttons(rows);
            let result = deal.outcome().map(|_| texts::result(deal, translator));
            column.message(&result.unwrap_or_default(), &texts::reckoning(deal, translator).unwrap_or_default());
            chosen
        })
    }
}
