//! The dialog that leads into a room: a name and, for a guest, which room and its code.

use std::time::Duration;

use egui::{Button, Context, Grid, Key, Response, RichText, ScrollArea, TextEdit, Ui, vec2};
use shiziqi_play::lan::{Code, Finder, Found, JoinError, Ticket, resolve};
use shiziqi_play::{Player, Roster, Task};

use super::{room_status, rooms};
use crate::services::context::Services;
use crate::services::translator::Translator;
use crate::widgets::dialog;
use crate::widgets::palette::{BLUE_DEEP, RED};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
const LIST_HEIGHT: f32 = 116.0;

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
        let ([is_cancelled, is_confirmed], is_dismissed) = dialog::modal(ctx, &translator.text(title), 460.0, |ui| {
            ui.label(translator.text(guide));
            if let Some(join) = &mut self.join {
                join.list(ui, translator);
            }
            let is_entered = Grid::new("lobby").show(ui, |ui| self.fields(ui, translator)).inner;
            if let Some(join) = &self.join {
                join.progress(ui, translator);
            }
            dialog::footer(ui, |ui| {
                [
                    dialog::button(ui, &translator.text("cancel"), false),
                    dialog::button(ui, &translator.text(go), true) || is_entered,
                ]
            })
        });
        if let Some(name) = self.name.as_ref().filter(|_| is_confirmed) {
            services.settings.nickname = name.trim().into();
        }
        let result = match &mut self.join {
            None => is_confirmed.then_some(LobbyResult::Host),
            Some(join) => join.connect(is_confirmed, services).map(Box::new).map(LobbyResult::Join),
        };
        (result.is_none() && !is_cancelled && !is_dismissed, result)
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
    ui.label(RichText::new(translator.text(label)).color(BLUE_DEEP));
    let edit = TextEdit::singleline(text)
        .char_limit(max_chars)
        .hint_text(dialog::hint(translator.text(hint)))
        .margin(vec2(8.0, 4.0));
    let response = ui.add_sized(vec2(370.0, 30.0), edit).accessible_name(translator.text(label));
    ui.end_row();
    response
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
        let area = ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT).auto_shrink(false);
        egui::Frame::group(ui.style()).show(ui, |ui| {
            area.show(ui, |ui| {
                if rooms.is_empty() {
                    ui.weak(translator.text(if self.finder.is_some() { "lan-looking" } else { "lan-cannot-look" }));
                }
                for room in &rooms {
                    let label =
                        translator.format("lan-room-of", [("name", room_status::name(room.name(), translator).into())]);
                    let place = RichText::new(room.addresses()[0].ip().to_string()).small();
                    let is_picked = self.picked == Some(room.id()) && self.address.trim().is_empty();
                    let button = Button::new(&label).selected(is_picked).right_text(place).truncate();
                    if ui.add(button.min_size(vec2(ui.available_width(), 34.0))).accessible_name(label).clicked() {
                        self.picked = Some(room.id());
                        self.address = String::new();
                    }
                }
            })
        });
    }

    fn progress(&self, ui: &mut Ui, translator: &Translator) {
        match self.error {
            Some(key) => ui.colored_label(RED, translator.text(key)),
            None if self.connecting.is_some() => ui.weak(translator.text("lan-calling")),
            None => ui.label(""),
        };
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
