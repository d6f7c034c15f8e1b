//! Rooms with people in them, and connections that speak the protocol directly.

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use shiziqi_ai::Stop;
use shiziqi_play::lan::{Code, Identity, JoinError, Room, RoomCommand, RoomSettings, RoomStore, Ticket, View};
use shiziqi_play::{Opened, Wake};
use shiziqi_rules::shiziqi::{Shiziqi, Side};
use shiziqi_rules::{Game, Notation};

pub const START: &str = "wwwww/...../...../...../bbbbb b";
pub const KEY: &str = "00112233445566778899aabbccddeeff";
const PATIENCE: Duration = Duration::from_secs(60);

pub fn code() -> Code {
    "4821".parse().unwrap()
}

pub fn black() -> RoomSettings<Shiziqi> {
    RoomSettings::new(START.parse().unwrap(), Side::Black)
}

pub fn host<G: Notation>(settings: RoomSettings<G>, room_store: Option<RoomStore>) -> Room<G> {
    let address = "127.0.0.1:0".parse().unwrap();
    Room::host(address, &code(), Identity::called("Ann"), settings, room_store, Wake::never()).unwrap()
}

pub fn ask(address: SocketAddr, code: &str, game: &str) -> Result<Ticket, JoinError> {
    Ticket::ask(&[address], &code.parse().unwrap(), Identity::called("小波"), &[game], PATIENCE, &Stop::new())
}

pub fn guest<G: Notation>(address: SocketAddr, room_store: Option<RoomStore>) -> Room<G> {
    Room::enter(ask(address, "4821", G::NAME).unwrap(), room_store, Wake::never()).unwrap()
}

/// A host and a guest in one room. Ann has Black, and is the host.
pub fn pair() -> [Room<Shiziqi>; 2] {
    let host = host(black(), None);
    let guest = guest(host.addresses()[0], None);
    let mut rooms = [host, guest];
    settle(&mut rooms);
    rooms
}

pub fn reopen<G: Notation>(room_store: &RoomStore) -> Room<G> {
    let Some((_, Opened::Found(ticket))) = room_store.left_open().next() else { panic!("no room was left open") };
    Room::enter(ticket, Some(room_store.clone()), Wake::never()).unwrap()
}

pub fn until(mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Waits until every room's view is so.
pub fn all_see<G: Notation>(rooms: &mut [Room<G>], is_so: impl Fn(&View<G>) -> bool) {
    until(|| {
        for room in rooms.iter_mut() {
            room.refresh();
        }
        rooms.iter().all(|room| is_so(room.view()))
    });
}

/// Waits until everyone is there.
pub fn settle<G: Notation>(rooms: &mut [Room<G>]) {
    all_see(rooms, |view| view.allows(&RoomCommand::Say("hello".into())));
}

pub fn play<G: Notation>(rooms: &mut [Room<G>], actions: &str) {
    for text in actions.split(' ') {
        let mover = rooms.iter_mut().find(|room| room.view().may_act()).unwrap();
        let action = mover.view().record().game().read_action(text).unwrap();
        let ply = mover.view().record().done().len();
        assert!(mover.order(&RoomCommand::Act(action)));
        all_see(rooms, |view| view.record().done().len() == ply + 1);
    }
}

pub fn moves<G: Notation>(view: &View<G>) -> String {
    view.record()
        .actions()
        .take(view.record().done().len())
        .map(|action| action.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn random_action<G: Game>(game: &G, rng: &mut fastrand::Rng) -> G::Action {
    rng.choice(game.actions()).unwrap()
}

/// One end of a connection, with no room behind it.
pub struct RawConnection(pub BufReader<TcpStream>);

impl RawConnection {
    pub fn of(stream: TcpStream) -> Self {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn to(address: SocketAddr) -> Self {
        Self::of(TcpStream::connect(address).unwrap())
    }

    /// A connection that has a seat, with the first state that it was sent.
    pub fn seated(address: SocketAddr) -> (Self, Value) {
        assert!(Self::to(address).ask(join("4821", "shiziqi"))["admitted"].is_object());
        let mut raw = Self::to(address);
        let table = raw.ask(json!({"sit": {"key": KEY}}))["table"].clone();
        (raw, table)
    }

    pub fn write(&mut self, bytes: &[u8]) -> bool {
        self.0.get_mut().write_all(bytes).is_ok()
    }

    pub fn send(&mut self, message: Value) -> bool {
        self.write(format!("{}\n", json!({"version": 1, "message": message})).as_bytes())
    }

    /// The next message, or null once the other end has hung up.
    pub fn receive(&mut self) -> Value {
        let mut line = String::new();
        self.0.read_line(&mut line).ok();
        serde_json::from_str::<Value>(&line).map_or(Value::Null, |whole| whole["message"].clone())
    }

    pub fn ask(&mut self, message: Value) -> Value {
        self.send(message);
        self.receive()
    }

    /// Sends a command, and returns the state in which the host has handled it.
    pub fn order(&mut self, number: u64, order: Value) -> Value {
        self.send(json!({"order": {"number": number, "order": order}}));
        let mut heard = std::iter::repeat_with(|| self.receive()).take_while(|message| !message.is_null());
        heard.find(|message| message["table"]["members"][1]["heard"] == number).unwrap()["table"].clone()
    }
}

pub fn join(code: &str, game: &str) -> Value {
    json!({"join": {"code": code, "key": KEY, "name": "Bo", "games": [game]}})
}
