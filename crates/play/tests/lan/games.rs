//! Two people who behave.

use std::net::TcpStream;
use std::time::Duration;

use shiziqi_ai::Stop;
use shiziqi_play::lan::{CloseReason, Identity, Presence, Proposal, Room, RoomCommand, RoomError, RoomStore, Ticket};
use shiziqi_play::{Finish, Opened, Player, Profile, Ratings, SavedGame, Wake};
use shiziqi_rules::shiziqi::{Shiziqi, Side};
use shiziqi_rules::{Game, Notation};

use crate::helpers::*;

fn request(rooms: &mut [Room<Shiziqi>; 2], asker: usize, wish: Proposal, yes: bool) {
    assert!(rooms[asker].order(&RoomCommand::Ask(wish)));
    all_see(rooms, |view| view.request().is_some_and(|request| request.wish == wish));
    assert!(rooms[1 - asker].order(&RoomCommand::Answer(yes)));
    all_see(rooms, |view| view.request().is_none());
}

#[test]
fn each_sees_the_others_name_and_moves_only_in_turn() {
    let mut rooms = pair();
    assert_eq!([rooms[0].view().name(Side::White), rooms[1].view().name(Side::Black)], ["小波", "Ann"]);
    let mv = rooms[0].view().record().game().read_action("c1-c2").unwrap();
    assert!(!rooms[1].order(&RoomCommand::Act(mv)));
    assert!(rooms[0].order(&RoomCommand::Act(mv)) && !rooms[0].order(&RoomCommand::Act(mv)));
    assert_eq!(rooms[0].view().sent(), Some(mv));
    all_see(&mut rooms, |view| moves(view) == "c1-c2" && view.sent().is_none());
}

#[test]
fn ipv6_works_too() {
    let Ok(host) = Room::host("[::1]:0".parse().unwrap(), &code(), Identity::called(""), black(), None, Wake::never())
    else {
        assert!(std::net::TcpListener::bind("[::1]:0").is_err(), "only a machine with no IPv6 may fail");
        return;
    };
    let guest = guest(host.addresses()[0], None);
    let mut rooms = [host, guest];
    settle(&mut rooms);
    play(&mut rooms, "c1-c2 c5-c4");
}

#[test]
fn the_hosts_settings_apply_until_the_first_move() {
    let mut rooms = pair();
    let mut changed = black();
    changed.seat = Side::White;
    changed.minutes = 3;
    changed.customs = vec!["touch-move".into()];
    rooms[0].arrange(changed);
    all_see(&mut rooms, |view| view.record().terms().minutes == 3 && view.customs() == ["touch-move"]);
    assert_eq!(rooms[1].view().seat(), Side::Black);

    play(&mut rooms, "c1-c2");
    for room in &mut rooms {
        room.arrange(black());
    }
    all_see(&mut rooms, |view| view.record().time_left(Side::White) < Some(Duration::from_secs(180)));
    assert!(rooms.iter().all(|room| moves(room.view()) == "c1-c2" && room.view().record().terms().minutes == 3));
}

#[test]
fn an_undo_needs_a_yes_and_goes_back_to_the_askers_move() {
    let mut rooms = pair();
    assert!(!rooms[0].order(&RoomCommand::Ask(Proposal::Undo)));
    play(&mut rooms, "c1-c2 c5-c4 a1-a2");
    request(&mut rooms, 1, Proposal::Undo, false);
    assert_eq!(rooms[1].view().declined().map(|request| request.wish), Some(Proposal::Undo));
    assert!(!rooms[1].view().record().is_aided() && !rooms[1].order(&RoomCommand::Ask(Proposal::Undo)));

    play(&mut rooms, "a5-a4 e1-e2");
    request(&mut rooms, 1, Proposal::Undo, true);
    assert!(rooms.iter().all(|room| moves(room.view()) == "c1-c2 c5-c4 a1-a2" && room.view().record().is_aided()));
    play(&mut rooms, "e5-e4");
}

