//! Trying moves for both sides from a set-up position, with every move's value on show.

use egui::Ui;
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Position, Shiziqi, Side};

use super::board::{BoardView, Gesture, Scene};
use super::coach::{Coach, hedged};
use super::tablebase::Tables;
use super::{Exit, texts};
use crate::screens::board::{BoardGame, seats};
use crate::services::Services;
use crate::widgets::Icon;
use crate::widgets::panel::{self, PanelButton};

pub struct Study {
    game: Shiziqi,
    coach: Coach,
    home: Side,
}

#[derive(Clone, Copy)]
enum Command {
    Undo,
    Edit,
    Play,
    Leave,
}

impl Study {
    pub fn new(position: Position, home: Side) -> Self {
        Self { game: Shiziqi::new(position), coach: Coach::default(), home }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        tables: &mut Tables,
        services: &mut Services,
    ) -> Option<Exit> {
        self.coach.consult(&self.game, false, tables, &services.wake);
        let (position, playing, translator) =
            (self.game.position(), self.game.outcome().is_none(), &services.translator);
        let scene = Scene {
            movable: playing.then_some(position),
            analysis: self.coach.analysis().cloned(),
            ..Scene::of(position, self.game.moves().last().copied(), self.home)
        };
        let command = panel::show(ui, |mut column| {
            seats::show_plain(&mut column, &self.game, self.home, playing, services);
            column.heading(&translator.text("analysis"));
            let choice = |command, key, icon: Option<Icon>| PanelButton::new(command, translator.text(key), icon);
            let chosen = column.buttons(vec![
                vec![
                    choice(Command::Undo, "undo", Some(Icon::Undo)).enabled(!self.game.moves().is_empty()),
                    choice(Command::Play, "play-it-out", Some(Icon::Play)).enabled(playing),
                ],
                vec![choice(Command::Edit, "study-edit", None), choice(Command::Leave, "back-to-game", None)],
            ]);
            let verdict = match self.coach.analysis() {
                Some(analysis) => {
                    hedged(texts::prospect(analysis.value, position.turn(), translator), analysis, translator)
                }
                None if self.coach.is_working() => String::new(),
                None => tables.excuse(position.board(), translator),
            };
            column.message("", &verdict);
            chosen
        });
        if let Some(Gesture::Moved(mv)) = view.show(ui, &scene, services)
            && self.game.apply(mv).is_ok()
        {
            services.play(self.game.sound(mv));
        }
        match command? {
            Command::Undo => self.game = self.game.rewound(self.game.moves().len().saturating_sub(1)),
            Command::Edit => return Some(Exit::Edit(position)),
            Command::Play => return Some(Exit::PlayFrom(position)),
            Command::Leave => return Some(Exit::Back),
        }
        None
    }
}
