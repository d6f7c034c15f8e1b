//! The page that leads into a room: a name and, for a guest, which room and its code.

use std::time::Duration;

use egui::{Align2, Context, Key, Response, Ui, vec2};
use shiziqi_play::lan::{Code, Finder, Found, JoinError, Ticket, resolve};
use shiziqi_play::{Player, Roster, Task};

use super::{room_status, rooms};
use crate::services::context::Services;
use crate::services::translator::Translator;
use crate::widgets::palette::{BLUE_DEEP, EARTH, RED};
use crate::widgets::tile::{self, Tile};
use crate::widgets::{Avatar, Paragraph, dialog, page, paint_fitted};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Lobby {
    /// `None` for someone who plays under a profile.
    name: Option<String>,
    join: Option<JoinForm>,
}

pub enum LobbyResult {
    Host,
    Join(Box<Ticket>),
}

#[derive(Default)]
struct JoinForm {
    finder: Option<Finder>,
    /// A room's id. A typed address outranks it.
    picked: Option<u64>,
    address: String,
    code: String,
    connecting: Option<Task<Result<Ticket, JoinError>>>,
    /// The key of a sentence.
    error: Option<&'static str>,
}

impl Lobby {
    pub fn for_a_host(services: &Services) -> Self {
        let is_named = matches!(services.me(), Player::Named(_));
        Self { name: (!is_named).then(|| services.settings.nickname.clone()), join: None }
    }

    pub fn for_a_guest(services: &Services) -> Self {
        let is_confined = services.platform.listen_at.ip().is_loopback();
        let finder = if is_confined { None } else { Finder::start(services.wake.clone()).ok() };
        Self { join: Some(JoinForm { finder, ..JoinForm::default() }), ..Self::for_a_host(services) }
    }

    /// Returns whether it stays open, and what came of it.
    pub fn show(&mut self, ctx: &Context, services: &mut Services) -> (bool, Option<LobbyResult>) {
        let translator = &services.translator;
        let [title, guide, go] = match self.join {
            None => ["lan-host-title", "lan-host-guide", "lan-host-yes"],
            Some(_) => ["lan-join-title", "lan-join-guide", "lan-join-yes"],
        };
        let mut is_confirmed = false;
        let is_open = page::show(ctx, &translator.text(title), &translator.text("cancel"), |ui| {
            page::card(ui, |ui| page::empty(ui, translator.text(guide)));
            if let Some(join) = &mut self.join {
                join.list(ui, translator);
            }
            page::card(ui, |ui| {
                let is_entered = self.fields(ui, translator);
                if let Some(join) = &self.join {
                    join.progress(ui, translator);
                }
                is_confirmed = page::button(ui, &translator.text(go), true) || is_entered;
            });
        });
        if let Some(name) = self.name.as_ref().filter(|_| is_confirmed) {
            services.settings.nickname = name.trim().into();
        }
        let result = match &mut self.join {
            None => is_confirmed.then_some(LobbyResult::Host),
            Some(join) => join.connect(is_confirmed, services).map(Box::new).map(LobbyResult::Join),
        };
        (result.is_none() && is_open, result)
    }

    /// Returns whether Enter was pressed in one.
    fn fields(&mut self, ui: &mut Ui, translator: &Translator) -> bool {
        let (code, address) = self.join.as_mut().map(|join| (&mut join.code, &mut join.address)).unzip();
        let rows = [
            (code, ["lan-code", "lan-code-hint"], 32),
            (self.name.as_mut(), ["lan-name", "lan-name-hint"], Roster::LONGEST_NAME),
            (address, ["lan-address", "lan-address-hint"], 255),
        ];
        let fields: Vec<Response> = rows
            .into_iter()
            .filter_map(|(text, keys, max_chars)| Some(field(ui, text?, keys, max_chars, translator)))
            .collect();
        let is_entered = fields.iter().any(Response::lost_focus) && ui.input(|input| input.key_pressed(Key::Enter));
        if let Some(first) = fields.first() {
            dialog::focus_first(ui, first);
        }
        is_entered
    }
}

