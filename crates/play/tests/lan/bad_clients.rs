//! Clients that have no seat, and guests who do not behave.

use std::io::Read;

use serde_json::{Value, json};
use shiziqi_play::lan::{JoinError, Presence};
use shiziqi_rules::shiziqi::Side;

use crate::helpers::*;

fn reason(answer: &Value) -> &str {
    answer["refused"]["reason"].as_str().unwrap_or("none")
}

#[test]
fn a_wrong_code_learns_only_that_and_guesses_are_limited() {
    let rooms = pair();
    let address = rooms[0].addresses()[0];
    let mut client = RawConnection::to(address);
    client.send(join("0000", "shiziqi"));
    let mut told = String::new();
    client.0.read_to_string(&mut told).unwrap();
    assert_eq!(told, "{\"version\":1,\"message\":{\"refused\":{\"reason\":\"wrong_code\",\"text\":\"wrong code\"}}}\n");

    // The guesses go together, so that even a slow machine sends them faster than the limit.
    let mut clients: Vec<RawConnection> = (0..30).map(|_| RawConnection::to(address)).collect();
    for client in &mut clients {
        client.send(join("0001", "shiziqi"));
    }
    let answers: Vec<Value> = clients.iter_mut().map(RawConnection::receive).collect();
    let count = |wanted| answers.iter().filter(|answer| reason(answer) == wanted).count();
    assert!(count("wrong_code") <= 6 && count("wrong_code") + count("wait") == 30, "{answers:?}");
}

#[test]
fn the_right_code_gets_in_after_wrong_ones_however_it_is_typed() {
    let host = host(black(), None);
    for _ in 0..6 {
        RawConnection::to(host.addresses()[0]).ask(join("1111", "shiziqi"));
    }
    assert_eq!(ask(host.addresses()[0], " ４８ ２１", "shiziqi").unwrap().game(), "shiziqi");
}

#[test]
fn a_seat_is_not_taken_over_even_while_its_guest_is_away() {
    let [host, guest] = pair();
    let address = host.addresses()[0];
    let mut rooms = [host];
    guest.hang_up().wait();
    all_see(&mut rooms, |view| view.presence(Side::White) == Presence::Away);
    assert!(matches!(ask(address, "4821", "shiziqi"), Err(JoinError::Full)));
    assert!(matches!(ask(address, "4822", "shiziqi"), Err(JoinError::WrongCode)));
    assert_eq!(reason(&RawConnection::to(address).ask(json!({"sit": {"key": KEY}}))), "no_seat");
}

#[test]
fn another_version_or_game_is_told_so() {
    let host = host(black(), None);
    let mut client = RawConnection::to(host.addresses()[0]);
    client.write(b"{\"version\":2,\"hello\":[\"anything\"]}\r\n");
    assert_eq!(client.receive()["refused"]["text"], "this room speaks only version 1 of the protocol");
    assert!(matches!(ask(host.addresses()[0], "4821", "gomoku"), Err(JoinError::OtherGame)));
}

#[test]
fn garbage_an_endless_line_and_silent_crowds_do_not_disturb_the_game() {
    let host = host(black(), None);
    let address = host.addresses()[0];
    let mut crowd: Vec<RawConnection> = (0..200).map(|_| RawConnection::to(address)).collect();
    let mut rooms = [host, guest(address, None)];
    settle(&mut rooms);

    let deep = format!(
        "{{\"version\":1,\"message\":{},\"x\":{}{}}}\n",
        join("4821", "shiziqi"),
        "[".repeat(99),
        "]".repeat(99)
    );
    for garbage in [b"GET / HTTP/1.1\r\n".as_slice(), b"\xff\xfe\0\n", b"\n", deep.as_bytes()] {
        let mut client = RawConnection::to(address);
        client.write(garbage);
        assert_eq!(reason(&client.receive()), "garbled");
    }
    let mut endless = RawConnection::to(address);
    assert!((0..100_000).any(|_| !endless.write(&[b'x'; 4096])), "400 MB were taken in");
    play(&mut rooms, "c1-c2 c5-c4");
    assert!(crowd.iter_mut().all(|client| client.0.read(&mut [0]).is_ok_and(|length| length == 0)));
    play(&mut rooms, "a1-a2");
}

#[test]
fn a_move_that_is_out_of_turn_illegal_stale_or_repeated_changes_nothing() {
    let mut rooms = [host(black(), None)];
    let (mut guest, state) = RawConnection::seated(rooms[0].addresses()[0]);
    let id = state["game"]["id"].as_u64().unwrap();
    let act = |game: u64, ply: usize, action: &str| json!({"act": {"game": game, "ply": ply, "action": action}});
    assert_eq!(guest.order(1, act(id, 0, "c1-c2"))["game"], state["game"]);

    settle(&mut rooms);
    play(&mut rooms, "c1-c2");
    let bad = [act(id, 1, "c5-c3"), act(id, 1, "a1-a2"), act(id, 0, "c5-c4"), act(id + 1, 1, "c5-c4"), act(id, 1, "")];
    for (order, number) in bad.into_iter().zip(2..) {
        assert_eq!(guest.order(number, order)["game"]["actions"], json!(["c1-c2"]));
    }
    guest.order(7, act(id, 1, "c5-c4"));
    let request = guest.order(8, json!({"ask": {"game": id, "wish": "undo"}}))["request"]["number"].clone();
    let own_yes = guest.order(9, json!({"answer": {"request": request, "wish": "undo", "yes": true}}));
    assert_eq!(own_yes["game"]["undone"], 0);

    // After the undo the game is back at the very ply that the old message names.
    all_see(&mut rooms, |view| view.request().is_some());
    assert!(rooms[0].order(&shiziqi_play::lan::RoomCommand::Answer(true)));
    all_see(&mut rooms, |view| moves(view) == "c1-c2");
    guest.send(json!({"order": {"number": 7, "order": act(id, 1, "c5-c4")}}));
    let state = guest.order(10, json!({"say": "two\nlines"}));
    assert_eq!((&state["game"]["undone"], &state["chat"]), (&json!(1), &json!([])));
}

#[test]
fn a_flood_of_chat_is_cut_short_and_a_flood_of_messages_drops_the_connection() {
    let host = host(black(), None);
    let (mut guest, _) = RawConnection::seated(host.addresses()[0]);
    let line = |number| json!({"version": 1, "message": {"order": {"number": number, "order": {"say": "hi"}}}});
    guest.write((1..50).map(|number| format!("{}\n", line(number))).collect::<String>().as_bytes());
    assert!((10..15).contains(&guest.order(50, json!({"rate": 1000}))["chat"].as_array().unwrap().len()));

    let flood = format!("{}\n", line(1)).repeat(1000);
    assert!((0..1000).any(|_| !guest.write(flood.as_bytes())));
    assert!(RawConnection::to(host.addresses()[0]).ask(json!({"sit": {"key": KEY}}))["table"].is_object());
}
