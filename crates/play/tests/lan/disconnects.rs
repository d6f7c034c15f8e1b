//! Connections that drop.

use std::sync::atomic::Ordering;

use fastrand::Rng;
use shiziqi_play::lan::{Presence, Proposal, Room, RoomCommand, RoomStore};
use shiziqi_rules::shiziqi::{Shiziqi, Side};

use crate::helpers::*;
use crate::proxy::Proxy;

/// Does something at random, as an impatient person would.
fn act_at_random(room: &mut Room<Shiziqi>, rng: &mut Rng) {
    room.refresh();
    let view = room.view();
    let order = match rng.u8(..100) {
        _ if view.request().is_some_and(|request| !request.is_agreed && request.wish == Proposal::Undo) => {
            RoomCommand::Answer(rng.bool())
        }
        0 if view.request().is_some() => RoomCommand::Answer(rng.u8(..4) == 0),
        1 if view.may_act() => RoomCommand::Ask(if rng.bool() { Proposal::Undo } else { Proposal::Draw }),
        2 if view.may_act() => RoomCommand::Say("嗯".into()),
        _ if view.record().done().len() > 60 => RoomCommand::Resign,
        _ if view.may_act() => RoomCommand::Act(random_action(view.record().game(), rng)),
        _ => return,
    };
    room.order(&order);
}

/// Returns the cuts and the restarts.
fn play_through_cuts(seed: u64) -> [usize; 2] {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = Rng::with_seed(seed);
    let mut restarts = 0;
    // Each test's port is its own only while it is held, so the hosts that restart have an address each.
    let room_stores =
        ["host", "guest"].map(|prefix| seed.is_multiple_of(5).then(|| RoomStore::new(folder.path(), prefix)));
    let address = if cfg!(target_os = "linux") { format!("127.0.1.{}:0", seed + 1) } else { "127.0.0.1:0".into() };
    let identity = shiziqi_play::lan::Identity::called("Ann");
    let wake = shiziqi_play::Wake::never();
    let host = Room::host(address.parse().unwrap(), &code(), identity, black(), room_stores[0].clone(), wake).unwrap();
    let proxy = Proxy::to(host.addresses()[0], Some(seed));
    let mut rooms = vec![host, guest(proxy.address, room_stores[1].clone())];
    let is_over = |rooms: &[Room<Shiziqi>]| rooms.iter().all(|room| room.view().record().finish().is_some());
    // Each move has its own patience, so a slow disk makes the game long and no more.
    while !is_over(&rooms) {
        let before = moves(rooms[0].view());
        until(|| {
            let who = rng.usize(..2);
            act_at_random(&mut rooms[who], &mut rng);
            let is_on_turn = rooms[who].view().may_act() || rooms[who].view().sent().is_some();
            if is_on_turn
                && let Some(room_store) = &room_stores[who]
                && rng.u8(..60) == 0
            {
                rooms.remove(who).hang_up().wait();
                rooms.insert(who, reopen(room_store));
                restarts += 1;
            }
            assert_eq!(rooms[who].view().parting(), None, "seed {seed}");
            is_over(&rooms) || moves(rooms[0].view()) != before
        });
    }
    let [hosts, guests] = [0, 1].map(|who| rooms[who].view().record());
    assert_eq!((hosts.move_list(), hosts.finish()), (guests.move_list(), guests.finish()), "seed {seed}");
    assert_eq!(hosts.is_aided(), guests.is_aided(), "seed {seed}");
    [proxy.state.cuts.load(Ordering::Relaxed), restarts]
}

#[test]
fn a_hundred_games_with_the_connection_cut_at_random_end_in_the_same_records() {
    let counts: Vec<[usize; 2]> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..10)
            .map(|thread| {
                scope.spawn(move || (0..10).map(|game| play_through_cuts(thread * 10 + game)).collect::<Vec<_>>())
            })
            .collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    let [cuts, restarts] = [0, 1].map(|kind| counts.iter().map(|count| count[kind]).sum::<usize>());
    println!("{} games, {cuts} cuts, {restarts} restarts", counts.len());
    assert!(cuts > 100 && restarts > 5);
}

#[test]
fn a_connection_that_falls_silent_shows_and_a_move_made_meanwhile_arrives_once() {
    let host = host(black(), None);
    let proxy = Proxy::to(host.addresses()[0], None);
    let mut rooms = [host, guest(proxy.address, None)];
    settle(&mut rooms);
    play(&mut rooms, "c1-c2");
    proxy.state.is_dead.store(true, Ordering::Relaxed);
    let reply = shiziqi_rules::Game::read_action(rooms[1].view().record().game(), "c5-c4").unwrap();
    assert!(rooms[1].order(&RoomCommand::Act(reply)));
    all_see(&mut rooms, |view| view.presence(!view.seat()) == Presence::Away);
    assert_eq!((moves(rooms[0].view()), rooms[1].view().presence(Side::White)), ("c1-c2".into(), Presence::Present));

    proxy.state.is_dead.store(false, Ordering::Relaxed);
    all_see(&mut rooms, |view| moves(view) == "c1-c2 c5-c4");
}
