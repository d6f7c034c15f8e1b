#![cfg(test)]

use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use shiziqi_ai::{NoChoice, Opponent, Stop};
use shiziqi_play::*;
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Move, Shiziqi, Side};

const START: &str = "wwwww/...../...../...../bbbbb b";

/// Plays the moves that it is given, and then fails.
struct Script(Mutex<Vec<&'static str>>);

impl Opponent<Shiziqi> for Script {
    fn choose(&self, game: &Shiziqi, _: u64, _: &Stop) -> Result<Move, NoChoice> {
        let text = self.0.lock().unwrap().pop().ok_or(NoChoice::Failed("out of moves".into()))?;
        Ok(game.read_action(text).unwrap())
    }

    fn accepts_draw(&self, game: &Shiziqi, _: Side, _: &Stop) -> bool {
        game.moves().len() > 2
    }
}

struct Fixture {
    session: LocalSession<Shiziqi>,
    woken: Receiver<()>,
}

impl Fixture {
    fn new(start: &str, white_plays: &[&'static str]) -> Self {
        let (sender, woken) = channel();
        let mut session =
            LocalSession::new(Record::new(start.parse().unwrap()), Wake::new(move || sender.send(()).unwrap_or(())));
        if !white_plays.is_empty() {
            session.seat(Side::White, Arc::new(Script(Mutex::new(white_plays.iter().rev().copied().collect()))));
        }
        Self { session, woken }
    }

    fn act(&mut self, text: &str) {
        let mv = self.session.record().game().read_action(text).unwrap();
        self.session.handle(Intent::Act(mv)).unwrap();
    }

    fn answer(&mut self) -> SessionEvent {
        let early = self.session.poll(Duration::ZERO);
        self.woken.recv().unwrap();
        early.or_else(|| self.session.poll(Duration::from_secs(5))).unwrap()
    }

    fn moves(&self) -> usize {
        self.session.record().game().moves().len()
    }
}

#[test]
fn the_computer_pauses_before_it_plays() {
    let mut fixture = Fixture::new(START, &["a5-a4"]);
    fixture.act("c1-c2");
    fixture.session.poll(Duration::ZERO);
    fixture.woken.recv().unwrap();
    let pause = fixture.session.next_poll(Duration::ZERO).unwrap();
    assert!(fixture.session.poll(pause / 2).is_none());
    assert!(matches!(fixture.session.poll(pause), Some(SessionEvent::Recorded)));
    assert_eq!(fixture.session.phase(), Phase::PersonToMove(Side::Black));
}

#[test]
fn an_answer_that_is_ready_is_dropped_by_undo() {
    let mut fixture = Fixture::new(START, &["a5-a4", "e5-e4"]);
    fixture.act("c1-c2");
    fixture.session.poll(Duration::ZERO);
    fixture.woken.recv().unwrap();
    fixture.session.handle(Intent::Undo).unwrap();
    fixture.act("c1-c2");
    fixture.answer();
    assert_eq!(fixture.session.record().game().moves()[1].to_string(), "e5-e4");
}

#[test]
fn a_computer_that_moves_first_waits_for_start_and_its_move_cannot_be_undone() {
    let mut fixture = Fixture::new("wwwww/...../...../...../bbbbb w", &["a5-a4"]);
    assert!(fixture.session.poll(Duration::from_secs(9)).is_none());
    assert_eq!(fixture.session.phase(), Phase::AwaitingStart(Side::White));
    fixture.session.handle(Intent::Start).unwrap();
    fixture.answer();
    assert_eq!((fixture.moves(), fixture.session.handle(Intent::Undo)), (1, Err(Refused::NotNow)));
}

#[test]
fn undo_and_redo_take_the_reply_too_and_leave_the_lock() {
    let mut fixture = Fixture::new(START, &["a5-a4", "a4-a3"]);
    for mv in ["c1-c2", "c2-c3"] {
        fixture.act(mv);
        fixture.answer();
    }
    for (intent, moves) in [(Intent::Undo, 2), (Intent::Undo, 0), (Intent::Redo, 2), (Intent::Undo, 0)] {
        fixture.session.handle(intent).unwrap();
        assert_eq!((fixture.moves(), fixture.session.record().is_locked()), (moves, true));
    }
    assert_eq!(fixture.session.handle(Intent::Resign), Err(Refused::NotNow));
    fixture.act("a1-a2");
    assert!(!fixture.session.allows(Intent::Redo));
}

#[test]
fn a_person_can_resign_while_the_computer_thinks_and_take_it_back() {
    let mut fixture = Fixture::new(START, &["a5-a4"]);
    fixture.act("c1-c2");
    fixture.session.handle(Intent::Resign).unwrap();
    assert_eq!(fixture.session.phase(), Phase::Over(Finish::ResignedBy(Side::Black)));
    fixture.session.handle(Intent::Undo).unwrap();
    assert_eq!(fixture.session.phase(), Phase::Thinking(Side::White));
}

#[test]
fn a_draw_needs_the_computers_yes() {
    let mut fixture = Fixture::new(START, &["a5-a4", "a4-a3"]);
    for (mv, phase) in [("c1-c2", Phase::PersonToMove(Side::Black)), ("c2-c3", Phase::Over(Finish::DrawAgreed))] {
        fixture.act(mv);
        fixture.answer();
        fixture.session.handle(Intent::OfferDraw).unwrap();
        fixture.answer();
        assert_eq!(fixture.session.phase(), phase);
    }
}

#[test]
fn a_computer_that_fails_is_not_asked_again_until_start() {
    let mut fixture = Fixture::new(START, &["a5-a4"]);
    fixture.act("c1-c2");
    fixture.answer();
    fixture.act("c2-c3");
    assert!(matches!(fixture.answer(), SessionEvent::Stuck(_)));
    assert_eq!(fixture.session.phase(), Phase::AwaitingStart(Side::White));
}

#[test]
fn any_run_of_intents_keeps_the_board_true_to_the_log_and_the_lock_on() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..50 {
        let mut session = Fixture::new("wwww/..../..../bbbb b", &[]).session;
        let mut locked = false;
        for _ in 0..120 {
            let moves = session.record().game().position().moves().into_iter().map(Intent::Act);
            let intents: Vec<_> =
                moves.chain([Intent::Undo, Intent::Undo, Intent::Redo, Intent::Resign, Intent::OfferDraw]).collect();
            let intent = rng.choice(intents).unwrap();
            let before = format!("{:?}", session.record());
            assert_eq!(session.allows(intent), session.handle(intent).is_ok());
            if before != format!("{:?}", session.record()) {
                locked = true;
            }
            let logged = session.record().done().iter().filter_map(|event| match event.deed {
                EventKind::Act(mv) => Some(mv),
                _ => None,
            });
            assert_eq!(logged.collect::<Vec<_>>(), session.record().game().moves());
            assert_eq!(session.record().is_locked(), locked);
        }
    }
}
