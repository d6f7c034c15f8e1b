//! The solver's tables as the app has them: opened when first wanted, and built in the background if missing.

use std::f32::consts::TAU;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use egui::accesskit::Role;
use egui::{Button, Context, Rect, Ui, Vec2};
use shiziqi_ai::shiziqi::{Perfect, Solution, Tablebase, TablebaseError};
use shiziqi_ai::{Opponent, Stop};
use shiziqi_play::{Task, Wake};
use shiziqi_rules::shiziqi::{Board, Move, Shiziqi};
use thread_priority::{ThreadPriority, set_current_thread_priority};

use super::coach::{TableCoach, clearest_win};
use super::table_obstacle::{Obstacle, Resources, TableSettings};
use crate::screens::board::analysis::{Analysis, Coach, Offer, Purpose, Search, TablebaseStore};
use crate::services::{NoticeKind, Services, Translator};
use crate::widgets::dialog::Question;
use crate::widgets::palette::{BLUE, GOLD, WHITE};
use crate::widgets::panel::describe;
use crate::widgets::{Character, Mood, Paragraph, paint_face};
use crate::widgets::{Icon, menus};

pub struct Tablebases {
    folder: PathBuf,
    wake: Wake,
    resources: Resources,
    settings: TableSettings,
    small: TableState,
    standard: TableState,
    asking: Option<Confirmation>,
}

enum TableState {
    Unopened,
    Empty(Attempt),
    Building { task: Task<Result<Tablebase, TablebaseError>>, percent: Arc<AtomicU8> },
    Ready { table: Arc<Tablebase>, search: Search<Shiziqi> },
}

/// What came of wanting a missing table, since the app started.
#[derive(Clone, Copy)]
enum Attempt {
    NotMade,
    /// There was an obstacle, and the player has not been asked.
    Blocked,
    /// The player was asked, or a build was cancelled or failed. Only a yes starts one now.
    GivenUp,
}

#[derive(Clone, Copy)]
enum Confirmation {
    Build(Option<Obstacle>),
    Delete,
}

impl TablebaseStore<Shiziqi> for Tablebases {
    fn search(&mut self, game: &Shiziqi) -> Option<Search<Shiziqi>> {
        let TableState::Ready { search, .. } = self.opened(game.position().board()) else { return None };
        Some(search.clone())
    }

    fn perfect_player(&mut self, game: &Shiziqi) -> Option<Arc<dyn Opponent<Shiziqi>>> {
        let TableState::Ready { table, .. } = self.opened(game.position().board()) else { return None };
        Some(Arc::new(Perfect::new(table.clone())))
    }

    fn coach(&mut self, game: &Shiziqi) -> Option<Arc<dyn Coach<Shiziqi>>> {
        let TableState::Ready { table, .. } = self.opened(game.position().board()) else { return None };
        Some(Arc::new(TableCoach(table.clone())))
    }

    fn is_missing(&mut self, game: &Shiziqi) -> bool {
        matches!(self.state(game.position().board()), TableState::Empty(_))
    }

    fn offer(&mut self, game: &Shiziqi, offer: Offer) {
        let board = game.position().board();
        let TableState::Empty(attempt) = *self.opened(board) else { return };
        match (attempt, offer) {
            (Attempt::Blocked, Offer::Quietly) | (Attempt::GivenUp, Offer::Quietly | Offer::Once) => {}
            (Attempt::GivenUp, Offer::Again) => self.asking = Some(Confirmation::Build(self.obstacle())),
            (Attempt::NotMade | Attempt::Blocked, _) => match self.obstacle() {
                None => self.build(board),
                Some(_) if offer == Offer::Quietly => *self.state(board) = TableState::Empty(Attempt::Blocked),
                obstacle => {
                    *self.state(board) = TableState::Empty(Attempt::GivenUp);
                    self.asking = Some(Confirmation::Build(obstacle));
                }
            },
        }
    }

    fn report_damage(&mut self, game: &Shiziqi) {
        let board = game.position().board();
        if matches!(self.state(board), TableState::Ready { .. }) {
            self.rebuild(board);
        }
    }

    fn update(&mut self, ctx: &Context, services: &mut Services) {
        for board in Board::ALL {
            let TableState::Building { task, .. } = self.state(board) else { continue };
            let Some(built) = task.take() else { continue };
            *self.state(board) = match built {
                Ok(table) => ready(table),
                Err(cause) => {
                    self.report(cause, services);
                    TableState::Empty(Attempt::GivenUp)
                }
            };
            ctx.request_repaint();
        }
        let Some(confirmation) = self.asking else { return };
        egui::Popup::close_all(ctx);
        let Some(yes) = confirmation.question(&services.translator).ask(ctx) else { return };
        self.asking = None;
        match confirmation {
            Confirmation::Build(_) if yes => {
                self.remember_deleted(false, services);
                self.build(Board::Standard);
            }
            Confirmation::Delete if yes => {
                self.remember_deleted(true, services);
                self.standard = TableState::Empty(Attempt::GivenUp);
                if let Err(cause) = Tablebase::delete(&self.folder, Board::Standard) {
                    self.report(cause.into(), services);
                }
            }
            Confirmation::Build(_) | Confirmation::Delete => {}
        }
        ctx.request_repaint();
    }

