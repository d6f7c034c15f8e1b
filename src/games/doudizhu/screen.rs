use egui::{Context, Key, Modifiers, Ui};
use shiziqi_ai::doudizhu::hints;
use shiziqi_play::{Intent, Record};
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Action, Cards, Deal};

use super::autopilot::Autopilot;
use super::command::{Command, StatusMessage};
use super::files::{FileEvent, Files};
use super::preferences::Preferences;
use super::replay::Replay;
use super::score_sheet::ScoreSheet;
use super::session::CardSession;
use super::table::{self, HandView};
use super::{ending, rules_page, setup, status, texts};
use crate::screens::{AppCommand, Offers, Screen, ScreenRequest};
use crate::services::{Services, Sound, Translator};
use crate::widgets::dialog::{self, Question};
use crate::widgets::menus;

pub struct DoudizhuScreen {
    session: CardSession,
    hand: HandView,
    /// While there is one, the deal waits behind it as it was.
    replay: Option<Replay>,
    /// A command that waits for a yes.
    asking: Option<Command>,
    status: Option<StatusMessage>,
    /// How many hints have been given on this turn.
    hints_given: usize,
    autopilot: Autopilot,
    score_sheet: Option<ScoreSheet>,
    files: Files,
    /// An unfinished deal from a file, until the player has agreed to give up the series on the table for it.
    opened: Option<Record<Deal>>,
}

impl Screen for DoudizhuScreen {
    fn offers(&self) -> Offers {
        Offers { network: true, ..Offers::default() }
    }

    fn title(&self, translator: &Translator) -> String {
        translator.text("game-doudizhu")
    }

    fn menus(&mut self, ui: &mut Ui, services: &mut Services) -> Option<AppCommand> {
        let setup = setup::menu(ui, services, self.session.setup(), self.session.setup_access());
        if setup != self.session.setup() {
            self.session.change_setup(setup, services);
        }
        if menus::restart_button(ui, services.translator.text("restart")) {
            self.request(Command::Restart, services);
        }
        let mut for_the_app = None;
        let [mut opens, mut saves] = [Key::O, Key::S].map(|key| menus::pressed_with(ui, Modifiers::COMMAND, key));
        // A room's deal is saved once it is over, since until then the host's record holds everyone's cards.
        let may_save =
            self.replay.is_some() || self.session.active.may_replace_game() || self.session.deal().outcome().is_some();
        menus::menu(ui, services.translator.text("menu-deals"), |ui| {
            if menus::item(ui, services.translator.text("score-sheet"), "", true) {
                self.request(Command::ScoreSheet, services);
            }
            if menus::item(ui, services.translator.text("history"), "", true) {
                for_the_app = Some(AppCommand::ShowPastGames { unfinished: Vec::new(), summarise: texts::summarise });
            }
            if menus::item(ui, services.translator.text("replay-deal"), "", self.session.deal().outcome().is_some()) {
                self.request(Command::Replay, services);
            }
            ui.separator();
            opens |= menus::item(ui, services.translator.text("open"), &menus::command_shortcut(ui, Key::O), true);
            saves |= menus::item(ui, services.translator.text("save"), &menus::command_shortcut(ui, Key::S), may_save);
        });
        if opens && !self.files.is_busy() {
            self.files.open(services);
        } else if saves && may_save && !self.files.is_busy() {
            self.files.save(self.replay.as_ref().map_or(self.session.record(), Replay::record), services);
        }
        for_the_app
    }

    fn display_items(&self, ui: &mut Ui, services: &mut Services) {
        ui.separator();
        Preferences::menu_items(ui, services);
    }

