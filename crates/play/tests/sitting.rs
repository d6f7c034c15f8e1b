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

struct Table {
    sitting: LocalSession<Shiziqi>,
    woken: Receiver<()>,
}

impl Table {
    fn new(start: &str, white_plays: &[&'static str]) -> Self {
        let (sender, woken) = channel();
        let mut sitting =
            LocalSession::new(Record::new(start.parse().unwrap()), Wake::new(move || sender.send(()).unwrap_or(())));
        if !white_plays.is_empty() {
            sitting.seat(Side::White, Arc::new(Script(Mutex::new(white_plays.iter().rev().copied().collect()))));
        }
        Self { sitting, woken }
    }

    fn act(&mut self, text: &str) {
        let step = self.sitting.record().game().read_action(text).unwrap();
        self.sitting.handle(Intent::Act(step)).unwrap();
    }

    fn answer(&mut self) -> SessionEvent {
        let early = self.sitting.poll(Duration::ZERO);
        self.woken.recv().unwrap();
        early.or_else(|| self.sitting.poll(Duration::from_secs(5))).unwrap()
    }

    fn moves(&self) -> usize {
        self.sitting.record().game().moves().len()
    }
}

#[test]
fn the_computer_pauses_before_it_plays() {
    let mut table = Table::new(START, &["a5-a4"]);
    table.act("c1-c2");
    table.sitting.poll(Duration::ZERO);
    table.woken.recv().unwrap();
    let pause = table.sitting.next_poll(Duration::ZERO).unwrap();
    assert!(table.sitting.poll(pause / 2).is_none());
    assert!(matches!(table.sitting.poll(pause), Some(SessionEvent::Recorded)));
    assert_eq!(table.sitting.phase(), Phase::PersonToMove(Side::Black));
}

#[test]
fn an_answer_that_is_ready_is_dropped_by_undo() {
    let mut table = Table::new(START, &["a5-a4", "e5-e4"]);
    table.act("c1-c2");
    table.sitting.poll(Duration::ZERO);
    table.woken.recv().unwrap();
    table.sitting.handle(Intent::Undo).unwrap();
    table.act("c1-c2");
    table.answer();
    assert_eq!(table.sitting.record().game().moves()[1].to_string(), "e5-e4");
}

#[test]
fn a_computer_that_moves_first_waits_for_start_and_its_move_cannot_be_undone() {
    let mut table = Table::new("wwwww/...../...../...../bbbbb w", &["a5-a4"]);
    assert!(table.sitting.poll(Duration::from_secs(9)).is_none());
    assert_eq!(table.sitting.phase(), Phase::AwaitingStart(Side::White));
    table.sitting.handle(Intent::Start).unwrap();
    table.answer();
    assert_eq!((table.moves(), table.sitting.handle(Intent::Undo)), (1, Err(Refused::NotNow)));
}

#[test]
fn undo_and_redo_take_the_reply_too_and_leave_the_lock() {
    let mut table = Table::new(START, &["a5-a4", "a4-a3"]);
    for step in ["c1-c2", "c2-c3"] {
        table.act(step);
        table.answer();
    }
    for (intent, moves) in [(Intent::Undo, 2), (Intent::Undo, 0), (Intent::Redo, 2), (Intent::Undo, 0)] {
        table.sitting.handle(intent).unwrap();
        assert_eq!((table.moves(), table.sitting.record().is_locked()), (moves, true));
    }
    assert_eq!(table.sitting.handle(Intent::Resign), Err(Refused::NotNow));
    table.act("a1-a2");
    assert!(!table.sitting.allows(Intent::Redo));
}

#[test]
fn a_person_can_resign_while_the_computer_thinks_and_take_it_back() {
    let mut table = Table::new(START, &["a5-a4"]);
    table.act("c1-c2");
    table.sitting.handle(Intent::Resign).unwrap();
    assert_eq!(table.sitting.phase(), Phase::Over(Finish::ResignedBy(Side::Black)));
    table.sitting.handle(Intent::Undo).unwrap();
    assert_eq!(table.sitting.phase(), Phase::Thinking(Side::White));
}

#[test]
fn a_draw_needs_the_computers_yes() {
    let mut table = Table::new(START, &["a5-a4", "a4-a3"]);
    for (step, phase) in [("c1-c2", Phase::PersonToMove(Side::Black)), ("c2-c3", Phase::Over(Finish::DrawAgreed))] {
        table.act(step);
        table.answer();
        table.sitting.handle(Intent::OfferDraw).unwrap();
        table.answer();
        assert_eq!(table.sitting.phase(), phase);
    }
}

#[test]
fn a_computer_that_fails_is_not_asked_again_until_start() {
    let mut table = Table::new(START, &["a5-a4"]);
    table.act("c1-c2");
    table.answer();
    table.act("c2-c3");
    assert!(matches!(table.answer(), SessionEvent::Stuck(_)));
    assert_eq!(table.sitting.phase(), Phase::AwaitingStart(Side::White));
}

#[test]
fn any_run_of_intents_keeps_the_board_true_to_the_log_and_the_lock_on() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..50 {
        let (mut sitting, mut locked) = (Table::new("wwww/..../..../bbbb b", &[]).sitting, false);
        for _ in 0..120 {
            let steps = sitting.record().game().position().moves().into_iter().map(Intent::Act);
            let intents: Vec<_> =
                steps.chain([Intent::Undo, Intent::Undo, Intent::Redo, Intent::Resign, Intent::OfferDraw]).collect();
            let (intent, before) = (rng.choice(intents).unwrap(), format!("{:?}", sitting.record()));
            assert_eq!(sitting.allows(intent), sitting.handle(intent).is_ok());
            if before != format!("{:?}", sitting.record()) {
                locked = true;
            }
            let logged = sitting.record().done().iter().filter_map(|event| match event.deed {
                EventKind::Act(step) => Some(step),
                _ => None,
            });
            assert_eq!(logged.collect::<Vec<_>>(), sitting.record().game().moves());
            assert_eq!(sitting.record().is_locked(), locked);
        }
    }
}
