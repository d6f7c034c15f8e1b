use super::{Count, Edit, Move, Point, Points, Position, RuleSet, Rules};
use crate::{Game, Outcome, Side};

/// Under Japanese rules, a position that is reached this often voids the game.
const VOIDING_REPEATS: usize = 3;

/// A game of Go at one moment. The default is an even game on 19×19 under Chinese rules.
///
/// It displays and parses as its [`Position`], followed by whatever is not the default: the rule set, `komi N`,
/// `handicap N`, `captures BLACK WHITE` and `marked A1,B2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Go {
    rules: Rules,
    /// The position before `played`. An edit of the stones starts afresh.
    start: Position,
    played: Vec<(Side, Option<Point>)>,
    position: Position,
    /// The start's key, and the key after each stone since.
    keys: Vec<u64>,
    ko: Option<Point>,
    captures: [u16; 2],
    last_captured: Points,
    /// The stones and passes since the root, through any edit.
    moves: usize,
    phase: Phase,
    was_disputed: bool,
    marked: Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Playing { follows_a_pass: bool },
    Counting { proposal: Option<Points>, is_disputed: bool, turn: Side },
    Counted(Points),
    Ended(Outcome<Side, Ending>),
}

/// Why a game of Go ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The players agreed on the dead stones.
    Counted,
    /// In Capture Go, a side has captured enough.
    Captured,
    /// In Capture Go, both passed. More captures win, and then more of the board.
    BothPassed,
    /// Under Japanese rules a position came up for the third time, which voids the game.
    Cycle,
}

/// Why a move, or the text of one, was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text names no point of this board.
    #[error("it is not a point of this board; the columns leave out I")]
    NoPoint,
    /// The point already has a stone.
    #[error("{0} is taken")]
    Occupied(Point),
    /// The stone would leave its own chain with no liberty.
    #[error("a stone on {0} would have no liberty, and would capture nothing")]
    Suicide(Point),
    /// The stone would take a ko back at once.
    #[error("{0} would take the ko back at once")]
    Ko(Point),
    /// The stone would bring back an earlier position.
    #[error("{0} would repeat an earlier position")]
    Superko(Point),
    /// No stone is played while the game is counted.
    #[error("both have passed, and the game is being counted")]
    Counting,
    /// Counting has not begun, or there is no proposal to agree to.
    #[error("there is no count to propose, accept or leave")]
    NotCounting,
    /// Only whole chains can be dead.
    #[error("the dead stones must be whole chains")]
    NotChains,
    /// Only a record may edit the board.
    #[error("stones cannot be set up during a game")]
    Edit,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl Default for Go {
    fn default() -> Self {
        Self::new(Position::empty(19), Rules::default())
    }
}

impl Go {
    /// A game that starts from `position`.
    pub fn new(position: Position, rules: Rules) -> Self {
        Self {
            rules,
            start: position,
            played: Vec::new(),
            position,
            keys: vec![position.key()],
            ko: None,
            captures: [0; 2],
            last_captured: Points::default(),
            moves: 0,
            phase: Phase::Playing { follows_a_pass: false },
            was_disputed: false,
            marked: Points::default(),
        }
    }

    /// This game under other rules, as when a komi is set late.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// This game as a problem about some of its stones.
    pub fn with_marked(self, stones: Points) -> Self {
        Self { marked: stones & self.position.occupied(), ..self }
    }

    /// The stones that a problem is about, for as long as they are on the board.
    pub fn marked(&self) -> Points {
        self.marked
    }

    pub(super) fn with_captures(self, captures: [u16; 2]) -> Self {
        Self { captures, ..self }
    }

    /// This position, with its prisoners, as the start of a new game.
    pub fn without_history(&self) -> Self {
        Self::new(self.position, self.rules).with_captures(self.captures)
    }

    /// How the game is counted.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The stones, and the side that plays the next.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The position that [`Self::played`] begins from: the start, or the last that a record set up.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Each stone since [`Self::start`], or `None` for a pass, with its side.
    pub fn played(&self) -> &[(Side, Option<Point>)] {
        &self.played
    }

    /// The number of stones and passes so far.
    pub fn move_count(&self) -> usize {
        self.moves
    }

    /// The number of stones that a side has captured.
    pub fn captures(&self, side: Side) -> u16 {
        self.captures[side as usize]
    }

