//! The gallery of the games, with how far the player has come in each.

use egui::Context;
use shiziqi_play::{History, Player, SavedGame, StepRatings, Task};

use super::{meet, player_picker};
use crate::screens::{CourseSummary, GameEntry, Picture, SoloSummary};
use crate::services::{Services, Translator, names};
use crate::widgets::palette::{EARTH, GREEN, INK, RED};
use crate::widgets::tile::{self, Tile};
use crate::widgets::{Paragraph, page};

pub struct Gallery {
    games: &'static [GameEntry],
    /// Whose progress is shown.
    player: Player,
    cards: Vec<Card>,
    reading: Option<Task<Vec<Standing>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GalleryChoice {
    /// By its place in the list of games.
    Game(usize),
    Meet,
}

struct Card {
    picture: Option<Picture>,
    unfinished: Option<SavedGame>,
    course: Option<CourseSummary>,
    solo: SoloSummary,
    standing: Standing,
}

#[derive(Clone, Copy, Default)]
struct Standing {
    played: usize,
    /// Known once a game has counted for it.
    step: Option<u8>,
}

impl Gallery {
    pub fn open(games: &'static [GameEntry], services: &mut Services) -> Self {
        let data = services.platform.folders.data().to_path_buf();
        let card = |game: &GameEntry| {
            let unfinished = (game.unfinished)(&data);
            let course = game.course.map(|summary| summary(services));
            let solo = game.solo.map(|summary| summary(services)).unwrap_or_default();
            Card {
                picture: (game.picture)(unfinished.as_ref()),
                unfinished,
                course,
                solo,
                standing: Standing::default(),
            }
        };
        let cards = games.iter().map(card).collect();
        let player = services.me();
        let reading = Task::start(&services.wake, move |_| {
            // The game on show reads the history too, and tells of any trouble with it.
            let past = History::new(&data).read().map(|past| past.sheets).unwrap_or_default();
            games.iter().map(|game| Standing::of(&player, game, &past)).collect()
        });
        Self { games, player: services.me(), cards, reading: Some(reading) }
    }

    /// Returns whether the page stays open, and what was chosen.
    pub fn show(
        &mut self,
        ctx: &Context,
        shown: GalleryChoice,
        services: &mut Services,
    ) -> (bool, Option<GalleryChoice>) {
        if self.player != services.me() {
            *self = Self::open(self.games, services);
        }
        for (card, standing) in
            self.cards.iter_mut().zip(self.reading.as_mut().and_then(Task::take).unwrap_or_default())
        {
            card.standing = standing;
        }
        let [title, close] = ["gallery-title", "close"].map(|key| services.translator.text(key));
        let mut chosen = None;
        let is_open = page::show(ctx, &title, &close, |ui| {
            let translator = &services.translator;
            if services.network.is_in_a_room {
                ui.add(Paragraph::new(translator.text("lan-leave-first")).colour(RED));
            }
            let side = 68.0;
            let tile = |(at, (game, card)): (usize, (&GameEntry, &Card))| {
                Tile::new(side, translator.text(game.info.title))
                    .line(translator.text(game.blurb), INK)
                    .line(card.progress(translator), EARTH)
                    .line(card.unfinished_line(&self.player, translator), GREEN)
                    .chosen(GalleryChoice::Game(at) == shown)
            };
            let mut tiles: Vec<Tile> = self.games.iter().zip(&self.cards).enumerate().map(tile).collect();
            tiles.push(meet::tile(side, translator).chosen(shown == GalleryChoice::Meet));
            ui.add_enabled_ui(!services.network.is_in_a_room, |ui| {
                chosen = tile::grid(ui, &tiles, 250.0, |ui, at, rect| match self.cards.get(at) {
                    Some(Card { picture: Some(paint), .. }) => paint(ui.painter(), rect, services),
                    Some(_) => {}
                    None => meet::paint_podium(ui.painter(), rect),
                });
            });
            if !services.profiles.roster.profiles().is_empty() {
                page::section(ui, services.translator.text("players-me"));
                player_picker::show_tiles(ui, services);
            }
        });
        let choice = chosen.map(|at| if at < self.games.len() { GalleryChoice::Game(at) } else { GalleryChoice::Meet });
        (is_open && choice.is_none(), choice)
    }
}

impl Standing {
    fn of(player: &Player, game: &GameEntry, past: &[SavedGame]) -> Self {
        let played = past.iter().filter(|saved| saved.is_of(game.info.name) && has_played(player, saved)).count();
        let ratings = game.info.ladder.map(|ladder| StepRatings::of(game.info.name, ladder, past));
        let rating = ratings.as_ref().map(|ratings| ratings.rating(player)).filter(|rating| !rating.games().is_empty());
        Self { played, step: rating.map(|rating| rating.step().number()) }
    }
}

/// A profile may have had another name then.
fn has_played(player: &Player, saved: &SavedGame) -> bool {
    saved.players().iter().any(|other| match (player, other) {
        (Player::Named(own), Player::Named(other)) => own.id == other.id,
        _ => player == other,
    })
}

impl Card {
    fn progress(&self, translator: &Translator) -> String {
        let count = |key, count: usize| (count > 0).then(|| translator.format(key, [("count", count.into())]));
        let parts = [
            self.standing.step.map(|step| translator.format("level-step", [("step", step.into())])),
            count("gallery-played", self.standing.played + self.solo.played),
            (self.solo.streak > 0).then(|| translator.format("solo-streak", [("days", self.solo.streak.into())])),
            self.course
                .filter(|course| course.stars > 0)
                .map(|course| format!("★\u{a0}{}/{}", course.stars, course.max_stars)),
            self.course.and_then(|course| count("gallery-solved", course.solved)),
        ];
        match parts.into_iter().flatten().collect::<Vec<_>>().join("\u{a0}· ") {
            nothing if nothing.is_empty() && self.unfinished.is_none() && !self.solo.is_under_way => {
                translator.text("gallery-new")
            }
            parts => parts,
        }
    }

    /// A game for two has one game in progress on a computer, whoever began it.
    fn unfinished_line(&self, player: &Player, translator: &Translator) -> String {
        if self.solo.is_under_way {
            return translator.text("gallery-unfinished");
        }
        let Some(saved) = &self.unfinished else { return String::new() };
        match saved.players().iter().find(|other| other.is_person()).filter(|_| !has_played(player, saved)) {
            Some(other) => {
                translator.format("gallery-unfinished-other", [("name", names::name(other, translator).into())])
            }
            None => translator.text("gallery-unfinished"),
        }
    }
}
