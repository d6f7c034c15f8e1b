//! Watching a game: a replay, or a demonstration by the computer.

use egui::{Key, Ui};
use shiziqi_rules::solo::{Playback, Run, SoloRecord};

use super::content::{Presence, SoloContent, SoloTool, SoloView};
use super::fixed_steps::FixedSteps;
use super::panel::show_figures;
use crate::services::Services;
use crate::widgets::panel::{self, PanelButton};
use crate::widgets::{Icon, dialog, menus, paint_ground};

const SPEEDS: [u32; 3] = [1, 4, 16];

/// The inputs that the computer makes before the next tick.
pub type Bot<G> = fn(&G) -> Vec<<G as shiziqi_rules::solo::SoloGame>::Input>;

enum Source<G: SoloContent> {
    Replay(Playback<G>),
    Demonstration(Run<G>, Bot<G>),
}

pub struct Spectator<G: SoloContent> {
    source: Source<G>,
    view: G::View,
    speed: u32,
    is_paused: bool,
    steps: Option<FixedSteps>,
}

enum Command {
    Speed(u32),
    TogglePause,
    FromTheStart,
    Close,
}

impl<G: SoloContent> Spectator<G> {
    /// A game of thought is sped up, since most of its time is spent thinking.
    pub(super) fn replay(record: SoloRecord<G>) -> Self {
        Self::new(Source::Replay(Playback::new(record)), SPEEDS[usize::from(!G::IS_REAL_TIME)])
    }

    pub fn demonstration(run: Run<G>, bot: Bot<G>) -> Self {
        Self::new(Source::Demonstration(run, bot), 1)
    }

    fn new(source: Source<G>, speed: u32) -> Self {
        Self { source, view: G::View::default(), speed, is_paused: false, steps: None }
    }

    fn advance(&mut self, ui: &Ui, services: &Services) {
        if self.is_paused || self.source.is_at_end() || dialog::is_open(ui) {
            self.steps = None;
            return;
        }
        let steps = self.steps.get_or_insert(FixedSteps::start(services.time));
        for _ in 0..steps.due(services.time, 4) * self.speed {
            for event in self.source.step() {
                let sound = self.view.react(event, self.source.run().game(), services.time.as_secs_f64());
                if let Some(sound) = sound.filter(|_| self.speed == 1 || !G::IS_REAL_TIME) {
                    services.play(sound);
                }
            }
        }
        ui.ctx().request_repaint_after(steps.until(if G::IS_REAL_TIME { 1 } else { 4 }, services.time));
    }

    fn show_panel(&self, ui: &mut Ui, services: &Services) -> Option<Command> {
        let translator = &services.translator;
        let run = self.source.run();
        let mut status = self.view.status(run.game(), services);
        let button = |command, key, icon| PanelButton::new(command, translator.text(key), icon);
        let speeds = SPEEDS.map(|speed| {
            PanelButton::new(Command::Speed(speed), format!("{speed}×"), None).ticked(speed == self.speed)
        });
        let (pause, icon) = if self.is_paused { ("go-on", Icon::Play) } else { ("solo-pause", Icon::Pause) };
        let rows = vec![
            speeds.into(),
            vec![
                button(Command::TogglePause, pause, icon).enabled(!self.source.is_at_end()),
                button(Command::FromTheStart, "solo-from-start", Icon::First),
            ],
            vec![button(Command::Close, "solo-back", Icon::Back).primary()],
        ];
        let ending = run.game().is_over().then(|| run.game().ending(translator));
        (status.headline, status.body) = ending.map(|ending| (ending.headline, ending.sentence)).unwrap_or_default();
        panel::show(ui, |mut column| {
            let kind = if let Source::Replay(_) = self.source { "solo-replaying" } else { "solo-demonstrating" };
            column.titles(&translator.text(kind), &G::name(run.record().options, translator));
            show_figures(&mut column, &status, run.record().ticks(), translator);
            let command = column.buttons(rows);
            column.message(&status.headline, &status.body);
            command
        })
    }
}

impl<G: SoloContent> SoloTool for Spectator<G> {
    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> bool {
        self.advance(ui, services);
        let closes = !ui.ctx().any_popup_open() && menus::pressed(ui, Key::Escape);
        let keyed = menus::pressed(ui, Key::P).then_some(Command::TogglePause);
        match self.show_panel(ui, services).or(keyed) {
            Some(Command::Speed(speed)) => self.speed = speed,
            Some(Command::TogglePause) => self.is_paused ^= true,
            Some(Command::FromTheStart) => *self = Self::new(self.source.rewound(), self.speed),
            Some(Command::Close) => return false,
            None => {}
        }
        if self.steps.is_none() && !self.is_paused && !self.source.is_at_end() && !dialog::is_open(ui) {
            ui.ctx().request_repaint();
        }
        let board = ui.available_rect_before_wrap();
        if G::HAS_GROUND {
            paint_ground(ui.painter(), board);
        }
        self.view.show(ui, board, self.source.run().game(), Presence::Watched, services);
        !closes
    }
}

impl<G: SoloContent> Source<G> {
    fn run(&self) -> &Run<G> {
        match self {
            Self::Replay(playback) => playback.run(),
            Self::Demonstration(run, _) => run,
        }
    }

    fn is_at_end(&self) -> bool {
        match self {
            Self::Replay(playback) => playback.is_at_end(),
            Self::Demonstration(run, _) => run.is_over(),
        }
    }

    fn step(&mut self) -> Vec<G::Event> {
        match self {
            Self::Replay(playback) => playback.step(),
            Self::Demonstration(run, bot) => {
                let mut events: Vec<_> = bot(run.game()).into_iter().flat_map(|input| run.apply(input)).collect();
                events.append(&mut run.tick());
                events
            }
        }
    }

    fn rewound(&self) -> Self {
        match self {
            Self::Replay(playback) => Self::Replay(Playback::new(playback.whole().clone())),
            Self::Demonstration(run, bot) => {
                Self::Demonstration(Run::new(run.record().options, run.record().seed), *bot)
            }
        }
    }
}