fn field(
    ui: &mut Ui,
    text: &mut String,
    [label, hint]: [&str; 2],
    max_chars: usize,
    translator: &Translator,
) -> Response {
    let row = ui.horizontal(|ui| {
        let (_, place) = ui.allocate_space(vec2(92.0, 38.0));
        paint_fitted(ui, place, Align2::LEFT_CENTER, &translator.text(label), 16.0, BLUE_DEEP);
        page::field(ui, text, [label, hint].map(|key| translator.text(key)), max_chars, ui.available_width().min(420.0))
    });
    row.inner
}

impl JoinForm {
    fn rooms(&self) -> Vec<Found> {
        self.finder.iter().flat_map(Finder::rooms).collect()
    }

    /// A room that is alone needs no click.
    fn list(&mut self, ui: &mut Ui, translator: &Translator) {
        let rooms = self.rooms();
        let lone = (rooms.len() == 1).then(|| rooms[0].id());
        self.picked = self.picked.filter(|&picked| rooms.iter().any(|room| room.id() == picked)).or(lone);
        if rooms.is_empty() {
            let key = if self.finder.is_some() { "lan-looking" } else { "lan-cannot-look" };
            ui.add(Paragraph::note(translator.text(key)).size(15.0).centred());
        }
        let tile = |room: &Found| {
            let label = translator.format("lan-room-of", [("name", room_status::name(room.name(), translator).into())]);
            let is_picked = self.picked == Some(room.id()) && self.address.trim().is_empty();
            Tile::new(44.0, label).line(room.addresses()[0].ip().to_string(), EARTH).chosen(is_picked)
        };
        let tiles: Vec<Tile> = rooms.iter().map(tile).collect();
        if let Some(clicked) =
            tile::grid(ui, &tiles, 260.0, |ui, at, rect| Avatar::of_id(rooms[at].id()).paint(ui.painter(), rect))
        {
            self.picked = Some(rooms[clicked].id());
            self.address = String::new();
        }
    }

    fn progress(&self, ui: &mut Ui, translator: &Translator) {
        ui.add(match self.error {
            Some(key) => Paragraph::new(translator.text(key)).colour(RED),
            None if self.connecting.is_some() => Paragraph::note(translator.text("lan-calling")),
            None => return,
        });
    }

    /// Calls the room if that `is_asked`, and gives the seat once there is one.
    fn connect(&mut self, is_asked: bool, services: &Services) -> Option<Ticket> {
        if is_asked && self.connecting.is_none() {
            self.error = self.start_connecting(services).err();
        }
        let answer = self.connecting.as_mut()?.take()?;
        self.connecting = None;
        self.error = answer.as_ref().err().map(room_status::join_error);
        services.wake.call();
        answer.ok().filter(|ticket| services.games.iter().any(|game| game.name == ticket.game()))
    }

    fn start_connecting(&mut self, services: &Services) -> Result<(), &'static str> {
        let typed = self.address.trim().to_owned();
        let identity = rooms::identity(services);
        let picked = self.rooms().into_iter().find(|room| Some(room.id()) == self.picked && typed.is_empty());
        if picked.is_none() && typed.is_empty() {
            return Err("lan-pick-a-room");
        }
        let code: Code = self.code.parse().map_err(|_| "lan-type-the-code")?;
        let games: Vec<&str> = services.games.iter().map(|game| game.name).collect();
        self.connecting = Some(Task::start(&services.wake, move |stop| {
            let addresses = picked.map_or_else(|| resolve(&typed), |room| Ok(room.addresses().into()))?;

            Ticket::ask(&addresses, &code, identity, &games, CONNECT_TIMEOUT, stop)
        }));
        Ok(())
    }
}
