//! The bar that says what a group needs next, and pairs its next round off the window's thread.

use egui::{Align, Context, Layout, Ui};
use fastrand::Rng;
use shiziqi_play::Task;
use shiziqi_play::meet::{Group, NextStep, NoPairing, SideRule};

use super::cut::CutDialog;
use crate::services::say;
use crate::tools::meet::texts::GroupTexts;
use crate::tools::meet::view::{MeetView, Request, Tab};
use crate::widgets::dialog::{self, Question};
use crate::widgets::{Paragraph, page};

/// What is under way for the chosen group.
#[derive(Default)]
pub enum NextRound {
    #[default]
    Idle,
    ChoosingFinalists(CutDialog),
    /// With the group as it was when the work began.
    Working(Box<Group>, Task<Result<Group, NoPairing>>),
    Refused(NoPairing),
}

impl NextRound {
    pub fn show_bar(&mut self, ui: &mut Ui, view: &mut MeetView, texts: &GroupTexts) {
        let step = texts.group.next_step();
        let label = match step {
            _ if matches!(self, Self::Working(..)) => view.text("meet-pairing"),
            NextStep::Pair { stage, round } => {
                say!(view.translator, "meet-pair", round = texts.round_title(stage, round))
            }
            NextStep::ChooseFinalists => view.text("meet-choose-finalists"),
            NextStep::Finished => view.text("meet-see-standings"),
            NextStep::Results { .. } => String::new(),
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !label.is_empty() && page::button(ui, &label, true) && matches!(self, Self::Idle) {
                match step {
                    NextStep::Finished => view.request(Request::ShowTab(Tab::Standings)),
                    NextStep::ChooseFinalists => {
                        *self = Self::ChoosingFinalists(CutDialog::new(texts.group, view.seed))
                    }
                    _ => self.start(view, texts, |group, rng| group.pair_round(SideRule::Kept, rng)),
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Paragraph::new(texts.status())));
        });
    }

    fn start(
        &mut self,
        view: &MeetView,
        texts: &GroupTexts,
        pair: impl FnOnce(&mut Group, &mut Rng) -> Result<(), NoPairing> + Send + 'static,
    ) {
        let mut group = texts.group.clone();
        let mut rng = Rng::with_seed(view.seed);
        *self = Self::Working(
            Box::new(group.clone()),
            Task::start(view.wake(), move |_| pair(&mut group, &mut rng).map(|()| group)),
        );
    }

    /// Takes in a finished pairing, and shows any dialog.
    pub fn update(&mut self, ctx: &Context, view: &mut MeetView, texts: &GroupTexts) {
        match self {
            Self::Idle => {}
            Self::ChoosingFinalists(dialog) => match dialog.show(ctx, texts) {
                (_, Some(finalists)) => self.start(view, texts, move |group, rng| group.begin_final(&finalists, rng)),
                (false, None) => *self = Self::Idle,
                (true, None) => {}
            },
            // A pairing of players and results that have since been changed would be wrong.
            Self::Working(before, _) if **before != *texts.group => *self = Self::Idle,
            Self::Working(_, task) => match task.take() {
                Some(Ok(paired)) => {
                    *self = Self::Idle;
                    let (stage, round) = paired.latest_round().unwrap_or_default();
                    let label = say!(
                        view.translator,
                        "meet-pair",
                        round = GroupTexts::new(&paired, view.translator).round_title(stage, round)
                    );
                    view.edit_group(label, move |group, _| *group = Group { is_format_chosen: true, ..paired });
                }
                Some(Err(cause)) => {
                    *self = Self::Refused(cause);
                    ctx.request_repaint();
                }
                None => {}
            },
            Self::Refused(cause) => {
                let cause = *cause;
                self.offer_way_out(ctx, view, texts, cause);
            }
        }
    }

    fn offer_way_out(&mut self, ctx: &Context, view: &mut MeetView, texts: &GroupTexts, cause: NoPairing) {
        let body = match cause {
            NoPairing::TooFew => view.text("meet-no-pairing-too-few"),
            NoPairing::Rematch(pair) => say!(view.translator, "meet-no-pairing-rematch", names = texts.names(pair)),
            NoPairing::SecondBye(player) => say!(view.translator, "meet-no-pairing-bye", names = texts.name(player)),
            NoPairing::Sides(pair) => say!(view.translator, "meet-no-pairing-sides", names = texts.names(pair)),
        };
        let title = view.text("meet-no-pairing");
        if !texts.group.has_begun() || texts.group.next_step() == NextStep::ChooseFinalists {
            if !dialog::message(ctx, &title, &body, &view.text("got-it")) {
                *self = Self::Idle;
            }
            return;
        }
        let may_relax = matches!(cause, NoPairing::Sides(_));
        let way_out = view.text(if may_relax { "meet-relax-sides" } else { "meet-end-here" });
        let Some(is_taken) = Question::from([title, body, way_out, view.text("cancel")]).ask(ctx) else { return };
        *self = Self::Idle;
        if is_taken && may_relax {
            self.start(view, texts, |group, rng| group.pair_round(SideRule::Relaxed, rng));
        } else if is_taken {
            set_cut_short(view, true);
        }
    }
}

/// Ends the chosen group's stage after its latest round, or lets it go on again.
pub fn set_cut_short(view: &mut MeetView, is_cut_short: bool) {
    view.edit_group(view.text(if is_cut_short { "meet-end-here" } else { "meet-play-on" }), move |group, _| {
        if let Some(stage) = group.stages.last_mut() {
            stage.is_cut_short = is_cut_short;
        }
    });
    if is_cut_short {
        view.request(Request::Say(view.text("meet-ended-early")));
    }
}