    /// Where the stones stood that the last stone or pass captured.
    pub fn last_captured(&self) -> Points {
        self.last_captured
    }

    /// The point where the side to move may not take a ko back yet.
    pub fn ko(&self) -> Option<Point> {
        self.ko
    }

    /// Whether a pass now would be the second in a row.
    pub fn follows_a_pass(&self) -> bool {
        self.phase == Phase::Playing { follows_a_pass: true }
    }

    /// Whether both have passed, and have yet to agree on the dead stones.
    pub fn is_counting(&self) -> bool {
        matches!(self.phase, Phase::Counting { .. })
    }

    /// Whether a proposal of this count has been answered with another.
    pub fn is_disputed(&self) -> bool {
        matches!(self.phase, Phase::Counting { is_disputed: true, .. })
    }

    /// Whether the players have gone back from a disputed count, to settle it by playing on.
    pub fn was_disputed(&self) -> bool {
        self.was_disputed
    }

    /// The dead stones that were last proposed in this count, or that were agreed on.
    pub fn dead(&self) -> Option<Points> {
        match self.phase {
            Phase::Counting { proposal, .. } => proposal,
            Phase::Counted(dead) => Some(dead),
            Phase::Playing { .. } | Phase::Ended(_) => None,
        }
    }

    /// Counts the position with the `dead` stones taken off.
    pub fn count(&self, dead: Points) -> Count {
        Count::of(self.position, dead & self.position.occupied(), self.rules, self.captures)
    }

    /// The position after a stone on `point`, if the side to move may put one there. The phase is not looked at.
    pub fn check(&self, point: Point) -> Result<Position, MoveError> {
        if !self.position.points().contains(point) {
            return Err(MoveError::NoPoint);
        }
        let after = self.position.after(point);
        if self.position.stone_at(point).is_some() {
            Err(MoveError::Occupied(point))
        } else if after.stone_at(point).is_none() {
            Err(MoveError::Suicide(point))
        } else if self.ko == Some(point) {
            Err(MoveError::Ko(point))
        } else if self.rules.set != RuleSet::Japanese && self.keys.contains(&after.key()) {
            Err(MoveError::Superko(point))
        } else {
            Ok(after)
        }
    }

    /// Takes any step that a record may hold, whatever the phase, and even a stone that [`Self::check`] refuses.
    pub(super) fn force(&mut self, mv: Move) -> Result<(), MoveError> {
        match mv {
            Move::Place(point) if !self.position.points().contains(point) => return Err(MoveError::NoPoint),
            Move::Place(point) => self.place(point, self.position.after(point)),
            Move::Pass => self.pass(),
            Move::Propose(dead) => {
                let proposal = Some(dead & self.position.occupied());
                self.phase = Phase::Counting { proposal, is_disputed: self.dead().is_some(), turn: !self.turn() };
            }
            Move::Agree => self.phase = Phase::Counted(self.dead().ok_or(MoveError::NotCounting)?),
            Move::Resume => {
                self.was_disputed |= self.is_disputed();
                self.phase = Phase::Playing { follows_a_pass: false };
            }
            Move::Edit(Edit::Set(points, stone)) => {
                *self = Self {
                    moves: self.moves,
                    captures: self.captures,
                    ..Self::new(self.position.with(points, stone), self.rules)
                };
            }
            Move::Edit(Edit::Turn(side)) => {
                self.ko = self.ko.filter(|_| side == self.position.turn());
                self.position = self.position.with_turn(side);
            }
            Move::Edit(Edit::Note) => {}
        }
        Ok(())
    }

    fn place(&mut self, point: Point, after: Position) {
        let mover = self.position.turn();
        let taken = self.position.stones(!mover) - after.stones(!mover) - point.alone();
        let lost = (self.position.stones(mover) | point.alone()) - after.stones(mover);
        for (side, stones) in [(mover, taken), (!mover, lost)] {
            self.captures[side as usize] = self.captures(side).saturating_add(stones.len() as u16);
        }
        let is_ko = taken.len() == 1 && after.liberties(after.chain(point)) == taken && after.chain(point).len() == 1;
        self.ko = taken.first().filter(|_| is_ko);
        self.advance(Some(point), after);
        let key = after.key();
        self.keys.push(key);
        let repeats = || self.keys.iter().filter(|&&earlier| earlier == key).count();
        self.phase = match self.rules.set.captures_to_win() {
            Some(enough) if self.captures(mover) >= enough => {
                Phase::Ended(Outcome { winner: Some(mover), ending: Ending::Captured })
            }
            _ if self.rules.set == RuleSet::Japanese && repeats() >= VOIDING_REPEATS => {
                Phase::Ended(Outcome { winner: None, ending: Ending::Cycle })
            }
            _ => Phase::Playing { follows_a_pass: false },
        };
    }

