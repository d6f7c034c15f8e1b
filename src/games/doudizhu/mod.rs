//! Dou Dizhu's screen and its menus.

mod replay;
mod rules_page;
mod session;
mod setup;
mod status;
mod table;
mod texts;

use egui::{Context, Key, Ui};
use shiziqi_ai::doudizhu::hints;
use shiziqi_rules::doudizhu::{Action, Cards, Deal, Refusal};
use shiziqi_rules::{Game, Notation};

use super::GAMES;
use crate::screens::{GameEntry, Screen};
use crate::services::{Services, Sound, Translator, menus};
use crate::tools::PastGamesPage;
use crate::widgets::dialog::Question;
use replay::Replay;
use session::CardSession;
pub use setup::Setup;
use table::{Faces, HandView, Scene};

pub const ENTRY: GameEntry = GameEntry {
    name: Deal::NAME,
    title: "game-doudizhu",
    translations: crate::services::translations!("doudizhu"),
    open: DoudizhuScreen::open,
    claims: |_| false,
};

struct DoudizhuScreen {
    session: CardSession,
    hand: HandView,
    /// While there is one, the deal waits behind it as it was.
    replay: Option<Replay>,
    history: Option<PastGamesPage>,
    /// A command that waits for a yes.
    asking: Option<Command>,
    status: Option<StatusMessage>,
    /// How many hints have been given on this turn.
    hints_given: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    Act(Action),
    Hint,
    /// Lets a computer bid first, or gives a room's empty seats to computers.
    Start,
    NextDeal,
    Replay,
    Restart,
    LeaveTheRoom,
}

/// Something that the panel says until the deal goes on.
#[derive(Clone, Copy)]
enum StatusMessage {
    Refused(Refusal),
    /// The key of a sentence.
    Said(&'static str),
}

impl Screen for DoudizhuScreen {
    fn menus(&mut self, ui: &mut Ui, services: &mut Services) {
        let setup = setup::menu(ui, services, self.session.setup(), self.session.settings_are_locked());
        if setup != self.session.setup() {
            self.session.change_setup(setup, services);
        }
        if ui.button(services.translator.text("restart")).clicked() || menus::pressed(ui, Key::F2) {
            self.request(Command::Restart, services);
        }
        menus::menu(ui, services.translator.text("menu-deals"), |ui| {
            if menus::item(ui, services.translator.text("history"), "", true) {
                self.history = Some(PastGamesPage::open(Vec::new(), texts::summarise, services));
            }
            if menus::item(ui, services.translator.text("replay-deal"), "", self.session.deal().outcome().is_some()) {
                self.request(Command::Replay, services);
            }
        });
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        hand_on_files(ui, services);
        if self.session.is_asked_to_leave(services) {
            self.request(Command::LeaveTheRoom, services);
        }
        let is_paused = self.replay.is_some() || ui.memory(|memory| memory.top_modal_layer().is_some());
        if self.session.update(ui, is_paused, services) {
            (self.status, self.hints_given) = (None, 0);
            self.replay.take_if(|_| self.session.view().is_some() && self.session.may_act());
        }
        if let Some(replay) = &mut self.replay {
            if !replay.show(ui, services) {
                self.replay = None;
            }
        } else if let Some(command) = self.show_deal(ui, services) {
            self.request(command, services);
            ui.ctx().request_repaint();
        }
        self.show_dialogs(ui.ctx(), services);
    }

    fn show_rules(&self, ctx: &Context, services: &Services) -> bool {
        rules_page::show(ctx, &services.translator)
    }

    fn title(&self, translator: &Translator) -> String {
        translator.text("game-doudizhu")
    }

    fn leave(&mut self, services: &mut Services) {
        self.session.close(services);
    }
}

/// It opens no files of its own. The first game passes each on to whichever can read it.
fn hand_on_files(ui: &Ui, services: &mut Services) {
    let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
    services.platform.file = dropped.or(services.platform.file.take()).filter(|_| !services.network.is_in_a_room);
    if services.platform.file.is_some() && !services.network.is_called() {
        services.settings.game = GAMES[0].name.into();
    }
}

impl DoudizhuScreen {
    fn open(services: &mut Services) -> Box<dyn Screen> {
        let (session, hand) = (CardSession::open(services), HandView::default());
        Box::new(Self { session, hand, replay: None, history: None, asking: None, status: None, hints_given: 0 })
    }

