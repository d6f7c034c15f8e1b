//! Acting for the player: all through a deal when asked to (托管), and by passing when nothing else can be done.

use std::time::Duration;

use egui::Context;
use shiziqi_ai::doudizhu::Computer;
use shiziqi_ai::{Level, Opponent};
use shiziqi_play::Task;
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::Action;

use super::preferences::Preferences;
use super::session::CardSession;
use crate::services::Services;

/// Time for the player to see the last play, and to take the cards back.
const PAUSE: Duration = Duration::from_millis(1200);

#[derive(Default)]
pub struct Autopilot {
    /// It ends with the deal, so that no series plays itself out unwatched.
    pub is_on: bool,
    turn: Option<Turn>,
}

struct Turn {
    /// The deal's id, and the actions in it so far.
    place: (u64, usize),
    due: Duration,
    choice: Task<Option<Action>>,
}

impl Autopilot {
    /// Returns the action to take now, if any.
    pub fn update(
        &mut self,
        ctx: &Context,
        session: &CardSession,
        is_paused: bool,
        services: &mut Services,
    ) -> Option<Action> {
        self.is_on &= session.deal().outcome().is_none();
        let is_stuck = session.is_stuck();
        let acts = (self.is_on && session.may_act()) || (is_stuck && Preferences::of(services).passes_when_stuck);
        let place = (session.record().terms().id, session.deal().log().len());
        self.turn.take_if(|turn| !acts || is_paused || turn.place != place);
        if !acts || is_paused {
            return None;
        }
        let turn = self.turn.get_or_insert_with(|| {
            let deal = session.deal().clone();
            let seed = services.rng.u64(..);
            let choice = Task::start(&services.wake, move |stop| match is_stuck {
                true => Some(Action::Pass),
                false => Computer::new(Level::Master).choose(&deal, seed, stop).ok(),
            });
            Turn { place, due: services.time + PAUSE, choice }
        });
        if services.time < turn.due {
            ctx.request_repaint_after(turn.due - services.time);
            return None;
        }
        let action = turn.choice.take()?;
        self.is_on &= action.is_some();
        action
    }
}
