//! What the blue panel says and offers during a game.

use egui::Ui;
use shiziqi_ai::Forfeit;
use shiziqi_play::lan::Presence;
use shiziqi_play::{Finish, Intent, Phase, Player};

use super::commands::Command;
use super::network::NetworkSession;
use super::{GameScreen, StatusMessage, shortcut};
use crate::screens::board::board_game::{BoardGame, other};
use crate::screens::board::seats;
use crate::services::network::room_status;
use crate::services::{Services, Translator, profiles};
use crate::widgets::Icon;
use crate::widgets::panel::{self, PanelButton};

/// What one game adds to the panel.
pub struct Prompt<G: BoardGame> {
    /// In place of the usual name of the opponent.
    pub opponent: Option<String>,
    /// A small line under that.
    pub note: String,
    /// What to say when there is nothing more pressing.
    pub sentence: String,
    /// In place of Offer draw and Resign.
    pub offer: Option<PanelButton<Command<G>>>,
}

impl<G: BoardGame> GameScreen<G> {
    /// Also reads the shortcuts for its buttons. `shown` is [`Self::shown`].
    pub fn show_status(
        &mut self,
        ui: &mut Ui,
        shown: &G,
        prompt: Prompt<G>,
        services: &Services,
    ) -> Option<Command<G>> {
        let translator = &services.translator;
        let chosen = panel::show(ui, |mut column| {
            let lit = Some(shown.turn()).filter(|_| self.is_viewing() || !self.is_over());
            seats::show(&mut column, shown, self.seating().me, lit, services, |seat| {
                [self.name(seat, shown, services), self.state(seat, translator), self.clock(seat)]
            });
            column.heading(&prompt.opponent.unwrap_or_else(|| match self.seating().rival {
                None if self.is_in_a_room() => self.remote_rival(translator),
                None => translator.text("against-person"),
                Some(rival) => {
                    translator.format("against-computer", [("level", profiles::name(&rival, translator).into())])
                }
            }));
            column.note(&prompt.note);
            column.note(&self.stakes(services));
            let chosen = column.buttons(self.choices(prompt.offer, services));
            let [headline, body] = self.message(prompt.sentence, services);
            column.message(&headline, &body);
            chosen
        });
        self.visit.iter_mut().for_each(|visit| visit.chat.show(ui, &mut visit.room, services));
        chosen.or_else(|| shortcut(ui))
    }

    fn remote_rival(&self, translator: &Translator) -> String {
        let rival = other::<G>(self.seating().me);
        match self.view().map(|view| view.presence(rival)) {
            Some(Presence::Vacant) => translator.text("lan-against-nobody"),
            _ => translator
                .format("lan-against", [("name", profiles::name(self.record().player(rival), translator).into())]),
        }
    }

    fn name(&self, seat: G::Seat, shown: &G, services: &Services) -> String {
        let (player, translator) = (self.record().player(seat), &services.translator);
        if let Some(name) = shown.tagged_name(seat, self.record().notes()).filter(|_| *player == Player::Guest) {
            return name;
        }
        match (player, services.profiles.ratings.rating(player)) {
            (Player::Named(_) | Player::Remote { .. }, Some(rating)) => translator
                .format("seat-named", [("name", profiles::name(player, translator).into()), ("rating", rating.into())]),
            (Player::Remote { name, .. }, _) if !name.is_empty() => profiles::name(player, translator),
            (Player::Remote { .. }, _) => translator.colour(shown.colour(seat)),
            _ if self.is_between_people() => translator.colour(shown.colour(seat)),
            _ => translator.text_for_side(
                if self.sitting.is_computer(seat) { "seat-computer" } else { "seat-you" },
                shown.colour(seat),
            ),
        }
    }

    fn state(&self, seat: G::Seat, translator: &Translator) -> String {
        if let Some(absence) = self.view().and_then(|view| room_status::absence(view, seat, translator)) {
            return absence;
        }
        match self.phase() {
            _ if self.moves.viewing.is_some() => String::new(),
            Phase::PersonToMove(mover) if mover == seat => translator.text("state-to-move"),
            Phase::AwaitingStart(mover) if mover == seat => translator.text("state-waiting"),
            Phase::Thinking(_) if self.is_rivals(seat) => translator.text("state-thinking"),
            Phase::Over(_) if self.record().winner() == Some(seat) => translator.text("state-winner"),
            _ => String::new(),
        }
    }