#[test]
fn a_first_move_can_be_asked_back_before_the_host_has_confirmed_it() {
    for mover in [0, 1] {
        let mut rooms = pair();
        if mover == 1 {
            play(&mut rooms, "c1-c2");
        }
        let before = moves(rooms[mover].view());
        assert!(rooms[mover].order(&RoomCommand::Act(rooms[mover].view().record().game().actions()[0])));
        assert!(
            [RoomCommand::Resign, RoomCommand::Ask(Proposal::Draw)]
                .iter()
                .all(|order| rooms[mover].view().allows(order))
        );
        request(&mut rooms, mover, Proposal::Undo, true);
        assert!(rooms.iter().all(|room| moves(room.view()) == before && room.view().record().is_aided()));
    }
}

#[test]
fn a_move_is_a_no_and_a_rematch_swaps_the_seats() {
    let mut rooms = pair();
    play(&mut rooms, "c1-c2");
    assert!(rooms[0].order(&RoomCommand::Ask(Proposal::Draw)) && !rooms[0].order(&RoomCommand::Ask(Proposal::Rematch)));
    all_see(&mut rooms, |view| view.request().is_some());
    play(&mut rooms, "c5-c4");
    assert!(rooms[0].view().request().is_none() && rooms[0].view().declined().is_some());

    request(&mut rooms, 1, Proposal::Draw, true);
    assert!(rooms.iter().all(|room| room.view().record().finish() == Some(Finish::DrawAgreed)));
    for room in &mut rooms {
        assert!(room.order(&RoomCommand::Ask(Proposal::Rematch)));
    }
    all_see(&mut rooms, |view| !view.record().is_locked());
    assert_eq!(rooms.each_ref().map(|room| room.view().seat()), [Side::White, Side::Black]);
}

#[test]
fn what_one_rating_gains_the_other_loses() {
    let person = |id, name: &str| Identity::of(Profile { id, name: name.into() });
    let host = Room::host("127.0.0.1:0".parse().unwrap(), &code(), person(1, "Ann"), black(), None, Wake::never());
    let host = host.unwrap();
    let ticket = Ticket::ask(host.addresses(), &code(), person(2, "Bo"), &["shiziqi"], Duration::ZERO, &Stop::new());
    let mut rooms = [host, Room::enter(ticket.unwrap(), None, Wake::never()).unwrap()];
    for room in &mut rooms {
        assert!(room.order(&RoomCommand::Rate(1000)));
    }
    all_see(&mut rooms, |view| {
        Side::ALL.iter().all(|&seat| Ratings::default().rating(view.record().player(seat)).is_some())
    });
    settle(&mut rooms);
    play(&mut rooms, "c1-c2");
    assert!(rooms[0].order(&RoomCommand::Rate(1190)) && rooms[0].order(&RoomCommand::Resign));
    all_see(&mut rooms, |view| view.record().winner() == Some(Side::White));

    let games = rooms.each_ref().map(|room| SavedGame::of(room.view().record()));
    assert_eq!(games[1].player(0), &Player::Remote { name: "Ann".into(), rating: Some(1000) });
    let ratings = Ratings::of(Shiziqi::NAME, &games);
    assert_eq!([1, 2].map(|id| ratings.standing(id).unwrap().ratings().last().unwrap()), [990, 1010]);
}

#[test]
fn chat_is_one_plain_line_within_its_limit() {
    let mut rooms = pair();
    assert!(!rooms[1].order(&RoomCommand::Say(" \n ".into())));
    assert!(rooms[1].order(&RoomCommand::Say(format!("\"}}\n\u{1b}[2J\u{202e}{}", "好".repeat(500)))));
    all_see(&mut rooms, |view| view.chat().count() == 1);
    let line = rooms[0].view().chat().next().unwrap();
    assert_eq!((line.name, line.is_own, line.text), ("小波", false, &*format!("\"}}  [2J {}", "好".repeat(192))));
}

