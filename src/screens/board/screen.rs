use egui::{Context, Key, Ui};
use shiziqi_play::{Autosave, Intent, Player, SavedGame, read_records};

use super::abilities::Abilities;
use super::analysis::Analyser;
use super::board_area::BoardArea;
use super::board_game::BoardGame;
use super::engines::EnginePicker;
use super::files::{ImportExport, Source, Transfer, claims};
use super::learn_menu;
use super::mode::{Destination, Mode};
use super::opponent_choice::{OpponentChoice, Opponents};
use super::play::{Command, OpponentPreferences, Play};
use super::setup::Setup;
use super::story::StoryJob;
use super::study::StudyHost;
use super::view::BoardView;
use crate::screens::rules_page;
use crate::screens::screen::{AppCommand, GameEntry, MeetGame, Offers, Picture, Screen, ScreenRequest};
use crate::services::{GameInfo, Services, Translations, Translator};
use crate::widgets::{dialog, menus};

/// A board game's line in the list of games. `title` is the key of its name.
pub const fn entry<G: BoardGame>(
    title: &'static str,
    translations: Translations,
    open: fn(&mut Services) -> Box<dyn Screen>,
) -> GameEntry {
    GameEntry {
        info: GameInfo {
            name: G::NAME,
            title,
            translations,
            ladder: Some(G::LADDER),
            is_own_text: G::is_own_text,
            is_own_binary: G::is_own_binary,
            claims: claims::<G>,
        },
        open,
        blurb: G::BLURB,
        picture: picture::<G>,
        unfinished: Autosave::<G>::unfinished,
        course: None,
        solo: None,
    }
}

fn picture<G: BoardGame>(saved: Option<&SavedGame>) -> Option<Picture> {
    let record = match saved {
        Some(saved) => saved.record::<G>().ok()?,
        None => read_records::<G>(G::SAMPLE).ok()?.pop()?,
    };
    let game = record.game().clone();
    Some(Box::new(move |painter, rect, services| G::View::paint_thumbnail(painter, rect, &game, services)))
}

pub struct BoardScreen<G: BoardGame> {
    pub(super) play: Play<G>,
    /// While it is on show, the game waits beneath it as it was.
    pub(super) study: StudyHost<G>,
    /// While there is one, it covers the game and the study.
    pub(super) mode: Option<Box<dyn Mode<G>>>,
    /// The story of the last game that ended, or that the player asked about.
    pub(super) story: Option<StoryJob<G>>,
    pub(super) board: BoardArea<G>,
    pub(super) analyser: Analyser<G>,
    pub(super) abilities: Abilities<G>,
    pub(super) import_export: ImportExport<G>,
    engine_picker: EnginePicker,
}

impl<G: BoardGame> Screen for BoardScreen<G> {
    fn offers(&self) -> Offers {
        Offers { network: true, files: true, ..Offers::default() }
    }

    fn title(&self, translator: &Translator) -> String {
        if self.study.is_shown() {
            return translator.text(G::STUDY_TITLE);
        }
        let moves = self.play.game().move_count(self.play.actions_made());
        translator.format(G::WINDOW_TITLE, [("moves", moves.into())])
    }

    fn menus(&mut self, ui: &mut Ui, services: &mut Services) -> Option<AppCommand> {
        self.settings_menu(ui, services);
        if menus::restart_button(ui, services.translator.text("restart"))
            && !self.mode.as_mut().is_some_and(|mode| mode.restart())
        {
            self.request(Command::Restart, services);
        }
        let for_the_app = self.records_menu(ui, services);
        if let Some(command) =
            learn_menu::show(ui, &self.abilities, self.play.is_over(), &self.study, &mut self.analyser, services)
        {
            self.request(command, services);
        }
        G::View::read_shortcuts(ui, &mut services.settings);
        for_the_app
    }

    fn display_items(&self, ui: &mut Ui, services: &mut Services) {
        ui.separator();
        G::View::display_items(ui, services);
        menus::switch(ui, services.translator.text("show-coordinates"), &mut services.settings.show_coordinates);
        let mut preferences: OpponentPreferences = services.game_settings.get();
        if menus::switch(ui, services.translator.text("show-remarks"), &mut preferences.remarks) {
            services.game_settings.set(preferences);
        }
    }

    fn levels(&self) -> Vec<Player> {
        self.play.opponents.levels()
    }