    fn show_deal(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Command> {
        let chosen = status::show(ui, &self.session, self.hand.picked(), self.status, services);
        self.session.show_chat(ui, services);
        let (deal, seat) = (self.session.deal(), self.session.seat());
        let faces = match deal.outcome() {
            Some(_) => Faces::All,
            None if self.session.has_vacancies() => Faces::None,
            None => Faces::Own,
        };
        let scene = Scene { deal, seat, names: self.session.names(&services.translator), faces };
        let before = self.hand.picked();
        let is_confirmed = table::show(ui, &scene, &mut self.hand, services);
        if self.hand.picked() != before {
            self.status = None;
            services.play(Sound::Select);
            ui.ctx().request_repaint();
        }
        let play = Command::Act(Action::Play(self.hand.picked()));
        chosen.or(is_confirmed.then_some(play)).or_else(|| self.shortcut(ui))
    }

    fn shortcut(&self, ui: &Ui) -> Option<Command> {
        let (deal, mut keys) =
            (self.session.deal(), vec![(Key::P, Command::Act(Action::Pass)), (Key::H, Command::Hint)]);
        if deal.landlord().is_none() {
            keys.extend([Key::Num1, Key::Num2, Key::Num3].into_iter().zip((1..).map(Action::Bid).map(Command::Act)));
        }
        // A button that has the focus takes Enter for itself.
        if ui.memory(|memory| memory.focused().is_none()) {
            keys.push((
                Key::Enter,
                match deal.outcome() {
                    Some(_) => Command::NextDeal,
                    None if self.session.may_act() => Command::Act(Action::Play(self.hand.picked())),
                    None => Command::Start,
                },
            ));
        }
        keys.into_iter().find(|&(key, _)| menus::pressed(ui, key)).map(|(_, command)| command)
    }

    fn show_dialogs(&mut self, ctx: &Context, services: &mut Services) {
        if let Some((is_open, chosen)) = self.history.as_mut().map(|history| history.show(ctx, services)) {
            self.history.take_if(|_| !is_open);
            let opened = chosen
                .and_then(|saved| saved.record().ok())
                .map(|record| Replay::of_a_past_deal(record, &services.translator));
            self.replay = opened.or(self.replay.take());
        }
        if let Some(command) = self.asking
            && let Some(yes) =
                self.question(command, &services.translator).map_or(Some(false), |question| question.ask(ctx))
        {
            self.asking.take().filter(|_| yes).into_iter().for_each(|command| self.obey(command, services));
            ctx.request_repaint();
        }
    }

    fn request(&mut self, command: Command, services: &mut Services) {
        match self.question(command, &services.translator) {
            Some(_) => self.asking = Some(command),
            None => self.obey(command, services),
        }
    }

    fn question(&self, command: Command, translator: &Translator) -> Option<Question> {
        let keys = match (command, self.session.view()) {
            _ if !self.session.is_under_way() => return None,
            (Command::Restart, None) => ["ask-restart", "ask-new-series", "restart-yes", "keep-playing-cards"],
            (Command::LeaveTheRoom, Some(view)) if view.is_host() => {
                ["ask-leave", "ask-leave-table", "leave-yes", "keep-playing-cards"]
            }
            (Command::LeaveTheRoom, Some(_)) => ["ask-leave", "ask-leave-seat", "leave-yes", "keep-playing-cards"],
            _ => return None,
        };
        Some(keys.map(|key| translator.text(key)).into())
    }

    fn obey(&mut self, command: Command, services: &mut Services) {
        let is_in_a_room = self.session.view().is_some();
        self.status = match command {
            Command::Act(_) | Command::Hint if !self.session.may_act() => return,
            Command::Act(Action::Play(cards)) if cards.is_empty() => return,
            Command::Act(action) => self.act(action, services),
            Command::Hint => self.hint(),
            Command::Restart if is_in_a_room => Some(StatusMessage::Said("lan-leave-first")),
            Command::Replay => {
                self.replay = Some(Replay::new(
                    self.session.record().clone(),
                    self.session.seat(),
                    self.session.names(&services.translator),
                ));
                None
            }
            Command::Start => return self.session.start(),
            Command::NextDeal => return self.session.next_deal(services),
            Command::Restart => return self.begin_anew(CardSession::restart, services),
            Command::LeaveTheRoom => return self.begin_anew(CardSession::leave_the_room, services),
        };
    }

    fn begin_anew(&mut self, begin: fn(&mut CardSession, &mut Services), services: &mut Services) {
        begin(&mut self.session, services);
        (self.replay, self.status, self.hints_given) = (None, None, 0);
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Option<StatusMessage> {
        let refusal = self.session.deal().check(action).err();
        match refusal {
            Some(_) => services.play(Sound::Refusal),
            None => {
                self.session.act(action, services);
                self.hand.pick(Cards::NONE);
                self.hints_given = 0;
            }
        }
        refusal.map(StatusMessage::Refused)
    }

    /// Each gives the next play, round and round. It uses nothing that the player cannot see.
    fn hint(&mut self) -> Option<StatusMessage> {
        let actions = hints(&self.session.deal().view(self.session.seat())?);
        let hinted = *actions.get(self.hints_given.checked_rem(actions.len())?)?;
        self.hints_given += 1;
        self.hand.pick(if let Action::Play(cards) = hinted { cards } else { Cards::NONE });
        (hinted == Action::Pass).then_some(StatusMessage::Said("hint-pass"))
    }
}
