//! A game for three, in which each holds a word and spells it out a letter a turn.

use std::fmt::Error;

use shiziqi_play::lan::{Proposal, Room, RoomCommand, RoomSettings};
use shiziqi_rules::{Game, Notation, Outcome, ParsedGame};

use crate::helpers::*;
use crate::proxy::Proxy;

#[derive(Clone, Debug)]
struct Spelling {
    /// A hidden letter is `?`.
    words: Vec<String>,
    spelt: usize,
}

impl Spelling {
    fn next(&self) -> Option<char> {
        self.words[self.turn()].chars().nth(self.spelt / 3)
    }
}

impl Game for Spelling {
    type Seat = usize;
    type Action = char;
    type Ending = ();
    type Refusal = Error;
    const SEATS: &'static [usize] = &[0, 1, 2];

    fn turn(&self) -> usize {
        self.spelt % 3
    }

    fn actions(&self) -> Vec<char> {
        self.next().into_iter().collect()
    }

    fn apply(&mut self, letter: char) -> Result<(), Error> {
        if !self.next().is_some_and(|next| next == letter || next == '?') {
            return Err(Error);
        }
        self.spelt += 1;
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome<usize, ()>> {
        self.next().is_none().then_some(Outcome { winner: None, ending: () })
    }

    fn read_action(&self, text: &str) -> Result<char, Error> {
        text.parse().map_err(|_| Error)
    }

    fn seen_by(&self, seat: usize, now: &Self) -> Self {
        let is_open = |holder| holder == seat || now.outcome().is_some();
        let show =
            |(word, holder): (&String, usize)| if is_open(holder) { word.clone() } else { "?".repeat(word.len()) };
        Self { words: self.words.iter().zip(0..).map(show).collect(), ..*self }
    }

    fn dealt_again(&self, _: &Self, random: &mut dyn FnMut() -> u64) -> Self {
        Self { words: (0..3).map(|_| format!("{:016x}", random())).collect(), spelt: 0 }
    }
}

impl Notation for Spelling {
    const NAME: &'static str = "spelling";
    type Unreadable = Error;

    fn write_position(&self) -> String {
        self.words.join(" ")
    }

    fn read_game(start: &str, _: &str) -> Result<ParsedGame<Self>, Error> {
        let start = Self { words: start.split(' ').map(String::from).collect(), spelt: 0 };
        Ok(ParsedGame::new(start))
    }

    fn read_list(_: &str) -> Result<Vec<ParsedGame<Self>>, Error> {
        Err(Error)
    }

    fn replay(&mut self, letter: char) -> Result<(), Error> {
        self.apply(letter)
    }
}

#[test]
fn three_play_and_no_guest_is_sent_anothers_hand_before_the_end() {
    let host = host(RoomSettings::new(Spelling::read_game("FOX OWL YAK", "").unwrap().start, 0), None);
    let proxy = Proxy::to(host.addresses()[0], None);
    let mut rooms: [Room<Spelling>; 3] = [guest(proxy.address, None), guest(host.addresses()[0], None), host];
    let received = |word: &str| String::from_utf8_lossy(&proxy.state.to_guest.lock().unwrap()).contains(word);
    settle(&mut rooms);
    play(&mut rooms, "F O Y O W A X L");
    assert_eq!(["FOX", "OWL", "YAK"].map(received), [false, true, false]);
    play(&mut rooms, "K");
    assert_eq!(rooms[0].view().record().start().write_position(), "FOX OWL YAK");

    assert!(
        rooms[0].order(&RoomCommand::Ask(Proposal::Rematch)) && rooms[1].order(&RoomCommand::Ask(Proposal::Rematch))
    );
    all_see(&mut rooms[..2], |view| view.request().is_some_and(|request| request.is_agreed));
    all_see(&mut rooms, |view| view.request().is_some() && view.record().finish().is_some());
    assert!(rooms[2].order(&RoomCommand::Answer(true)));
    all_see(&mut rooms, |view| view.record().finish().is_none());
    assert_eq!(rooms.each_ref().map(|room| room.view().seat()), [1, 2, 0]);
    let dealt = &rooms[2].view().record().start().words;
    assert_eq!([0, 1, 2].map(|seat| received(&dealt[seat])), [false, true, false]);
}
