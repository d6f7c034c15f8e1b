//! Swapping two players by hand: picking them, and the warning of what it breaks.

use egui::{Context, Rect, Ui};
use shiziqi_play::meet::{Breach, SwapError};

use crate::services::say;
use crate::tools::meet::controls;
use crate::tools::meet::texts::GroupTexts;
use crate::tools::meet::view::{MeetView, Request, RoundIndex};
use crate::widgets::palette::{INK, RED};
use crate::widgets::{Paragraph, dialog};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Swap {
    #[default]
    Off,
    Picking(Option<usize>),
    Asking([usize; 2]),
}

impl Swap {
    pub fn is_on(self) -> bool {
        self != Self::Off
    }

    /// While players are being picked, makes `rect` a button for this one. Returns whether it did.
    pub fn button(&mut self, ui: &mut Ui, rect: Rect, texts: &GroupTexts, player: usize) -> bool {
        let is_picked = match *self {
            Self::Off => return false,
            Self::Picking(picked) => picked == Some(player),
            Self::Asking(pair) => pair.contains(&player),
        };
        if controls::blank_button(ui, rect, &texts.name(player), Some(is_picked)).clicked() {
            *self = match *self {
                Self::Picking(Some(first)) if first != player => Self::Asking([first, player]),
                _ => Self::Picking(Some(player).filter(|_| !is_picked)),
            };
        }
        true
    }

    /// Once two are picked, swaps them, or first asks if that breaks anything.
    pub fn finish(&mut self, ctx: &Context, view: &mut MeetView, texts: &GroupTexts) {
        let (Self::Asking(pair), Some(latest)) = (*self, RoundIndex::latest(texts.group)) else { return };
        let (swapped, breaches) = match texts.group.with_swap(pair) {
            Ok(swap) => swap,
            Err(error) => {
                view.request(Request::Say(view.text(match error {
                    SwapError::DifferentHeats => "meet-swap-other-heat",
                    SwapError::BracketIsFixed => "meet-swap-fixed",
                })));
                *self = Self::Picking(None);
                return;
            }
        };
        let loses_results = latest.of(texts.group).has_results_of(pair);
        let label = say!(view.translator, "meet-swap-these", names = texts.names(pair));
        let answer = if breaches.is_empty() && !loses_results {
            Some(true)
        } else {
            ask(ctx, texts, &label, &breaches, loses_results)
        };
        if answer == Some(true) {
            view.edit_group(label.clone(), move |group, _| *group = swapped);
            view.request(Request::Say(label));
        }
        if answer.is_some() {
            *self = Self::Off;
        }
    }
}

fn ask(ctx: &Context, texts: &GroupTexts, title: &str, breaches: &[Breach], loses_results: bool) -> Option<bool> {
    let (answer, is_dismissed) = dialog::modal(ctx, title, 460.0, |ui| {
        if breaches.iter().any(|breach| breach.is_absolute()) {
            ui.add(Paragraph::new(texts.text("meet-swap-breaks-rules")).colour(RED));
        }
        for &breach in breaches {
            ui.add(Paragraph::new(describe(breach, texts)).colour(if breach.is_absolute() { RED } else { INK }));
        }
        if loses_results {
            ui.add(Paragraph::new(texts.text("meet-swap-clears")));
        }
        dialog::footer(ui, |ui| {
            let no = dialog::button(ui, &texts.text("cancel"), true);
            let yes = dialog::button(ui, &texts.text("meet-swap-anyway"), false);
            (yes || no).then_some(yes)
        })
    });
    answer.or(is_dismissed.then_some(false))
}

pub fn describe(breach: Breach, texts: &GroupTexts) -> String {
    let of_two =
        |key, [one, other]: [usize; 2]| say!(texts.translator, key, one = texts.name(one), other = texts.name(other));
    let of_one = |key, player| say!(texts.translator, key, name = texts.name(player));
    match breach {
        Breach::Rematch(pair) => of_two("meet-breach-rematch", pair),
        Breach::KeptApart(pair) => of_two("meet-breach-kept-apart", pair),
        Breach::SecondBye(player) => of_one("meet-breach-second-bye", player),
        Breach::SideRule(player) => of_one("meet-breach-sides", player),
        Breach::ScoreGap([one, other], gap) => {
            say!(texts.translator, "meet-breach-gap", one = texts.name(one), other = texts.name(other), gap = gap)
        }
        Breach::HighBye(player) => of_one("meet-breach-high-bye", player),
        Breach::NotDueSide(player) => of_one("meet-breach-due-side", player),
        Breach::Classmates(pair) => of_two("meet-breach-classmates", pair),
        Breach::TableMates(pair) => of_two("meet-breach-table-mates", pair),
        Breach::OffSchedule => texts.text("meet-breach-schedule"),
    }
}
