//! Dou Dizhu, with hidden hands and with computers in the empty seats.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use shiziqi_ai::doudizhu::LowestPlay;
use shiziqi_ai::{Opponent, Stop};
use shiziqi_play::lan::{Presence, Proposal, Room, RoomCommand, RoomSettings, RoomStore};
use shiziqi_rules::doudizhu::{Deal, Scoring, Seat, Series};
use shiziqi_rules::{Game, Notation};

use crate::helpers::*;
use crate::proxy::Proxy;

const SEED: u64 = 987_654_321_012;

fn card_room() -> Room<Deal> {
    let mut rng = fastrand::Rng::with_seed(SEED);
    let deal = Deal::shuffled(Series::new(Scoring::Stakes, 0), &mut || rng.u64(..));
    let mut host = host(RoomSettings::new(deal, Seat::ALL[0]), None);
    host.stand_in(Arc::new(LowestPlay::default()), Duration::ZERO);
    host
}

fn play_until(rooms: &mut [Room<Deal>], is_done: impl Fn(&Deal) -> bool) {
    until(|| {
        for room in rooms.iter_mut() {
            room.refresh();
            if room.view().may_act() && !is_done(room.view().record().game()) {
                room.order(&RoomCommand::Act(
                    LowestPlay::default().choose(room.view().record().game(), 0, &Stop::new()).unwrap(),
                ));
            }
            assert_eq!(room.view().parting(), None);
        }
        rooms.iter().all(|room| is_done(room.view().record().game()))
    });
}

/// Every text in a message, with the name of its field.
fn texts(value: &Value, name: &str, found: &mut Vec<(String, String)>) {
    match value {
        Value::String(text) => found.push((name.into(), text.clone())),
        Value::Array(items) => {
            for item in items {
                texts(item, name, found);
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                texts(field, name, found);
            }
        }
        _ => {}
    }
}

#[test]
fn a_guest_is_sent_no_card_of_anothers_until_it_is_played_or_the_deal_ends() {
    let host = card_room();
    let proxy = Proxy::to(host.addresses()[0], None);
    let mut rooms = vec![guest(proxy.address, None), guest(host.addresses()[0], None), host];
    all_see(&mut rooms[2..], |view| {
        view.presence(Seat::ALL[1]) == Presence::Present && view.presence(Seat::ALL[2]) == Presence::Present
    });
    rooms[2].fill_seats();
    play_until(&mut rooms, |deal| deal.outcome().is_some());
    let record = rooms[2].view().record().clone();
    let bytes = proxy.state.to_guest.lock().unwrap().clone();
    assert_eq!(rooms[0].view().record().game(), record.game());

    let dealt = record.start().write_position();
    let log = record.actions().map(|action| action.to_string()).collect::<Vec<_>>();
    let bytes = String::from_utf8(bytes).unwrap();
    let words: Vec<&str> = dealt.split(' ').collect();
    assert!(!bytes.contains(&SEED.to_string()) && bytes.lines().count() > 10);
    for line in bytes.lines() {
        let mut found = Vec::new();
        texts(&serde_json::from_str(line).unwrap(), "", &mut found);
        let (actions, others): (Vec<_>, Vec<_>) = found.into_iter().partition(|(name, _)| name == "actions");
        assert!(actions.iter().map(|(_, text)| text).eq(&log[..actions.len()]), "{line}");
        let kept = if actions.len() >= 4 { words[9] } else { "?" };
        let may_see = if actions.len() == log.len() {
            dealt.clone()
        } else {
            format!("{} ? {} ? ? {kept}", words[..5].join(" "), words[6])
        };
        for (name, text) in others {
            let is_innocent =
                ["", "Ann", "小波", "doudizhu", "beat", "vacant", "present", "computer"].contains(&&*text);
            assert!(if name == "start" { text == may_see } else { is_innocent }, "{name}: {text}");
        }
    }

    for room in &mut rooms {
        assert!(room.order(&RoomCommand::Ask(Proposal::Rematch)));
    }
    all_see(&mut rooms, |view| view.record().start().series() == record.game().series());
    assert_ne!(rooms[0].view().record().start().hand(Seat::ALL[1]), record.start().hand(Seat::ALL[1]));
}

