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
use crate::screens::{Entry, Screen};
use crate::services::{Shell, Sound, Words, menus};
use crate::tools::HistoryPage;
use crate::widgets::dialog::Question;
use replay::Replay;
use session::Party;
pub use setup::Setup;
use table::{Faces, HandView, Scene};

pub const ENTRY: Entry =
    Entry { name: Deal::NAME, title: "game-doudizhu", open: DoudizhuScreen::open, claims: |_| false };

struct DoudizhuScreen {
    party: Party,
    hand: HandView,
    /// While there is one, the deal waits behind it as it was.
    replay: Option<Replay>,
    history: Option<HistoryPage>,
    /// A command that waits for a yes.
    asking: Option<Command>,
    remark: Option<Remark>,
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
enum Remark {
    Refused(Refusal),
    /// The key of a sentence.
    Said(&'static str),
}

impl Screen for DoudizhuScreen {
    fn menus(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let setup = setup::menu(ui, shell, self.party.setup(), self.party.settings_are_locked());
        if setup != self.party.setup() {
            self.party.change_setup(setup, shell);
        }
        if ui.button(shell.words.say("restart")).clicked() || menus::pressed(ui, Key::F2) {
            self.request(Command::Restart, shell);
        }
        menus::menu(ui, shell.words.say("menu-deals"), |ui| {
            if menus::item(ui, shell.words.say("history"), "", true) {
                self.history = Some(HistoryPage::open(Vec::new(), texts::summarise, shell));
            }
            if menus::item(ui, shell.words.say("replay-deal"), "", self.party.deal().outcome().is_some()) {
                self.request(Command::Replay, shell);
            }
        });
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        hand_on_files(ui, shell);
        if self.party.is_asked_to_leave(shell) {
            self.request(Command::LeaveTheRoom, shell);
        }
        let is_paused = self.replay.is_some() || ui.memory(|memory| memory.top_modal_layer().is_some());
        if self.party.update(ui, is_paused, shell) {
            (self.remark, self.hints_given) = (None, 0);
            self.replay.take_if(|_| self.party.view().is_some() && self.party.may_act());
        }
        if let Some(replay) = &mut self.replay {
            if !replay.show(ui, shell) {
                self.replay = None;
            }
        } else if let Some(command) = self.show_deal(ui, shell) {
            self.request(command, shell);
            ui.ctx().request_repaint();
        }
        self.show_dialogs(ui.ctx(), shell);
    }

    fn show_rules(&self, ctx: &Context, shell: &Shell) -> bool {
        rules_page::show(ctx, &shell.words)
    }

    fn title(&self, words: &Words) -> String {
        words.say("game-doudizhu")
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.party.close(shell);
    }
}

/// It opens no files of its own. The first game passes each on to whichever can read it.
fn hand_on_files(ui: &Ui, shell: &mut Shell) {
    let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
    shell.surroundings.file = dropped.or(shell.surroundings.file.take()).filter(|_| !shell.network.is_in_a_room);
    if shell.surroundings.file.is_some() && !shell.network.is_called() {
        shell.settings.game = GAMES[0].name.into();
    }
}

impl DoudizhuScreen {
    fn open(shell: &mut Shell) -> Box<dyn Screen> {
        let (party, hand) = (Party::open(shell), HandView::default());
        Box::new(Self { party, hand, replay: None, history: None, asking: None, remark: None, hints_given: 0 })
    }