    fn clock(&self, seat: G::Seat) -> String {
        let seconds = self.record().time_left(seat).map(|left| left.as_millis().div_ceil(1000));
        seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60)).unwrap_or_default()
    }

    /// Whether the game is rated or, at its end, what it did to the ratings. Guests are told nothing of this.
    fn stakes(&self, services: &Services) -> String {
        let (translator, players) = (&services.translator, &self.record().terms().players);
        let change = |player: &Player| {
            let Player::Named(profile) = player else { return None };
            let change = services.profiles.ratings.standing(profile.id)?.change(self.record().terms().id)?;
            Some(format!("{} {change:+}", profiles::name(player, translator)))
        };
        let changes: Vec<String> =
            players.iter().filter(|_| self.is_over() && !self.record().is_aided()).filter_map(change).collect();
        if !changes.is_empty() {
            translator.format("rating-change", [("changes", changes.join("  ").into())])
        } else if players.iter().any(|player| matches!(player, Player::Named(_))) {
            let ([first, second], ratings) =
                ([0, 1].map(|seat| self.record().player(G::SEATS[seat])), &services.profiles.ratings);
            let is_uneven =
                ratings.rating(first).and(ratings.rating(second)).is_some() && !ratings.would_rate(first, second);
            translator.text(if self.is_rated(services) {
                "rated"
            } else if is_uneven {
                "unrated-uneven"
            } else {
                "unrated"
            })
        } else {
            String::new()
        }
    }

    fn choices(
        &self,
        offer: Option<PanelButton<Command<G>>>,
        services: &Services,
    ) -> Vec<Vec<PanelButton<Command<G>>>> {
        if let Some(view) = self.view() {
            return self.room_choices(view, offer, &services.translator);
        }
        let choice = |command, key, icon| PanelButton::new(command, services.translator.text(key), icon);
        let play = |intent, key, icon| choice(Command::Play(intent), key, icon).enabled(self.allows(intent));
        let history =
            |third| vec![play(Intent::Undo, "undo", Icon::Undo), play(Intent::Redo, "redo", Icon::Redo), third];
        let phase = self.phase();
        let hint = choice(Command::Hint, "hint", Icon::Question).enabled(matches!(phase, Phase::PersonToMove(_)));
        if let Some(ply) = self.moves.viewing {
            let back = choice(Command::StopViewing, "back-to-game", Icon::Last).primary();
            return vec![vec![back], vec![play(Intent::Seek(ply), "retry-from-here", Icon::Again)]];
        }
        // The first row keeps its place, so that a click from habit never lands on something else.
        let review = choice(Command::Leave(G::REVIEW), "review", Icon::Graph);
        let second_row = match phase {
            Phase::AwaitingStart(_) => vec![play(Intent::Start, "start", Icon::Play).primary()],
            Phase::Over(_) => vec![choice(Command::Restart, "play-again", Icon::Again).primary()],
            _ => offer.map_or_else(
                || {
                    vec![
                        play(Intent::OfferDraw, "offer-draw", Icon::Equals),
                        play(Intent::Resign, "resign", Icon::Flag),
                    ]
                },
                |offer| vec![offer],
            ),
        };
        vec![history(if self.is_over() { review } else { hint }), second_row]
    }

    /// A headline, which may be empty, and a sentence.
    fn message(&self, otherwise: String, services: &Services) -> [String; 2] {
        let translator = &services.translator;
        let in_the_room =
            self.visit.as_ref().filter(|_| !self.is_viewing()).and_then(|NetworkSession { room, .. }| {
                room_status::hold_up(room, translator)
                    .or_else(|| Some([String::new(), room_status::request(room.view(), translator)?]))
            });
        let sentence = match (&self.status, self.moves.viewing, self.phase()) {
            (status, None, Phase::Over(finish)) => {
                let said = if let Some(StatusMessage::Said(key)) = status { Some(translator.text(key)) } else { None };
                let news = in_the_room.and_then(|lines| lines.into_iter().find(|line| !line.is_empty()));
                let lines =
                    [Some(self.reason(finish, translator)), said.or(news).or_else(|| self.encouragement(services))];
                return [self.result(translator), lines.into_iter().flatten().collect::<Vec<_>>().join("\n")];
            }
            (Some(StatusMessage::Refused(error)), None, _) => G::objection(*error, translator),
            (Some(StatusMessage::Said(key)), ..) => {
                translator.format(key, [("log", services.platform.log_file().display().to_string().into())])
            }
            (_, Some(ply), _) => translator.format("viewing", [("ply", ply.into())]),
            (_, _, Phase::AwaitingStart(_)) => translator.text("guide-start"),
            _ => return in_the_room.unwrap_or([String::new(), otherwise]),
        };
        [String::new(), sentence]
    }

    fn result(&self, translator: &Translator) -> String {
        match self.record().winner() {
            None => translator.text("result-draw"),
            Some(seat) if self.is_between_people() => translator.text_for_side("result-side", self.game().colour(seat)),
            Some(seat) if self.sitting.is_computer(seat) => translator.text("result-computer"),
            Some(seat) if self.is_rivals(seat) => translator
                .format("history-won", [("name", profiles::name(self.record().player(seat), translator).into())]),
            Some(_) => translator.text("result-you"),
        }
    }

    fn reason(&self, finish: Finish<G::Seat, G::Ending>, translator: &Translator) -> String {
        let key = match finish {
            Finish::ByRules(outcome) => G::reason(outcome.ending),
            Finish::ForfeitedBy(_, Forfeit::DidNotStart) => "reason-engine-absent",
            Finish::ForfeitedBy(_, Forfeit::Crashed) => "reason-engine-crashed",
            Finish::ForfeitedBy(_, Forfeit::Hung) => "reason-engine-hung",
            Finish::ForfeitedBy(..) => "reason-engine-illegal",
            Finish::ResignedBy(_) => "reason-resigned",
            Finish::DrawAgreed => "reason-agreed",
            Finish::OutOfTime(_) => "reason-time",
            _ => "reason-stated",
        };
        self.record().winner().map_or_else(
            || translator.text(key),
            |winner| translator.text_for_side(key, self.game().colour(other::<G>(winner))),
        )
    }

    /// After a win, a line that suggests the next level, if the rating says that it is time.
    fn encouragement(&self, services: &Services) -> Option<String> {
        let (me, record) = (self.seating().me, self.record());
        let next = services
            .profiles
            .ratings
            .step_up(record.player(me), record.player(other::<G>(me)))
            .filter(|_| record.winner() == Some(me));
        next.filter(|next| G::levels().contains(next)).map(|next| {
            services.translator.format("step-up", [("level", profiles::name(&next, &services.translator).into())])
        })
    }
}
