//! Local and network play behind the one `Session` interface.

use std::time::Duration;

use shiziqi_play::lan::{CloseReason, NetworkSession, Presence, RoomCommand};
use shiziqi_play::{Intent, Interruption, LocalSession, Occupant, Phase, Record, Session, SessionEvent, Wake};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Shiziqi, Side};

use crate::helpers::{START, black, code, guest, host, pair, until};

const DATE: &str = "2026-03-01 14:05";

fn network_pair() -> [NetworkSession<Shiziqi>; 2] {
    pair().map(|room| NetworkSession::new(room, || DATE.into()))
}

fn wait_for(session: &mut dyn Session<Shiziqi>, is_awaited: fn(&SessionEvent) -> bool) {
    until(|| session.poll(Duration::ZERO).as_ref().is_some_and(is_awaited));
}

/// Submits a move, and waits until the record has it.
fn play(session: &mut dyn Session<Shiziqi>, text: &str) {
    let action = session.record().game().read_action(text).unwrap();
    if session.submit(Intent::Act(action)).unwrap().is_none() {
        assert_eq!(session.pending_action(), Some(action));
        wait_for(session, |event| matches!(event, SessionEvent::Recorded));
    }
}

#[test]
fn the_same_calls_give_the_same_record_in_both_kinds() {
    let mut local = LocalSession::new(Record::new(START.parse().unwrap()), Wake::never());
    let [mut ann, mut bo] = network_pair();
    for session in [&mut local as &mut dyn Session<Shiziqi>, &mut ann] {
        assert_eq!(session.phase(), Phase::PersonToMove(Side::Black));
        play(session, "c1-c2");
    }
    wait_for(&mut bo, |event| matches!(event, SessionEvent::Recorded));

    assert_eq!([ann.record().move_list(), bo.record().move_list()], [(); 2].map(|()| local.record().move_list()));
    assert_eq!([ann.phase(), bo.phase()], [Phase::Thinking(Side::White), Phase::PersonToMove(Side::White)]);
    assert_eq!(bo.occupant(Side::Black), Occupant::Remote { name: "Ann", presence: Presence::Present });
    assert_eq!(bo.record().terms().began, DATE);
}

#[test]
fn an_undo_is_immediate_at_one_screen_and_needs_a_yes_between_two() {
    let mut local = LocalSession::new(Record::new(START.parse().unwrap()), Wake::never());
    play(&mut local, "c1-c2");
    assert!(matches!(local.submit(Intent::Undo), Ok(Some(SessionEvent::TakenBack))));
    assert!(matches!(local.submit(Intent::Redo), Ok(Some(SessionEvent::Redone))));

    let [mut ann, mut bo] = network_pair();
    play(&mut ann, "c1-c2");
    assert!(ann.submit(Intent::Undo).unwrap().is_none());
    wait_for(&mut bo, |event| matches!(event, SessionEvent::Asked));
    bo.submit(Intent::Answer(true)).unwrap();
    wait_for(&mut ann, |event| matches!(event, SessionEvent::TakenBack));
    assert!(ann.record().done().is_empty());
}

#[test]
fn an_unsupported_intent_is_refused_and_changes_nothing() {
    let mut local = LocalSession::new(Record::<Shiziqi>::new(START.parse().unwrap()), Wake::never());
    for intent in [Intent::Rematch, Intent::Answer(true), Intent::Leave] {
        assert!(!local.supports(intent) && local.submit(intent).is_err());
    }
    let [mut ann, _bo] = network_pair();
    for intent in [Intent::UseHelp, Intent::Redo, Intent::Seek(0)] {
        assert!(!ann.supports(intent) && ann.submit(intent).is_err());
    }
    assert!(!ann.record().is_aided());
    local.submit(Intent::UseHelp).unwrap();
    assert!(local.record().is_aided());
}

#[test]
fn a_room_invites_carries_its_rule_settings_and_says_who_left() {
    let mut settings = black();
    settings.customs = vec!["touch_move".into()];
    let room = host(settings, None);
    let address = room.addresses()[0];
    let mut ann = NetworkSession::new(room, String::new);
    assert_eq!(ann.interruption(), Some(Interruption::Inviting { code: code(), address: Some(address) }));

    let mut bo = NetworkSession::new(guest::<Shiziqi>(address, None), String::new);
    wait_for(&mut bo, |event| matches!(event, SessionEvent::Resumed));
    assert_eq!(bo.record().terms().rule_settings, ["touch_move"]);
    assert!(matches!(bo.submit(Intent::Leave), Ok(Some(SessionEvent::Left))));
    bo.hang_up().wait();

    wait_for(&mut ann, |event| matches!(event, SessionEvent::Closed));
    assert_eq!(ann.interruption(), Some(Interruption::Closed { name: "小波".into(), reason: CloseReason::Left }));
}

#[test]
fn an_ending_that_replaces_a_move_between_two_polls_is_reported() {
    let [mut ann, mut bo] = network_pair();
    play(&mut ann, "c1-c2");
    wait_for(&mut bo, |event| matches!(event, SessionEvent::Recorded));
    play(&mut bo, "c5-c4");
    wait_for(&mut ann, |event| matches!(event, SessionEvent::Recorded));

    bo.submit(Intent::Undo).unwrap();
    wait_for(&mut ann, |event| matches!(event, SessionEvent::Asked));
    ann.submit(Intent::Answer(true)).unwrap();
    wait_for(&mut ann, |event| matches!(event, SessionEvent::TakenBack));
    ann.submit(Intent::Resign).unwrap();
    wait_for(&mut ann, |event| matches!(event, SessionEvent::Recorded));
    // The room's own view runs ahead of the session's record, as it does while a window is hidden.
    until(|| {
        bo.room_mut().refresh();
        bo.room().view().record().finish().is_some()
    });
    ann.room_mut().order(&RoomCommand::Say("bye".into()));

    wait_for(&mut bo, |event| matches!(event, SessionEvent::Recorded));
    assert_eq!(bo.record().winner(), Some(Side::White));
}