    fn advance(&mut self, ctx: &Context, services: &mut Services) {
        let is_paused = self.replay.is_some() || dialog::is_open(ctx) || self.files.is_busy();
        if self.session.update(ctx, is_paused, services) {
            self.status = None;
            self.hints_given = 0;
            // Remote players do not wait for a replay, so it gives way when this player's turn comes.
            if self.session.may_act() {
                self.replay = None;
            }
        }
        // Remote players must not be kept waiting by a page that is open here.
        let holds_autopilot = is_paused && self.session.active.may_replace_game();
        if let Some(action) = self.autopilot.update(ctx, &self.session, holds_autopilot, services) {
            self.act(action, services);
            ctx.request_repaint();
        }
        self.session.active.save_changes(services);
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<AppCommand> {
        if let Some(replay) = &mut self.replay {
            if !replay.show(ui, services) {
                self.replay = None;
            }
        } else if let Some(command) = self.show_deal(ui, services) {
            self.request(command, services);
            ui.ctx().request_repaint();
        }
        self.score_sheet.take_if(|sheet| !sheet.show(ui.ctx(), &self.session, services));
        self.show_question(ui.ctx(), services);
        let for_the_app = self.files.update(ui.ctx(), services).and_then(|event| self.follow_up(event, services));
        self.session.active.save_changes(services);
        for_the_app
    }

    fn show_rules(&self, ctx: &Context, services: &Services) -> bool {
        rules_page::show(ctx, &services.translator)
    }

    fn receive(&mut self, request: ScreenRequest, services: &mut Services) {
        match request {
            ScreenRequest::Host => self.session.host(services),
            ScreenRequest::Join(ticket) => self.session.active.join(*ticket, services),
            ScreenRequest::LeaveRoom => self.request(Command::LeaveRoom, services),
            ScreenRequest::OpenPastGame(saved) => match saved.record() {
                Ok(record) => self.open_record(record, services),
                Err(_) => self.status = Some(StatusMessage::Text("deal-not-opened")),
            },
            ScreenRequest::OpenFile(_) | ScreenRequest::OpenText(_) | ScreenRequest::PlayPairing(_) => {}
        }
    }

    fn suspend(&mut self, services: &mut Services) {
        self.session.active.suspend(self.session.is_under_way(), services);
    }
}

impl DoudizhuScreen {
    pub fn open(services: &mut Services) -> Box<dyn Screen> {
        let session = CardSession::open(services);
        Box::new(Self {
            session,
            hand: HandView::default(),
            replay: None,
            asking: None,
            status: None,
            hints_given: 0,
            autopilot: Autopilot::default(),
            score_sheet: None,
            files: Files::default(),
            opened: None,
        })
    }

    fn follow_up(&mut self, event: FileEvent, services: &mut Services) -> Option<AppCommand> {
        match event {
            FileEvent::Opened(record) => self.open_record(*record, services),
            FileEvent::Saved => self.status = Some(StatusMessage::Text("saved")),
            FileEvent::NotOneDeal(_) if services.network.is_in_a_room => {
                self.status = Some(StatusMessage::Text("lan-leave-first"))
            }
            FileEvent::NotOneDeal(path) => {
                return Some(AppCommand::HandOver {
                    game: services.games.first()?.name,
                    request: ScreenRequest::OpenFile(path),
                });
            }
        }
        None
    }

    /// An unfinished deal against computers goes on, and any other is replayed.
    fn open_record(&mut self, record: Record<Deal>, services: &mut Services) {
        if CardSession::can_resume(&record) {
            self.opened = Some(record);
            self.request(Command::Resume, services);
        } else {
            self.replay = Some(Replay::of_a_past_deal(record, &services.translator));
        }
    }