    fn progress(&mut self, ui: &mut Ui, services: &Services) {
        if let Some(tablebase) = &mut self.analyser.tablebase {
            tablebase.show_progress(ui, &services.translator);
        }
    }

    fn advance(&mut self, ctx: &Context, services: &mut Services) {
        let is_hidden = self.mode.is_some() || self.study.is_shown();
        // A system's file dialog may block the board, as our own dialogs do.
        self.play.session.set_paused(is_hidden || dialog::is_open(ctx) || self.import_export.is_busy());
        if self.import_export.is_busy() {
            // It must not be in an exported picture.
            self.play.put_card_away();
        }
        self.play.update(ctx, is_hidden, &mut self.analyser, services);
        if std::mem::take(&mut self.play.was_replaced) {
            self.show_game();
        }
        self.follow_story(services);
        self.study.save(false, services);
        self.play.session.save_changes(services);
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<AppCommand> {
        let chosen = match &mut self.mode {
            Some(mode) => mode.show(ui, &mut self.board, &mut self.analyser, services),
            None if self.study.is_shown() => self.study.show(ui, &mut self.board, &mut self.analyser, services),
            None => self.play.show(ui, &mut self.board, &mut self.analyser, services),
        };
        let confirmed = self.play.show_question(ui.ctx(), services);
        for destination in [chosen, confirmed].into_iter().flatten() {
            self.go_to(destination, services);
            ui.ctx().request_repaint();
        }
        let mut for_the_app = None;
        let source = source(&self.study, &self.play);
        if let Some(transfer) =
            self.import_export.update(ui, source, self.board.shown.as_ref(), self.board.frame, services)
        {
            for_the_app = self.follow_up(transfer, services);
            ui.ctx().request_repaint();
        }
        self.analyser.update(ui.ctx(), services);
        self.study.save(false, services);
        self.play.session.save_changes(services);
        for_the_app
    }

    fn meet_game(&self) -> Option<MeetGame> {
        let id = self.play.meet_pairing()?.id;
        Some(MeetGame { id, record: self.play.is_over().then(|| SavedGame::of(self.play.record())) })
    }

    fn show_rules(&self, ctx: &Context, services: &Services) -> bool {
        rules_page::show(ctx, &G::rules_page(services), &services.translator)
    }

    fn receive(&mut self, request: ScreenRequest, services: &mut Services) {
        match request {
            ScreenRequest::Host => self.play.host(services),
            ScreenRequest::Join(ticket) => self.play.session.join(*ticket, services),
            ScreenRequest::LeaveRoom => self.request(Command::Play(Intent::Leave), services),
            ScreenRequest::OpenFile(path) => self.import_export.open_path(path, self.play.record().start(), services),
            ScreenRequest::OpenText(import) => {
                self.import_export.open_text(import, self.play.record().start(), services)
            }
            ScreenRequest::PlayPairing(pairing) if pairing.id == self.play.record().terms().id => self.show_game(),
            ScreenRequest::PlayPairing(pairing) => self.request(Command::PlayPairing(pairing), services),
            ScreenRequest::OpenPastGame(saved) => {
                if let Some(transfer) = self.import_export.open_past_game(&saved, services) {
                    self.follow_up(transfer, services);
                }
            }
        }
    }

    fn suspend(&mut self, services: &mut Services) {
        // Without a tablebase a mode may be keeping every core busy.
        if !self.analyser.has_tablebase() {
            self.mode = None;
        }
        self.play.stop_pondering();
        self.study.rest();
        self.study.save(true, services);
        self.play.session.suspend(self.play.would_abandon(), services);
    }
}

impl<G: BoardGame> BoardScreen<G> {
    /// Opens on the game that was left, or else on a new one.
    pub fn open(mut abilities: Abilities<G>, services: &mut Services) -> Box<dyn Screen> {
        let analyser = Analyser::new(abilities.tablebase.take(), abilities.analyst.take());
        let opponents = Opponents { has_perfect: analyser.has_tablebase(), engine: abilities.engine.take() };
        let play = Play::open(opponents, services);
        let mut import_export = ImportExport::new(StudyHost::<G>::folder(services));
        if let Some(file) = StudyHost::<G>::left_open(services) {
            import_export.open_path(file, play.record().start(), services);
        }
        Box::new(Self {
            play,
            study: StudyHost::new(),
            mode: None,
            story: None,
            board: BoardArea::new(),
            analyser,
            abilities,
            import_export,
            engine_picker: EnginePicker::default(),
        })
    }