    fn menu_item(&mut self, ui: &mut Ui, translator: &Translator) {
        let state = self.opened(Board::Standard);
        let is_empty = matches!(state, TableState::Empty(_));
        if matches!(state, TableState::Ready { .. }) {
            if menus::item(ui, translator.text("table-delete"), "", true) {
                self.asking = Some(Confirmation::Delete);
            }
        } else if menus::item(ui, translator.text("table-build"), "", is_empty) {
            self.asking = Some(Confirmation::Build(self.obstacle()));
        }
    }

    fn show_progress(&mut self, ui: &mut Ui, translator: &Translator) {
        let TableState::Building { percent, .. } = &self.standard else { return };
        let percent = percent.load(Ordering::Relaxed);
        let label = translator.format("table-progress", [("percent", percent.into())]);
        let cancel = ui.add(Button::new(()).min_size(Vec2::splat(ui.spacing().interact_size.y)));
        let cancel = cancel.accessible_name(translator.text("cancel"));
        paint_progress(ui, cancel.rect, percent, cancel.hovered() || cancel.has_focus());
        describe(ui, cancel.rect, cancel.id.with("progress"), Role::Label, &label);
        if cancel.on_hover_ui(Paragraph::tooltip(format!("{label}\n{}", translator.text("table-stop")))).clicked() {
            self.standard = TableState::Empty(Attempt::GivenUp);
        }
    }
}

impl Confirmation {
    fn question(self, translator: &Translator) -> Question {
        let keys = match self {
            Self::Build(_) => ["ask-build", "ask-build-body", "build-yes", "not-now"],
            Self::Delete => ["ask-delete", "ask-delete-body", "delete-yes", "cancel"],
        };
        let [title, mut body, yes, no] = keys.map(|key| translator.text(key));
        if let Self::Build(Some(obstacle)) = self {
            body = format!("{}\n\n{body}", obstacle.explain(translator));
        }
        Question::from([title, body, yes, no])
    }
}

impl Tablebases {
    pub fn new(services: &Services) -> Self {
        Self {
            folder: services.platform.folders.data().into(),
            wake: services.wake.clone(),
            resources: Resources::of(&services.platform),
            settings: services.game_settings.get(),
            small: TableState::Unopened,
            standard: TableState::Unopened,
            asking: None,
        }
    }

    fn obstacle(&self) -> Option<Obstacle> {
        self.resources.shortage(&self.folder).or(self.settings.deleted.then_some(Obstacle::Deleted))
    }

    fn remember_deleted(&mut self, deleted: bool, services: &mut Services) {
        if self.settings.deleted != deleted {
            self.settings.deleted = deleted;
            services.game_settings.set(self.settings.clone());
        }
    }

    fn state(&mut self, board: Board) -> &mut TableState {
        if board == Board::Small { &mut self.small } else { &mut self.standard }
    }

    fn opened(&mut self, board: Board) -> &mut TableState {
        if matches!(self.state(board), TableState::Unopened) {
            match (board == Board::Standard).then(|| Tablebase::open(&self.folder, board)) {
                Some(Ok(table)) => self.standard = ready(table),
                Some(Err(TablebaseError::Damaged)) => self.rebuild(board),
                Some(Err(_)) => self.standard = TableState::Empty(Attempt::NotMade),
                None => self.build(board),
            }
        }
        self.state(board)
    }

    /// A damaged table is replaced at once, unless disk or memory is short.
    fn rebuild(&mut self, board: Board) {
        if board == Board::Standard && self.resources.shortage(&self.folder).is_some() {
            self.standard = TableState::Empty(Attempt::Blocked);
        } else {
            self.build(board);
        }
    }

    /// The small board is solved in a blink, and is only kept in memory.
    fn build(&mut self, board: Board) {
        let folder = self.folder.clone();
        let wake = self.wake.clone();
        let percent = Arc::new(AtomicU8::new(0));
        let reported = percent.clone();
        let report = move |part: f32| {
            let now = (100.0 * part) as u8;
            if reported.fetch_max(now, Ordering::Relaxed) < now {
                wake.call();
            }
        };
        let task = Task::start(&self.wake, move |stop| {
            let table = match board {
                Board::Small => {
                    Solution::solve(board, stop, &|_| ()).map(Tablebase::from).ok_or(TablebaseError::Stopped)
                }
                Board::Standard => at_low_priority(|| Tablebase::build(&folder, board, stop, &report)),
            };
            give_freed_memory_back();
            table
        });
        *self.state(board) = TableState::Building { task, percent };
    }

