use egui::{Context, Event, Key, Ui};
use shiziqi_rules::solo::Run;

use super::autosave::Autosave;
use super::command::Command;
use super::content::{Presence, SoloContent, SoloTool, SoloView};
use super::menu::{self, Chosen, chosen};
use super::number_dialog::NumberDialog;
use super::scores::Scores;
use super::scores_page::ScoresPage;
use super::session::{Phase, Session};
use super::spectator::Spectator;
use super::{chooser, cover, panel};
use crate::screens::{AppCommand, GameEntry, Offers, Screen, ScreenRequest, SoloSummary, rules_page};
use crate::services::{GameInfo, Services, Translations, Translator};
use crate::widgets::dialog::{self, Question};
use crate::widgets::paint_ground;

/// Longer than the time between two frames of any timed game.
const QUIET_SECONDS: f64 = 0.8;

/// A game's line in the list of games.
pub const fn entry<G: SoloContent>(translations: Translations) -> GameEntry {
    GameEntry {
        info: GameInfo {
            name: G::NAME,
            title: G::TITLE,
            translations,
            ladder: None,
            is_own_text: |_| false,
            is_own_binary: |_, _| false,
            claims: |_| false,
        },
        open: |services| Box::new(SoloScreen::<G>::open(services)),
        blurb: G::BLURB,
        picture: |_| Some(Box::new(|painter, rect, _| G::paint_picture(painter, rect, None))),
        unfinished: |_| None,
        course: None,
        solo: Some(summary::<G>),
    }
}

fn summary<G: SoloContent>(services: &mut Services) -> SoloSummary {
    let data = services.platform.folders.data();
    let current = Autosave::<G>::new(data, services.my_id()).store;
    let scores = services.notices.open(&Scores::<G>::store(data, services.my_id())).unwrap_or_default();
    SoloSummary {
        played: scores.played as usize,
        streak: scores.streak(&services.today()),
        is_under_way: services.notices.opened(current.path(), current.open()).is_some_and(|left| left.record.is_some()),
    }
}

struct SoloScreen<G: SoloContent> {
    session: Session<G>,
    page: Option<Page<G>>,
    tool: Option<Box<dyn SoloTool>>,
    /// egui knows of an open menu only while a frame is drawn.
    is_menu_open: bool,
    /// When a timed game was last running, or the player was last still pressing away after its end.
    last_busy: f64,
    had_focus: bool,
    /// A window that never had the focus, as without a window manager, has not lost it.
    has_lost_focus: bool,
}

enum Page<G: SoloContent> {
    Chooser,
    Scores(ScoresPage<G>),
    Number(NumberDialog),
    /// A command that waits for a yes.
    Question(Command<G::Options>),
}

impl<G: SoloContent> Screen for SoloScreen<G> {
    fn offers(&self) -> Offers {
        Offers { raw_keys: true, ..Offers::default() }
    }

    fn title(&self, translator: &Translator) -> String {
        translator.text(G::TITLE)
    }

    fn menus(&mut self, ui: &mut Ui, services: &mut Services) -> Option<AppCommand> {
        if let Some(command) = menu::show(ui, &self.session, services) {
            self.request(command, services);
            ui.ctx().request_repaint();
        }
        None
    }

    fn display_items(&self, ui: &mut Ui, services: &mut Services) {
        G::display_items(ui, services);
    }