    fn show_deal(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Command> {
        let before = self.hand.picked();
        table::show_before_panel(ui, &self.session.scene(&services.translator), &mut self.hand, services);
        let chosen = status::show(ui, &self.session, self.hand.picked(), self.status, self.autopilot.is_on, services);
        self.session.active.show_chat(ui, services);
        let shown = table::show(ui, &self.session.scene(&services.translator), &mut self.hand, services);
        if let Some((play, since)) = self.session.latest_play {
            table::effect::show(ui, shown.rect, play, since, &services.translator);
        }
        let chosen = chosen.or(ending::show(ui, shown.rect, &mut self.session, &services.translator));
        if self.hand.picked() != before {
            self.status = None;
            services.play(Sound::Select);
            ui.ctx().request_repaint();
        }
        let play = Command::Act(Action::Play(self.hand.picked()));
        chosen.or(shown.is_confirmed.then_some(play)).or_else(|| self.shortcut(ui))
    }

    fn shortcut(&self, ui: &Ui) -> Option<Command> {
        let deal = self.session.deal();
        let mut keys = vec![(Key::P, Command::Act(Action::Pass)), (Key::H, Command::Hint)];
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

    fn show_question(&mut self, ctx: &Context, services: &mut Services) {
        let Some(command) = self.asking else { return };
        let answer = self.question(command, &services.translator).map_or(Some(false), |question| question.ask(ctx));
        let Some(is_yes) = answer else { return };
        self.asking = None;
        if is_yes {
            self.execute(command, services);
        }
        ctx.request_repaint();
    }

    fn request(&mut self, command: Command, services: &mut Services) {
        if matches!(command, Command::Restart | Command::Resume) && !self.session.active.may_replace_game() {
            self.status = Some(StatusMessage::Text("lan-leave-first"));
        } else if self.question(command, &services.translator).is_some() {
            self.asking = Some(command);
        } else {
            self.execute(command, services);
        }
    }

    fn question(&self, command: Command, translator: &Translator) -> Option<Question> {
        let keys = match command {
            _ if !self.session.is_under_way() => return None,
            Command::Restart => ["ask-restart", "ask-new-series", "restart-yes", "keep-playing-cards"],
            Command::Resume => ["ask-open", "ask-new-series", "open-yes", "keep-playing-cards"],
            Command::LeaveRoom if self.session.is_host() => {
                ["ask-leave", "ask-leave-table", "leave-yes", "keep-playing-cards"]
            }
            Command::LeaveRoom => ["ask-leave", "ask-leave-seat", "leave-yes", "keep-playing-cards"],
            _ => return None,
        };
        Some(keys.map(|key| translator.text(key)).into())
    }

    fn execute(&mut self, command: Command, services: &mut Services) {
        match command {
            Command::Act(_) | Command::Hint if !self.session.may_act() => {}
            Command::Act(Action::Play(cards)) if cards.is_empty() => {}
            Command::Act(action) => self.act(action, services),
            Command::ToggleAutopilot => {
                self.autopilot.is_on ^= true;
                self.status = None;
            }
            Command::ScoreSheet => self.score_sheet = Some(ScoreSheet::open(services)),
            Command::Resume => {
                if let Some(record) = self.opened.take() {
                    self.session.resume(record, services);
                    self.forget_deal();
                }
            }
            Command::Hint => self.status = self.hint(),
            Command::Replay => {
                let names = self.session.names(&services.translator);
                self.replay = Some(Replay::new(self.session.record().clone(), self.session.seat(), names));
                self.status = None;
            }
            Command::Start => self.session.submit(Intent::Start, services),
            Command::NextDeal => self.session.next_deal(services),
            Command::Restart => {
                self.session.restart(services);
                self.forget_deal();
            }
            Command::LeaveRoom => {
                self.session.submit(Intent::Leave, services);
                self.forget_deal();
            }
        }
    }

    fn forget_deal(&mut self) {
        self.replay = None;
        self.status = None;
        self.hints_given = 0;
        self.autopilot = Autopilot::default();
    }

    fn act(&mut self, action: Action, services: &mut Services) {
        self.status = self.session.deal().check(action).err().map(StatusMessage::Refused);
        if self.status.is_some() {
            return services.play(Sound::Refusal);
        }
        self.session.submit(Intent::Act(action), services);
        self.hand.pick(Cards::NONE);
        self.hints_given = 0;
    }

    /// Each hint picks the next play, round and round, using nothing that the player cannot see.
    fn hint(&mut self) -> Option<StatusMessage> {
        let actions = hints(&self.session.deal().view(self.session.seat())?);
        let hinted = *actions.get(self.hints_given.checked_rem(actions.len())?)?;
        self.hints_given += 1;
        self.hand.pick(if let Action::Play(cards) = hinted { cards } else { Cards::NONE });
        (hinted == Action::Pass).then_some(StatusMessage::Text("hint-pass"))
    }
}