    /// The coach goes over each game as it ends, so that its story and its puzzles are there when they are wanted.
    fn follow_story(&mut self, services: &mut Services) {
        let seat = self.play.session.my_seat();
        if std::mem::take(&mut self.play.has_ended)
            && self.analyser.has_tablebase()
            && self.play.is_over()
            && self.play.is_played_here(seat)
        {
            self.analyser.prepare_table(self.play.game());
            self.story = Some(StoryJob::new(self.play.record(), seat, true, services));
        }
        if let Some(job) = &mut self.story {
            job.update(&mut self.analyser, services);
        }
    }

    fn settings_menu(&mut self, ui: &mut Ui, services: &mut Services) {
        let mut access = self.play.session.setup_access(self.play.is_locked());
        access.has_opponent_choice &= self.play.meet_pairing().is_none();
        let mut setup = self.play.setup().clone();
        if setup.show_menu(ui, access, &self.play.opponents, services)
            && let Some(engine) = &self.play.opponents.engine
        {
            self.engine_picker.open(engine.kind, services);
        }
        let chosen_engine = self.engine_picker.update(ui.ctx(), services);
        // The same program may have been chosen again, with other arguments.
        let has_new_engine = chosen_engine.is_some() && !access.is_locked;
        match chosen_engine {
            // If play began while the dialog was open, the engine waits for the next game.
            Some(program) if access.is_locked => {
                services.game_settings.update(|stored: &mut Setup<G>| stored.choose_engine(program))
            }
            Some(program) => setup.choose_engine(program),
            None => {}
        }
        if setup == *self.play.setup() && !has_new_engine {
            return;
        }
        let is_perfect_chosen =
            setup.opponent == OpponentChoice::Perfect && self.play.setup().opponent != OpponentChoice::Perfect;
        self.show_game();
        self.play.change_setup(setup, services);
        if is_perfect_chosen {
            self.analyser.offer_table(self.play.game());
        }
    }

    fn records_menu(&mut self, ui: &mut Ui, services: &mut Services) -> Option<AppCommand> {
        let mut for_the_app = None;
        menus::menu(ui, services.translator.text("menu-records"), |ui| {
            menus::switch(ui, services.translator.text("move-list"), &mut services.settings.show_moves);
            if menus::item(ui, services.translator.text("history"), "", true) {
                for_the_app = Some(AppCommand::ShowPastGames {
                    unfinished: self.play.session.games_of_other_copies(),
                    summarise: |saved, translator| G::summarise(saved, G::COLOURS, translator),
                });
            }
            if menus::item(ui, services.translator.text("players"), "", true) {
                for_the_app = Some(AppCommand::ShowPlayers);
            }
            ui.separator();
            if let Some(transfer) =
                self.import_export.menu_items(ui, source(&self.study, &self.play), self.board.shown.as_ref(), services)
            {
                for_the_app = self.follow_up(transfer, services);
            }
        });
        services.settings.show_moves ^= menus::pressed(ui, Key::L);
        for_the_app
    }

    fn follow_up(&mut self, transfer: Transfer<G>, services: &mut Services) -> Option<AppCommand> {
        match transfer {
            Transfer::Open(record) if self.study.is_shown() => {
                self.request(Command::GoToHelp(Destination::StudyRecord(record)), services)
            }
            Transfer::Open(record) => self.request(Command::Open(record), services),
            Transfer::OpenTree(opened) => self.open_tree(opened, services),
            Transfer::Study(opened) => self.request(Command::GoToHelp(Destination::StudyTree(opened)), services),
            Transfer::Done(key) if self.study.is_shown() => self.study.say(key),
            Transfer::Done(key) => self.play.say(key),
            Transfer::OtherGame(..) if !self.play.session.may_replace_game() => self.play.say("lan-leave-first"),
            Transfer::OtherGame(game, request) => return Some(AppCommand::HandOver { game, request }),
        }
        None
    }
}

fn source<'a, G: BoardGame>(study: &'a StudyHost<G>, play: &'a Play<G>) -> Source<'a, G> {
    study.shown().map_or(Source::Game(play.record()), |(tree, _)| Source::Study(tree))
}
