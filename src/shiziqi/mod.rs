//! Shiziqi's screen and its menus.

mod board;
mod coach;
mod desk;
mod editor;
mod game;
mod keeper;
mod library;
mod names;
mod puzzles;
mod review;
mod rules_page;
mod seats;
mod setup;
mod study;
mod tutorial;

use egui::{Context, Key, Ui};
use shiziqi_play::Intent;
use shiziqi_rules::shiziqi::{Move, Position};

use crate::shell::club::{HistoryPage, PlayersPage};
use crate::shell::{Shell, Sound, menus};
use board::BoardView;
pub use board::icon;
use desk::Desk;
use editor::Editor;
use game::{Command, GameScreen};
use keeper::Keeper;
use library::Library;
use puzzles::Puzzles;
use review::Review;
pub use rules_page::show_rules;
use setup::Rival;
pub use setup::Setup;
use study::Study;
use tutorial::Tutorial;

pub struct Screen {
    game: GameScreen,
    /// While there is one, the game waits behind it as it was.
    detour: Option<Detour>,
    page: Option<Page>,
    view: BoardView,
    library: Library,
    keeper: Keeper,
    desk: Desk,
}

enum Detour {
    Tutorial(Tutorial),
    Puzzles(Puzzles),
    Review(Review),
    Editor(Editor),
    Study(Study),
}

enum Page {
    History(HistoryPage),
    Players(PlayersPage),
}

/// Where to go from the game or from a detour.
#[derive(Clone, Copy)]
enum Exit {
    Back,
    Tutorial,
    Puzzles,
    Review,
    /// To the question about building the table.
    Table,
    Edit(Position),
    Study(Position),
    PlayFrom(Position),
    /// Back to the game, as it stood after so many moves.
    Retry {
        ply: usize,
    },
}

impl Screen {
    pub fn new(shell: &mut Shell) -> Self {
        let ((keeper, game), mut desk) = (Keeper::start(shell), Desk::default());
        if let Some(file) = shell.surroundings.file.take() {
            desk.open_file(file, shell);
        }
        Self { game, detour: None, page: None, view: BoardView::default(), library: Library::new(shell), keeper, desk }
    }

    pub fn moves_made(&self) -> usize {
        self.game.game().moves().len()
    }

    pub fn menus(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let before = self.game.setup();
        let setup = setup::menu(ui, shell, before, self.game.is_locked());
        if setup != before {
            self.detour = None;
            self.game.change_setup(setup, shell);
            if setup.opponent != before.opponent && setup.opponent == Rival::Perfect {
                self.library.offer(setup.board);
            }
        }
        if ui.button(shell.words.say("restart")).clicked() || menus::pressed(ui, Key::F2) {
            self.request(Command::Restart, shell);
        }
        menus::menu(ui, shell.words.say("menu-records"), |ui| self.records_menu(ui, shell));
        menus::menu(ui, shell.words.say("menu-learn"), |ui| self.learn_menu(ui, shell));
        shell.settings.show_moves ^= menus::pressed(ui, Key::L);
    }

    /// What belongs at the far end of the menu bar.
    pub fn progress(&mut self, ui: &mut Ui, shell: &Shell) {
        self.library.show_progress(ui, &shell.words);
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.game.follow_the_players(shell);
        self.game.set_paused(self.detour.is_some() || ui.memory(|memory| memory.top_modal_layer().is_some()));
        let (view, library) = (&mut self.view, &mut self.library);
        let exit = match &mut self.detour {
            None => self.game.show(ui, view, library, shell),
            Some(Detour::Tutorial(tutorial)) => tutorial.show(ui, view, shell),
            Some(Detour::Puzzles(puzzles)) => puzzles.show(ui, view, shell),
            Some(Detour::Review(review)) => review.show(ui, view, library, shell),
            Some(Detour::Editor(editor)) => editor.show(ui, view, shell),
            Some(Detour::Study(study)) => study.show(ui, view, library, shell),
        };
        if let Some(exit) = exit.or_else(|| self.game.ask(ui.ctx(), shell)) {
            self.take(exit, shell);
            ui.ctx().request_repaint();
        }
        let opened = self.show_page(ui.ctx(), shell);
        if let Some(command) = opened.or_else(|| self.desk.update(ui, &mut self.game, self.view.frame(), shell)) {
            self.request(command, shell);
            ui.ctx().request_repaint();
        }
        self.library.update(ui.ctx(), shell);
        self.keeper.keep(&mut self.game, ui.input(|input| input.time), shell);
    }

