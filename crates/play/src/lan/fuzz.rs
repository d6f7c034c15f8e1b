//! Damaged messages, through the decoder and on into the referee and the guest's check.

use std::time::Instant;

use fastrand::Rng;
use shiziqi_rules::Notation;
use shiziqi_rules::gomoku::Gomoku;
use shiziqi_rules::shiziqi::Shiziqi;

use super::code::Key;
use super::ledger::Ledger;
use super::referee::{Referee, RoomSettings};
use super::table::{Person, Presence, Proposal};
use super::wire::{Bid, Message, ToGuest, ToHost, decode, encode};
use super::witness;

const PIECES: &[&str] = &[
    "0",
    "1",
    "2",
    "9",
    "-1",
    "1e999",
    "4294967295",
    "18446744073709551615",
    "null",
    "true",
    "[]",
    "{}",
    "\"",
    "\\",
    ",",
    "\\u0000",
    "\\ud800",
    "石",
    "[[[[[[[[[[[[[[[[[[[[",
    "gone",
    "undo",
    "draw",
    "rematch",
    ",\"ending\":{\"resigned\":1}",
    ",\"ending\":{\"out_of_time\":2}",
];

fn damaged(line: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut line = line[..line.len() - 1].to_vec();
    for _ in 0..rng.u8(..3) {
        let at = rng.usize(..=line.len());
        let word = line[at..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        let (length, piece) = match rng.u8(..6) {
            0 => (1, vec![rng.u8(..)]),
            1 => (rng.usize(..20), Vec::new()),
            2 => (0, line[rng.usize(..=at)..at].to_vec()),
            _ => (word, PIECES[rng.usize(..PIECES.len())].into()),
        };
        line.splice(at..(at + length).min(line.len()), piece);
    }
    line
}

/// A message that is read is written and read again as the same.
fn read<T: Message + PartialEq + std::fmt::Debug>(line: &[u8]) -> Option<T> {
    let message: T = decode(line).ok()?;
    assert_eq!(decode(encode(&message).trim_ascii_end()).as_ref(), Ok(&message));
    Some(message)
}

fn any_bid<G: Notation>(ledger: &Ledger<G>, rng: &mut Rng) -> Bid {
    let (game, wish) = (ledger.table.game.id, [Proposal::Undo, Proposal::Draw, Proposal::Rematch][rng.usize(..3)]);
    match (rng.u8(..40), rng.choice(ledger.record.game().actions()), &ledger.table.request) {
        (0, ..) => Bid::Resign { game },
        (1, ..) => Bid::Say("你好".into()),
        (2, ..) => Bid::Rate(rng.u16(..)),
        (3..10, _, Some(open)) => Bid::Answer { request: open.number, wish: open.wish, yes: rng.bool() },
        (13.., Some(action), _) => Bid::Act { game, ply: ledger.record.done().len(), action: action.to_string() },
        _ => Bid::Ask { game, wish },
    }
}

/// Returns how many damaged tables were decoded, and how many of those the rules refused.
fn fuzz<G: Notation>(start: &str, rounds: usize) -> [usize; 2] {
    let (start, mut rng) = (G::read_game(start, "").unwrap().start, Rng::with_seed(7));
    let mut referee = Referee::new(Person::default(), RoomSettings::new(start, G::SEATS[0])).unwrap();
    let (key, mut counts) = (Key::random().unwrap(), [0, 0]);
    let join = ToHost::Join { code: "4821".parse().unwrap(), key, name: "Bo".into(), games: vec![G::NAME.into()] };
    for _ in 0..rounds {
        referee.ledger.table.members.iter_mut().for_each(|member| member.presence = Presence::Present);
        let (before, member) = (referee.ledger.clone(), rng.usize(..2));
        read::<ToHost>(&damaged(&encode(&join), &mut rng));
        let order = ToHost::Order { number: 1, order: any_bid(&before, &mut rng) };
        if let Some(ToHost::Order { order, .. }) = read(&damaged(&encode(&order), &mut rng)) {
            referee.obey(member, order.clone(), Instant::now());
            let after = Ledger::<G>::read(referee.ledger.shown_to(1)).expect("the referee's table is sound");
            let sent = if member == 1 { vec![order] } else { Vec::new() };
            assert!(witness::follows(&before, &after, 1, &sent), "{:?} to {:?}", before.table, after.table);
        }
        if let Some(ToGuest::Table(table)) =
            read(&damaged(&encode(&ToGuest::Table(before.shown_to(1).into())), &mut rng))
        {
            let verdict = Ledger::<G>::read(*table).map(|ledger| witness::follows(&before, &ledger, 1, &[]));
            counts = [counts[0] + 1, counts[1] + usize::from(verdict != Some(true))];
        }
    }
    counts
}

/// `SHIZIQI_FUZZ_ROUNDS` makes it longer.
#[test]
fn no_damaged_message_panics_and_the_guest_accepts_all_that_the_referee_does() {
    let rounds = std::env::var("SHIZIQI_FUZZ_ROUNDS").map_or(5000, |rounds| rounds.parse().unwrap());
    for [decoded, refused] in
        [fuzz::<Shiziqi>("wwwww/...../...../...../bbbbb b", rounds), fuzz::<Gomoku>("renju 15x15 rif", rounds)]
    {
        assert!(refused > rounds / 200 && decoded > refused + rounds / 5, "{decoded} decoded, {refused} refused");
    }
}
