//! A finished deal, gone through again with every hand open.

use egui::{Key, Ui};
use shiziqi_play::Record;
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Deal, Seat};

use super::table::{self, Faces, HandView, Scene};
use super::{status, texts};
use crate::services::{Services, Translator, menus};
use crate::widgets::Icon;
use crate::widgets::panel::{self, PanelButton};

/// Seconds from one action to the next in autoplay.
const BEAT: f64 = 0.9;

pub struct Replay {
    record: Record<Deal>,
    seat: Seat,
    names: [String; 4],
    ply: usize,
    /// When autoplay next steps.
    next_beat: Option<f64>,
}

#[derive(Clone, Copy)]
enum Command {
    GoTo(usize),
    Autoplay,
    Leave,
}

impl Replay {
    pub fn new(record: Record<Deal>, seat: Seat, names: [String; 4]) -> Self {
        Self { record, seat, names, ply: 0, next_beat: None }
    }

    pub fn of_a_past_deal(record: Record<Deal>, translator: &Translator) -> Self {
        let me = texts::own_seat(&record);
        let names = Seat::ALL.map(|seat| texts::player(&record, seat, me, translator));
        Self::new(record, me, names)
    }

    /// Returns whether it goes on.
    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) -> bool {
        let (mut deal, last, now) =
            (self.record.start().clone(), self.record.actions().count(), ui.input(|input| input.time));
        self.record.actions().take(self.ply).try_for_each(|action| deal.apply(action)).ok();
        let chosen = self.show_status(ui, &deal, last, &services.translator);
        table::show(
            ui,
            &Scene { deal: &deal, seat: self.seat, names: self.names.clone(), faces: Faces::All },
            &mut HandView::default(),
            services,
        );
        let keys = [
            (Key::ArrowLeft, self.ply.saturating_sub(1)),
            (Key::ArrowRight, self.ply + 1),
            (Key::Home, 0),
            (Key::End, last),
        ];
        let keyed = keys.into_iter().find(|&(key, _)| menus::pressed(ui, key)).map(|(_, ply)| Command::GoTo(ply));
        let (ply, next_beat) = match chosen.or(keyed) {
            Some(Command::Leave) => return false,
            Some(Command::GoTo(ply)) => (ply.min(last), None),
            Some(Command::Autoplay) if self.next_beat.is_some() => (self.ply, None),
            Some(Command::Autoplay) => (self.ply % last.max(1), Some(now + BEAT)),
            None if self.next_beat.is_some_and(|beat| now >= beat) => (self.ply + 1, Some(now + BEAT)),
            None => (self.ply, self.next_beat),
        };
        if std::mem::replace(&mut self.ply, ply) != ply {
            ui.ctx().request_repaint();
        }
        self.next_beat = next_beat.filter(|_| ply < last);
        self.next_beat.into_iter().for_each(|beat| ui.ctx().request_repaint_after_secs((beat - now) as f32));
        true
    }

    fn show_status(&self, ui: &mut Ui, deal: &Deal, last: usize, translator: &Translator) -> Option<Command> {
        let choice = |command, key, icon| PanelButton::new(command, translator.text(key), icon);
        let (key, icon) =
            if self.next_beat.is_some() { ("autoplay-stop", Icon::Pause) } else { ("autoplay", Icon::Play) };
        let rows = vec![
            vec![
                choice(Command::GoTo(self.ply.saturating_sub(1)), "step-back", Icon::Back).enabled(self.ply > 0),
                choice(Command::GoTo(self.ply + 1), "step-forward", Icon::Forward).enabled(self.ply < last),
            ],
            vec![choice(Command::Autoplay, key, icon).primary(), choice(Command::Leave, "back-to-game", Icon::Last)],
        ];
        panel::show(ui, |mut column| {
            status::seats(&mut column, deal, (self.seat, &self.names), |_| None, translator);
            column.heading(&translator.format("replay-place", [("ply", self.ply.into()), ("count", last.into())]));
            let (chosen, result) = (column.buttons(rows), deal.outcome().map(|_| texts::result(deal, translator)));
            column.message(&result.unwrap_or_default(), &texts::reckoning(deal, translator).unwrap_or_default());
            chosen
        })
    }
}