#[test]
fn a_computer_plays_for_a_guest_who_drops_out_and_for_one_who_leaves() {
    let folder = tempfile::tempdir().unwrap();
    let host = card_room();
    let room_store = RoomStore::new(folder.path(), "room");
    let guests = [Some(room_store.clone()), None, None].map(|room_store| guest(host.addresses()[0], room_store));
    let mut rooms: Vec<Room<Deal>> = guests.into_iter().chain([host]).collect();
    play_until(&mut rooms, |deal| deal.log().len() >= 8);
    assert!(!rooms[0].order(&RoomCommand::Resign));

    rooms.remove(0).hang_up().wait();
    rooms.remove(0).leave().wait();
    play_until(&mut rooms, |deal| deal.log().len() >= 20);
    assert_eq!([1, 2].map(|seat| rooms[0].view().presence(Seat::ALL[seat])), [Presence::Away, Presence::Computer]);

    rooms.push(reopen(&room_store));
    play_until(&mut rooms, |deal| deal.outcome().is_some());
    assert!(rooms.iter().all(|room| room.view().record().game() == rooms[1].view().record().game()));
}

#[test]
fn a_seat_that_is_left_before_the_bidding_is_free_again_with_other_cards() {
    let mut rooms = [card_room()];
    let first = guest::<Deal>(rooms[0].addresses()[0], None);
    let hand = first.view().record().game().hand(Seat::ALL[1]);
    all_see(&mut rooms, |view| view.presence(Seat::ALL[1]) == Presence::Present);
    first.leave().wait();
    all_see(&mut rooms, |view| view.presence(Seat::ALL[1]) == Presence::Vacant);
    let second = guest::<Deal>(rooms[0].addresses()[0], None);
    assert_eq!(second.view().seat(), Seat::ALL[1]);
    assert_ne!(second.view().record().game().hand(Seat::ALL[1]), hand);
}

fn admit(address: SocketAddr) -> Value {
    RawConnection::to(address).ask(join("4821", "doudizhu"))["admitted"].clone()
}

fn is_refused_a_seat(address: SocketAddr) -> bool {
    RawConnection::to(address).ask(json!({"sit": {"key": KEY}}))["refused"]["reason"] == "no_seat"
}

#[test]
fn whoever_was_promised_a_seat_that_the_computer_takes_knows_nothing_of_its_cards() {
    let mut rooms = [card_room()];
    let address = rooms[0].addresses()[0];
    let seat = Seat::ALL[1];
    let shown: Deal = admit(address)["table"]["game"]["start"].as_str().unwrap().parse().unwrap();
    rooms[0].fill_seats();
    all_see(&mut rooms, |view| view.presence(seat) == Presence::Computer);
    assert_ne!(rooms[0].view().record().start().hand(seat).unwrap(), shown.hand(seat).unwrap());
    assert!(is_refused_a_seat(address));
}

#[test]
fn whoever_leaves_in_a_deal_cannot_come_back_to_look_at_the_computers_cards() {
    let mut rooms = [card_room()];
    let address = rooms[0].addresses()[0];
    let seat = Seat::ALL[1];
    admit(address);
    assert!(!is_refused_a_seat(address));
    rooms[0].fill_seats();
    play_until(&mut rooms, |deal| !deal.log().is_empty());
    let mut leaver = RawConnection::to(address);
    assert!(leaver.ask(json!({"sit": {"key": KEY}}))["table"].is_object());
    leaver.send(json!({"order": {"number": 1, "order": "leave"}}));
    all_see(&mut rooms, |view| view.presence(seat) == Presence::Computer);
    assert!(is_refused_a_seat(address));
}