    fn pass(&mut self) {
        let turn = !self.position.turn();
        self.ko = None;
        self.advance(None, self.position.with_turn(turn));
        self.phase = if self.phase == (Phase::Playing { follows_a_pass: false }) {
            Phase::Playing { follows_a_pass: true }
        } else if self.rules.set.captures_to_win().is_some() {
            let has_more = Side::ALL.into_iter().find(|&side| self.captures(side) > self.captures(!side));
            let winner = has_more.or_else(|| self.count(Points::default()).winner());
            Phase::Ended(Outcome { winner, ending: Ending::BothPassed })
        } else {
            Phase::Counting { proposal: None, is_disputed: false, turn }
        };
    }

    fn advance(&mut self, point: Option<Point>, after: Position) {
        self.played.push((self.position.turn(), point));
        self.moves += 1;
        self.last_captured = self.position.occupied() - after.occupied();
        self.position = after;
        self.marked = self.marked & after.occupied();
    }

    /// Why a game refuses this move, if it does.
    fn refusal(&self, mv: Move) -> Option<MoveError> {
        match (self.phase, mv) {
            (_, Move::Edit(_)) => Some(MoveError::Edit),
            (Phase::Counted(_) | Phase::Ended(_), _) => Some(MoveError::GameOver),
            (Phase::Playing { .. }, Move::Place(point)) => self.check(point).err(),
            (Phase::Playing { .. }, Move::Pass) => None,
            (Phase::Counting { .. }, Move::Place(_) | Move::Pass) => Some(MoveError::Counting),
            (Phase::Playing { .. }, _) | (Phase::Counting { proposal: None, .. }, Move::Agree) => {
                Some(MoveError::NotCounting)
            }
            (Phase::Counting { .. }, Move::Propose(dead)) => {
                let chains: Points = self.position.chains().filter(|chain| chain.meets(dead)).collect();
                (chains != dead).then_some(MoveError::NotChains)
            }
            (Phase::Counting { .. }, Move::Agree | Move::Resume) => None,
        }
    }
}

impl Game for Go {
    type Seat = Side;
    type Action = Move;
    type Ending = Ending;
    type Refusal = MoveError;

    const SEATS: &'static [Side] = &Side::ALL;

    fn turn(&self) -> Side {
        if let Phase::Counting { turn, .. } = self.phase { turn } else { self.position.turn() }
    }

    /// In the counting, any set of chains may be proposed. Only the empty set is listed, until there is a proposal.
    fn actions(&self) -> Vec<Move> {
        match self.phase {
            Phase::Playing { .. } => {
                let legal = self.position.vacant().iter().filter(|&point| self.check(point).is_ok());
                legal.map(Move::Place).chain([Move::Pass]).collect()
            }
            Phase::Counting { proposal: None, .. } => vec![Move::Propose(Points::default()), Move::Resume],
            Phase::Counting { .. } => vec![Move::Agree, Move::Resume],
            Phase::Counted(_) | Phase::Ended(_) => Vec::new(),
        }
    }

    fn apply(&mut self, mv: Move) -> Result<(), MoveError> {
        self.refusal(mv).map_or_else(|| self.force(mv), Err)
    }

    fn outcome(&self) -> Option<Outcome<Side, Ending>> {
        match self.phase {
            Phase::Counted(dead) => Some(Outcome { winner: self.count(dead).winner(), ending: Ending::Counted }),
            Phase::Ended(outcome) => Some(outcome),
            Phase::Playing { .. } | Phase::Counting { .. } => None,
        }
    }

    fn read_action(&self, text: &str) -> Result<Move, MoveError> {
        let mv = text.parse()?;
        self.refusal(mv).map_or(Ok(mv), Err)
    }

    fn stops_the_clock(&self) -> bool {
        self.is_counting()
    }
}