    fn report(&self, cause: TablebaseError, services: &mut Services) {
        let cause = if let TablebaseError::Io(error) = cause { error } else { std::io::Error::other(cause) };
        services.notices.add_again(&self.folder, NoticeKind::Tablebase, cause.into());
    }
}

/// A ring that fills, round the coach or a cross. The menu bar has no room for words.
fn paint_progress(ui: &Ui, rect: Rect, percent: u8, has_cross: bool) {
    let radius = rect.height() / 2.0 - 2.0;
    let along = |step: u8| rect.center() + Vec2::angled(TAU * (f32::from(step) / 100.0 - 0.25)) * radius;
    ui.painter().circle_stroke(rect.center(), radius, (3.0, BLUE));
    ui.painter().line((0..=percent).map(along).collect(), (3.0, GOLD));
    if has_cross {
        Icon::Cross.paint(ui.painter(), rect.center(), WHITE);
    } else {
        paint_face(ui.painter(), rect.shrink(5.0), Character::Teacher, Mood::Calm);
    }
}

fn ready(table: Tablebase) -> TableState {
    let table = Arc::new(table);
    let shared = table.clone();
    let search: Search<Shiziqi> = Arc::new(move |game, purpose, stop, report| {
        if let Some(analysis) = analyse(&shared, game, purpose, stop) {
            report(analysis);
        }
    });
    TableState::Ready { table, search }
}

/// The table's analysis, unless the table is damaged or the search was stopped.
fn analyse(table: &Arc<Tablebase>, game: &Shiziqi, purpose: Purpose, stop: &Stop) -> Option<Analysis<Shiziqi>> {
    if purpose != Purpose::Hint {
        return Analysis::solve(game, purpose, |game| {
            let mut values = table.analyse(game, stop).ok()?;
            values.moves.sort_by_key(|&(mv, _)| tie_break(mv, game));
            Some((values.moves, values.exact))
        });
    }
    let values = table.analyse(game, stop).ok()?;
    let mut analysis = Analysis::solve(game, purpose, |_| Some((values.moves.clone(), values.exact)))?;
    // Among equally good moves with no tactic to them, a hint is the one that Perfect would play.
    analysis.best = match clearest_win(table, game, values.value, stop).ok()? {
        Some(mv) => mv,
        None => Perfect::new(table.clone()).pick(game, &values, 0, stop).ok()??,
    };
    Some(analysis)
}

/// Orders moves of equal value, so that a drawn line develops its stones and does not step to and fro.
fn tie_break(mv: Move, game: &Shiziqi) -> (bool, bool, u8) {
    let goes_back = game.moves().iter().any(|earlier| (earlier.to(), earlier.from()) == (mv.from(), mv.to()));
    let last = game.position().board().size() - 1;
    let from_the_centre = (2 * mv.to().file()).abs_diff(last) + (2 * mv.to().rank()).abs_diff(last);
    (mv.captures().is_empty(), goes_back, from_the_centre)
}

/// Runs `work` in a pool whose threads give way to the window and the opponent. This thread stays lowered too.
fn at_low_priority<T: Send>(work: impl Fn() -> T + Sync) -> T {
    // Each thread lowers itself, since on Windows it does not inherit that. A refusal only costs smoothness.
    let lower = || _ = set_current_thread_priority(ThreadPriority::Min);
    let run_lowered = |thread: rayon::ThreadBuilder| {
        lower();
        thread.run();
    };
    lower();
    rayon::ThreadPoolBuilder::new().build_scoped(run_lowered, |pool| pool.install(&work)).unwrap_or_else(|_| work())
}

/// Unless it is asked, glibc keeps over 100 MB of what the solver has freed.
fn give_freed_memory_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code)]
    // SAFETY: it takes a plain number, and may be called from any thread.
    unsafe {
        libc::malloc_trim(0);
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::sync::Mutex;

    use super::*;

    fn niceness() -> Option<i32> {
        let stat = std::fs::read_to_string("/proc/thread-self/stat").ok()?;
        stat.rsplit_once(") ")?.1.split(' ').nth(16)?.parse().ok()
    }

    #[test]
    fn the_solver_is_lowered_and_the_window_is_not() {
        let before = niceness();
        let seen = Mutex::new(Vec::new());
        let solve = || Solution::solve(Board::Small, &Stop::new(), &|_| seen.lock().unwrap().push(niceness()));
        std::thread::scope(|scope| _ = scope.spawn(|| at_low_priority(solve)));
        let mut seen = seen.into_inner().unwrap();
        seen.dedup();
        assert_eq!(seen, [Some(19)]);
        assert_eq!(niceness(), before);
    }
}