    pub fn close(&self, shell: &mut Shell) {
        self.keeper.close(&self.game, shell);
    }

    fn show_page(&mut self, ctx: &Context, shell: &mut Shell) -> Option<Command> {
        let (open, chosen) = match self.page.as_mut()? {
            Page::History(history) => history.show(ctx, shell),
            Page::Players(players) => (players.show(ctx, shell), None),
        };
        self.page.take_if(|_| !open);
        self.desk.open_sheet(&chosen?, shell)
    }

    fn records_menu(&mut self, ui: &mut Ui, shell: &mut Shell) {
        menus::switch(ui, shell.words.say("move-list"), &mut shell.settings.show_moves);
        if menus::item(ui, shell.words.say("history"), "", true) {
            self.page = Some(Page::History(HistoryPage::open(self.keeper.elsewhere(), shell)));
        }
        if menus::item(ui, shell.words.say("players"), "", true) {
            self.page = Some(Page::Players(PlayersPage::open(shell)));
        }
        ui.separator();
        self.desk.menu_items(ui, &mut self.game, self.view.position(), shell);
    }

    fn learn_menu(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let position =
            self.view.position().filter(|shown| shown.outcome().is_none()).unwrap_or(self.game.game().position());
        for (key, exit, enabled) in [
            ("tutorial", Exit::Tutorial, true),
            ("puzzles", Exit::Puzzles, true),
            ("review-game", Exit::Review, self.game.is_over()),
            ("editor", Exit::Edit(position), true),
        ] {
            if menus::item(ui, shell.words.say(key), "", enabled) {
                self.request(Command::Leave(exit), shell);
            }
        }
        ui.separator();
        // Turning one on is a command, since it may cost a rating. Turning it off is free.
        let (mut marks, mut warning) = (shell.settings.mark_moves, shell.settings.warn_of_losing);
        for (key, on, command) in
            [("mark-moves", &mut marks, Command::MarkMoves), ("warn-of-losing", &mut warning, Command::WarnOfLosing)]
        {
            if menus::switch(ui, shell.words.say(key), on) && *on {
                self.request(command, shell);
            }
        }
        shell.settings.mark_moves &= marks;
        shell.settings.warn_of_losing &= warning;
        ui.separator();
        self.library.menu_item(ui, &shell.words);
    }

    fn request(&mut self, command: Command, shell: &mut Shell) {
        if let Some(exit) = self.game.request(command, shell) {
            self.take(exit, shell);
        }
    }

    fn take(&mut self, exit: Exit, shell: &mut Shell) {
        let home = self.game.setup().my_colour;
        self.detour = match exit {
            Exit::Back => None,
            Exit::Tutorial => {
                shell.settings.tutorial_offered = true;
                Some(Detour::Tutorial(Tutorial::default()))
            }
            Exit::Table => return self.library.offer(self.game.setup().board),
            Exit::Puzzles => Puzzles::open(shell).map(Detour::Puzzles),
            Exit::Review => {
                self.library.offer(self.game.setup().board);
                Some(Detour::Review(Review::new(self.game.game().clone(), home)))
            }
            Exit::Edit(position) => Some(Detour::Editor(Editor::new(position, home))),
            Exit::Study(position) => {
                self.library.offer(position.board());
                Some(Detour::Study(Study::new(position, home)))
            }
            // If the game asks first and the answer is no, the detour is still there.
            Exit::PlayFrom(position) => return self.request(Command::PlayFrom(position), shell),
            Exit::Retry { ply } => return self.request(Command::Play(Intent::Seek(ply)), shell),
        };
    }
}

fn sound_of(step: Move) -> Sound {
    if step.captures().is_empty() { Sound::Move } else { Sound::Capture }
}
