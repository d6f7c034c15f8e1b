//! The sheet that leads into a room: a name and, for a guest, which room and its code.

use std::time::Duration;

use egui::{Button, Context, Grid, Key, Response, RichText, ScrollArea, TextEdit, Ui, vec2};
use shiziqi_play::lan::{Code, Finder, Found, JoinError, Ticket, resolve};
use shiziqi_play::{Player, Roster, Task};

use super::{Call, identity, room_status};
use crate::games::GAMES;
use crate::services::Shell;
use crate::services::translator::Words;
use crate::widgets::dialog;
use crate::widgets::palette::{BLUE_DEEP, RED};

const CALLING: Duration = Duration::from_secs(3);
const LIST_HEIGHT: f32 = 116.0;

pub struct Lobby {
    /// `None` for someone who plays under a profile.
    name: Option<String>,
    search: Option<Search>,
}

#[derive(Default)]
struct Search {
    finder: Option<Finder>,
    /// A room's id. A typed address outranks it.
    picked: Option<u64>,
    address: String,
    code: String,
    calling: Option<Task<Result<Ticket, JoinError>>>,
    /// The key of a sentence.
    trouble: Option<&'static str>,
}

impl Lobby {
    pub fn for_a_host(shell: &Shell) -> Self {
        let is_named = matches!(shell.club.player(shell.settings.me), Player::Named(_));
        Self { name: (!is_named).then(|| shell.settings.nickname.clone()), search: None }
    }

    pub fn for_a_guest(shell: &Shell) -> Self {
        let is_confined = shell.surroundings.listen_at.ip().is_loopback();
        let finder = if is_confined { None } else { Finder::start(shell.wake.clone()).ok() };
        Self { search: Some(Search { finder, ..Search::default() }), ..Self::for_a_host(shell) }
    }

    /// Returns whether it stays open, and what came of it.
    pub fn show(&mut self, ctx: &Context, shell: &mut Shell) -> (bool, Option<Call>) {
        let words = &shell.words;
        let [title, guide, go] = match self.search {
            None => ["lan-host-title", "lan-host-guide", "lan-host-yes"],
            Some(_) => ["lan-join-title", "lan-join-guide", "lan-join-yes"],
        };
        let ([is_cancelled, is_confirmed], is_dismissed) = dialog::sheet(ctx, &words.say(title), 460.0, |ui| {
            ui.label(words.say(guide));
            self.search.iter_mut().for_each(|search| search.list(ui, words));
            let is_entered = Grid::new("lobby").show(ui, |ui| self.fields(ui, words)).inner;
            self.search.iter().for_each(|search| search.progress(ui, words));
            dialog::footer(ui, |ui| {
                [
                    dialog::button(ui, &words.say("cancel"), false),
                    dialog::button(ui, &words.say(go), true) || is_entered,
                ]
            })
        });
        if let Some(name) = self.name.as_ref().filter(|_| is_confirmed) {
            shell.settings.nickname = name.trim().into();
        }
        let call = match &mut self.search {
            None => is_confirmed.then_some(Call::Host),
            Some(search) => search.pursue(is_confirmed, shell).map(Box::new).map(Call::Enter),
        };
        (call.is_none() && !is_cancelled && !is_dismissed, call)
    }

    /// Returns whether Enter was pressed in one.
    fn fields(&mut self, ui: &mut Ui, words: &Words) -> bool {
        let (code, address) = self.search.as_mut().map(|search| (&mut search.code, &mut search.address)).unzip();
        let rows = [
            (code, ["lan-code", "lan-code-hint"], 32),
            (self.name.as_mut(), ["lan-name", "lan-name-hint"], Roster::LONGEST_NAME),
            (address, ["lan-address", "lan-address-hint"], 255),
        ];
        let fields: Vec<Response> =
            rows.into_iter().filter_map(|(text, keys, most)| Some(field(ui, text?, keys, most, words))).collect();
        let is_entered = fields.iter().any(Response::lost_focus) && ui.input(|input| input.key_pressed(Key::Enter));
        fields.first().into_iter().for_each(|first| dialog::focus_first(ui, first));
        is_entered
    }
}

fn field(ui: &mut Ui, text: &mut String, [label, hint]: [&str; 2], most: usize, words: &Words) -> Response {
    ui.label(RichText::new(words.say(label)).color(BLUE_DEEP));
    let edit =
        TextEdit::singleline(text).char_limit(most).hint_text(dialog::hint(words.say(hint))).margin(vec2(8.0, 4.0));
    let response = ui.add_sized(vec2(370.0, 30.0), edit).accessible_name(words.say(label));
    ui.end_row();
    response
}

impl Search {
    fn rooms(&self) -> Vec<Found> {
        self.finder.iter().flat_map(Finder::rooms).collect()
    }

    /// A room that is alone needs no click.
    fn list(&mut self, ui: &mut Ui, words: &Words) {
        let rooms = self.rooms();
        let lone = Some(&rooms).filter(|rooms| rooms.len() == 1).map(|rooms| rooms[0].id());
        self.picked = self.picked.filter(|&picked| rooms.iter().any(|room| room.id() == picked)).or(lone);
        let area = ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT).auto_shrink(false);
        egui::Frame::group(ui.style()).show(ui, |ui| {
            area.show(ui, |ui| {
                if rooms.is_empty() {
                    ui.weak(words.say(if self.finder.is_some() { "lan-looking" } else { "lan-cannot-look" }));
                }
                for room in &rooms {
                    let label = words.fill("lan-room-of", [("name", room_status::name(room.name(), words).into())]);
                    let place = RichText::new(room.addresses()[0].ip().to_string()).small();
                    let is_picked = self.picked == Some(room.id()) && self.address.trim().is_empty();
                    let button = Button::new(&label).selected(is_picked).right_text(place).truncate();
                    if ui.add(button.min_size(vec2(ui.available_width(), 34.0))).accessible_name(label).clicked() {
                        (self.picked, self.address) = (Some(room.id()), String::new());
                    }
                }
            })
        });
    }

    fn progress(&self, ui: &mut Ui, words: &Words) {
        match self.trouble {
            Some(key) => ui.colored_label(RED, words.say(key)),
            None if self.calling.is_some() => ui.weak(words.say("lan-calling")),
            None => ui.label(""),
        };
    }

    /// Calls the room if that `is_asked`, and gives the seat once there is one.
    fn pursue(&mut self, is_asked: bool, shell: &Shell) -> Option<Ticket> {
        if is_asked && self.calling.is_none() {
            self.trouble = self.call(shell).err();
        }
        let answer = self.calling.as_mut()?.take()?;
        (self.calling, self.trouble) = (None, answer.as_ref().err().map(room_status::join_error));
        shell.wake.call();
        answer.ok().filter(|ticket| GAMES.iter().any(|game| game.name == ticket.game()))
    }

    fn call(&mut self, shell: &Shell) -> Result<(), &'static str> {
        let (typed, identity) = (self.address.trim().to_owned(), identity(shell));
        let picked = self.rooms().into_iter().find(|room| Some(room.id()) == self.picked && typed.is_empty());
        if picked.is_none() && typed.is_empty() {
            return Err("lan-pick-a-room");
        }
        let code: Code = self.code.parse().map_err(|_| "lan-type-the-code")?;
        self.calling = Some(Task::start(&shell.wake, move |stop| {
            let addresses = picked.map_or_else(|| resolve(&typed), |room| Ok(room.addresses().into()))?;
            let games: Vec<&str> = GAMES.iter().map(|game| game.name).collect();
            Ticket::ask(&addresses, &code, identity, &games, CALLING, stop)
        }));
        Ok(())
    }
}