    fn show_deal(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Command> {
        let chosen = status::show(ui, &self.party, self.hand.picked(), self.remark, shell);
        self.party.show_chat(ui, shell);
        let (deal, seat) = (self.party.deal(), self.party.seat());
        let faces = match deal.outcome() {
            Some(_) => Faces::All,
            None if self.party.has_vacancies() => Faces::None,
            None => Faces::Own,
        };
        let scene = Scene { deal, seat, names: self.party.names(&shell.words), faces };
        let before = self.hand.picked();
        let is_confirmed = table::show(ui, &scene, &mut self.hand, shell);
        if self.hand.picked() != before {
            self.remark = None;
            shell.play(Sound::Select);
            ui.ctx().request_repaint();
        }
        let play = Command::Act(Action::Play(self.hand.picked()));
        chosen.or(is_confirmed.then_some(play)).or_else(|| self.shortcut(ui))
    }

    fn shortcut(&self, ui: &Ui) -> Option<Command> {
        let (deal, mut keys) = (self.party.deal(), vec![(Key::P, Command::Act(Action::Pass)), (Key::H, Command::Hint)]);
        if deal.landlord().is_none() {
            keys.extend([Key::Num1, Key::Num2, Key::Num3].into_iter().zip((1..).map(Action::Bid).map(Command::Act)));
        }
        // A button that has the focus takes Enter for itself.
        if ui.memory(|memory| memory.focused().is_none()) {
            keys.push((
                Key::Enter,
                match deal.outcome() {
                    Some(_) => Command::NextDeal,
                    None if self.party.may_act() => Command::Act(Action::Play(self.hand.picked())),
                    None => Command::Start,
                },
            ));
        }
        keys.into_iter().find(|&(key, _)| menus::pressed(ui, key)).map(|(_, command)| command)
    }

    fn show_dialogs(&mut self, ctx: &Context, shell: &mut Shell) {
        if let Some((is_open, chosen)) = self.history.as_mut().map(|history| history.show(ctx, shell)) {
            self.history.take_if(|_| !is_open);
            let opened =
                chosen.and_then(|sheet| sheet.record().ok()).map(|record| Replay::of_a_past_deal(record, &shell.words));
            self.replay = opened.or(self.replay.take());
        }
        if let Some(command) = self.asking
            && let Some(yes) = self.question(command, &shell.words).map_or(Some(false), |question| question.ask(ctx))
        {
            self.asking.take().filter(|_| yes).into_iter().for_each(|command| self.obey(command, shell));
            ctx.request_repaint();
        }
    }

    fn request(&mut self, command: Command, shell: &mut Shell) {
        match self.question(command, &shell.words) {
            Some(_) => self.asking = Some(command),
            None => self.obey(command, shell),
        }
    }

    fn question(&self, command: Command, words: &Words) -> Option<Question> {
        let keys = match (command, self.party.view()) {
            _ if !self.party.is_under_way() => return None,
            (Command::Restart, None) => ["ask-restart", "ask-new-series", "restart-yes", "keep-playing-cards"],
            (Command::LeaveTheRoom, Some(view)) if view.is_host() => {
                ["ask-leave", "ask-leave-table", "leave-yes", "keep-playing-cards"]
            }
            (Command::LeaveTheRoom, Some(_)) => ["ask-leave", "ask-leave-seat", "leave-yes", "keep-playing-cards"],
            _ => return None,
        };
        Some(keys.map(|key| words.say(key)).into())
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) {
        let is_in_a_room = self.party.view().is_some();
        self.remark = match command {
            Command::Act(_) | Command::Hint if !self.party.may_act() => return,
            Command::Act(Action::Play(cards)) if cards.is_empty() => return,
            Command::Act(action) => self.act(action, shell),
            Command::Hint => self.hint(),
            Command::Restart if is_in_a_room => Some(Remark::Said("lan-leave-first")),
            Command::Replay => {
                self.replay =
                    Some(Replay::new(self.party.record().clone(), self.party.seat(), self.party.names(&shell.words)));
                None
            }
            Command::Start => return self.party.start(),
            Command::NextDeal => return self.party.next_deal(shell),
            Command::Restart => return self.begin_anew(Party::restart, shell),
            Command::LeaveTheRoom => return self.begin_anew(Party::leave_the_room, shell),
        };
    }

    fn begin_anew(&mut self, begin: fn(&mut Party, &mut Shell), shell: &mut Shell) {
        begin(&mut self.party, shell);
        (self.replay, self.remark, self.hints_given) = (None, None, 0);
    }

    fn act(&mut self, action: Action, shell: &mut Shell) -> Option<Remark> {
        let refusal = self.party.deal().check(action).err();
        match refusal {
            Some(_) => shell.play(Sound::Refusal),
            None => {
                self.party.act(action, shell);
                self.hand.pick(Cards::NONE);
                self.hints_given = 0;
            }
        }
        refusal.map(Remark::Refused)
    }

    /// Each gives the next play, round and round. It uses nothing that the player cannot see.
    fn hint(&mut self) -> Option<Remark> {
        let actions = hints(&self.party.deal().view(self.party.seat())?);
        let hinted = *actions.get(self.hints_given.checked_rem(actions.len())?)?;
        self.hints_given += 1;
        self.hand.pick(if let Action::Play(cards) = hinted { cards } else { Cards::NONE });
        (hinted == Action::Pass).then_some(Remark::Said("hint-pass"))
    }
}