    fn advance(&mut self, ctx: &Context, services: &mut Services) {
        if self.session.player != services.my_id() {
            self.suspend(services);
            self.session = Session::open(fresh_run(chosen::<G>(services), services), services);
            self.page = None;
            // A newcomer must not find the last player's hardest board waiting.
            if let Some(&first) = G::choices(chosen::<G>(services)).first().filter(|_| self.session.has_never_played())
            {
                self.execute(Command::Choose(first), services);
            }
        }
        if self.is_out_of_sight(ctx) || self.is_covered() || dialog::is_open(ctx) {
            self.session.interrupt(services);
        } else {
            self.session.advance(services);
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<AppCommand> {
        let before = (self.session.phase, self.is_covered());
        self.is_menu_open = ui.ctx().any_popup_open();
        services.notices.show(ui, &services.translator);
        if self.tool.is_some() {
            self.tool.take_if(|tool| !tool.show(ui, services));
        } else if let Some(command) = self.show_game(ui, services) {
            self.request(command, services);
            ui.ctx().request_repaint();
        }
        self.show_page(ui.ctx(), services);
        self.session.ask_for_next_frame(ui.ctx(), services);
        if before != (self.session.phase, self.is_covered()) {
            ui.ctx().request_repaint();
        }
        None
    }

    fn show_rules(&self, ctx: &Context, services: &Services) -> bool {
        rules_page::show(ctx, &G::rules_page(), &services.translator)
    }

    fn receive(&mut self, _: ScreenRequest, _: &mut Services) {}

    fn suspend(&mut self, services: &mut Services) {
        self.session.interrupt(services);
    }
}

impl<G: SoloContent> SoloScreen<G> {
    /// A newcomer is first shown what there is to play.
    fn open(services: &mut Services) -> Self {
        let session = Session::open(fresh_run(chosen::<G>(services), services), services);
        let page = session.has_never_played().then_some(Page::Chooser);
        Self {
            session,
            page,
            tool: None,
            is_menu_open: false,
            last_busy: f64::NEG_INFINITY,
            had_focus: false,
            has_lost_focus: false,
        }
    }

    fn is_covered(&self) -> bool {
        self.tool.is_some() || self.page.is_some() || self.is_menu_open
    }

    fn is_out_of_sight(&mut self, ctx: &Context) -> bool {
        ctx.input(|input| {
            let has_just_lost = std::mem::replace(&mut self.had_focus, input.focused) && !input.focused;
            self.has_lost_focus = has_just_lost || (self.has_lost_focus && !input.focused && !input.pointer.any_down());
            self.has_lost_focus
                || input.events.contains(&Event::WindowFocused(false))
                || input.viewport().minimized == Some(true)
        })
    }

    fn show_game(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Command<G::Options>> {
        let shortcut = self.shortcut(ui);
        let session = &mut self.session;
        let presence = session.presence();
        for input in session.view.update(ui.ctx(), session.run.game(), presence, services) {
            session.apply(input, services);
        }
        let (command, of_the_view) = panel::show(ui, session, services);
        let from_panel = of_the_view.and_then(|command| session.view.execute(command, session.run.game()));

        let board = ui.available_rect_before_wrap();
        if G::HAS_GROUND {
            paint_ground(ui.painter(), board);
        }
        let presence = session.presence();
        if let Some(input) = session.view.show(ui, board, session.run.game(), presence, services).or(from_panel) {
            session.apply(input, services);
            ui.ctx().request_repaint();
        }
        let from_card = match presence {
            Presence::Live => None,
            Presence::Covered => cover::show_waiting(ui, board, session, services).then_some(Command::PlayOn),
            Presence::Watched => cover::show_ending(ui, board, session, services),
        };
        let is_meant = !self.is_late_press(ui);
        command.or(from_card).or(shortcut).filter(|_| is_meant)
    }

    /// Presses that were meant for a timed game must not put its result away, however long they go on.
    fn is_late_press(&mut self, ui: &Ui) -> bool {
        let is_press = |event: &Event| matches!(event, Event::Key { .. } | Event::PointerButton { .. });
        let (now, is_pressing) = ui.input(|input| (input.time, input.raw.events.iter().any(is_press)));
        let is_late = self.session.phase == Phase::Over && now < self.last_busy + QUIET_SECONDS;
        if (is_late && is_pressing) || (self.session.phase == Phase::Playing && G::is_timed(self.session.options())) {
            self.last_busy = now;
        }
        is_late
    }

    fn shortcut(&self, ui: &Ui) -> Option<Command<G::Options>> {
        let command = match self.session.phase {
            Phase::Playing => Command::Pause,
            Phase::Paused => Command::PlayOn,
            Phase::Ready | Phase::Over => return None,
        };
        let is_pressed = |key| ui.input(|input| input.events.iter().any(|event| is_first_press(event, key)));
        // Escape only pauses, since it also closes the menus that begin a pause.
        let has_escape = command == Command::Pause && G::is_timed(self.session.options());
        let is_asked = is_pressed(Key::P) || (has_escape && is_pressed(Key::Escape));
        (is_asked && !dialog::is_open(ui) && !ui.ctx().any_popup_open()).then_some(command)
    }

    fn show_page(&mut self, ctx: &Context, services: &mut Services) {
        let Some(page) = &mut self.page else { return };
        let (is_open, command) = match page {
            Page::Chooser => chooser::show(ctx, &self.session, services),
            Page::Scores(page) => {
                let (is_open, record) = page.show(ctx, &self.session, services);
                if let Some(record) = record {
                    self.tool = Some(Box::new(Spectator::replay(record)));
                }
                (is_open, None)
            }
            Page::Number(dialog) => {
                let (is_open, number) = dialog.show(ctx, &services.translator);
                (is_open, number.map(Command::Numbered))
            }
            &mut Page::Question(command) => {
                let keys = ["ask-restart", "solo-ask-restart", "restart-yes", "solo-keep-playing"];
                let answer = Question::from(keys.map(|key| services.translator.text(key))).defaulting_to_no().ask(ctx);
                if answer == Some(true) {
                    self.execute(command, services);
                }
                (answer.is_none(), None)
            }
        };
        if !is_open {
            self.page = None;
        }
        if let Some(command) = command {
            self.request(command, services);
            ctx.request_repaint();
        }
    }

    fn request(&mut self, command: Command<G::Options>, services: &mut Services) {
        let is_the_current_game = match command {
            Command::Choose(options) => self.session.daily.is_none() && options == self.session.options(),
            Command::Daily => self.session.daily == Some(services.today()),
            _ => false,
        };
        if !self.session.is_under_way() || !command.replaces_the_game() {
            self.execute(command, services);
        } else if is_the_current_game {
            self.tool = None;
        } else {
            self.page = Some(Page::Question(command));
        }
    }

    fn execute(&mut self, command: Command<G::Options>, services: &mut Services) {
        if command.replaces_the_game() {
            self.tool = None;
        }
        let session = &mut self.session;
        match command {
            Command::PlayOn => session.play_on(services),
            Command::Pause => session.pause(services),
            Command::Restart => session.replace(fresh_run(chosen::<G>(services), services), None, services),
            Command::Repeat => {
                session.replace(
                    Run::new(session.options(), session.run.record().seed),
                    session.daily.clone(),
                    services,
                );
            }
            Command::Choose(options) => {
                services.game_settings.set(Chosen::<G>(options));
                session.replace(fresh_run(options, services), None, services);
            }
            Command::Daily => {
                let seed = services.today().replace('-', "").parse().unwrap_or(1);
                session.replace(Run::new(G::daily(seed), seed), Some(services.today()), services);
            }
            Command::Numbered(seed) => session.replace(Run::new(chosen::<G>(services), seed), None, services),
            Command::AskNumber => self.page = Some(Page::Number(NumberDialog::default())),
            Command::ShowChooser => self.page = Some(Page::Chooser),
            Command::ShowScores => self.page = Some(Page::Scores(ScoresPage::open(services))),
            Command::Replay => self.tool = Some(Box::new(Spectator::replay(session.run.record().clone()))),
            Command::OpenTool(at) => self.tool = G::TOOLS.get(at).map(|tool| (tool.open)(services)),
        }
    }
}

/// Its number is short enough to read out to a friend.
fn fresh_run<G: SoloContent>(options: G::Options, services: &mut Services) -> Run<G> {
    Run::new(options, if G::HAS_SEED { services.rng.u64(100_000..1_000_000) } else { 0 })
}

fn is_first_press(event: &Event, wanted: Key) -> bool {
    matches!(*event, Event::Key { key, pressed: true, repeat: false, .. } if key == wanted)
}