#[test]
fn whoever_is_left_is_told_and_keeps_the_record_and_the_port_closes() {
    for leaver in [0, 1] {
        let mut rooms = Vec::from(pair());
        let address = rooms[0].addresses()[0];
        play(&mut rooms, "c1-c2 c5-c4");
        rooms.remove(leaver).leave().wait();
        all_see(&mut rooms, |view| view.parting() == Some(CloseReason::Left));
        assert_eq!(moves(rooms[0].view()), "c1-c2 c5-c4");
        assert!(TcpStream::connect(address).is_err() && !rooms[0].order(&RoomCommand::Resign));
    }
}

#[test]
fn the_game_goes_on_after_either_restart_and_its_file_goes_when_it_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let room_store = RoomStore::new(folder.path(), "room");
    let host = host(black(), Some(room_store.clone()));
    let guest = guest(host.addresses()[0], Some(room_store.clone()));
    let mut rooms = vec![host, guest];
    settle(&mut rooms);
    for (actions, seat) in [("c1-c2", Side::Black), ("c5-c4", Side::White)] {
        play(&mut rooms, actions);
        assert_eq!(room_store.left_open().count(), 0, "a room that someone is in must not be offered to another");
        rooms.remove(0).hang_up().wait();
        all_see(&mut rooms, |view| view.presence(seat) == Presence::Away && !view.may_act());
        rooms.push(reopen(&room_store));
        settle(&mut rooms);
    }
    play(&mut rooms, "a1-a2");
    assert!(rooms.iter().all(|room| moves(room.view()) == "c1-c2 c5-c4 a1-a2"));
    for room in rooms {
        room.leave().wait();
    }
    assert_eq!(room_store.left_open().count(), 0);
}

fn reopened_from(text: &str) -> (tempfile::TempDir, Result<Room<Shiziqi>, RoomError>) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("room-1.ron"), text).unwrap();
    let Some((_, Opened::Found(ticket))) = RoomStore::new(folder.path(), "room").left_open().next() else { panic!() };
    (folder, Room::enter(ticket, None, Wake::never()))
}

const SAMPLE: &str = include_str!("../samples/room-1.ron");

#[test]
fn version_1_of_a_room_opens_whole() {
    let (_folder, room) = reopened_from(SAMPLE);
    let room = room.unwrap();
    let view = room.view();
    assert_eq!((moves(view), view.seat(), view.is_host()), ("c1-c2 c5-c4".into(), Side::Black, true));
    assert_eq!((room.code(), view.name(Side::White), view.chat().count()), (&code(), "小波", 1));
    assert_eq!(view.record().time_left(Side::White), Some(Duration::from_secs(170)));
    assert_eq!(view.request().map(|request| request.wish), Some(Proposal::Draw));
    assert!(matches!(view.record().player(Side::Black), Player::Named(Profile { id: 7, .. })));
}

#[test]
fn a_room_whose_game_is_impossible_is_set_aside() {
    for (sound, unsound) in [("c5-c4", "c5-c3"), ("seat: 1", "seat: 9"), ("me: 0", "me: 2"), ("undone: 0", "undone: 3")]
    {
        let (folder, room) = reopened_from(&SAMPLE.replace(sound, unsound));
        assert!(matches!(room, Err(RoomError::Nonsense)), "{unsound}");
        assert!(folder.path().join("room-1.damaged-1.ron").exists());
    }
}

#[test]
fn a_clock_that_runs_out_ends_the_game_for_both() {
    let (_folder, host) = reopened_from(&SAMPLE.replace("[2500,", "[179900,"));
    let mut rooms = [host.unwrap()];
    let mut guest = RawConnection::to(rooms[0].addresses()[0]);
    guest.send(serde_json::json!({"sit": {"key": KEY}}));
    all_see(&mut rooms, |view| view.record().finish() == Some(Finish::OutOfTime(Side::Black)));
    until(|| guest.receive()["table"]["game"]["ending"]["out_of_time"] == 0);
}
