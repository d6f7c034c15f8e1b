//! Scripted players of Guan Yu's five passes, which show that it is fair.
//!
//! A player sees the stage as it was a reaction time ago, but knows where Guan Yu is and what he is doing now.

use std::collections::VecDeque;

use fastrand::Rng;
use shiziqi_rules::guan_yu::{
    Answer, Button, Defence, Enemy, EnemyAction, Hero, HeroAction, Input, Journey, Options, Phase, STAGE_WIDTH, Stage,
    Threat,
};
use shiziqi_rules::solo::{Run, TICKS_PER_SECOND};

/// A player gives up at so many falls in one run, or after an hour.
pub const MAX_FALLS: u32 = 20;
const MAX_TICKS: u32 = 60 * 60 * TICKS_PER_SECOND;
/// Six presses a second.
const TICKS_A_CUT: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub reaction_ticks: usize,
    /// The share of blows that it tries to parry. It fights on through the others.
    pub parry_share: f32,
    pub jumps: bool,
    /// Whether it uses the counterstroke, and cuts only where a cut can land.
    pub uses_every_move: bool,
    /// The most by which a parry or a jump is early or late. The error is the mean of two even draws.
    pub timing_error: i32,
}

impl Style {
    /// It walks and cuts, and holds the cut against a shield.
    pub const CUTTER: Self =
        Self { reaction_ticks: 24, parry_share: 0.0, jumps: false, uses_every_move: false, timing_error: 0 };
    /// 400 ms, and parries half the time.
    pub const LEARNER: Self =
        Self { reaction_ticks: 24, parry_share: 0.5, jumps: true, uses_every_move: false, timing_error: 5 };
    /// 250 ms, and every move.
    pub const EXPERT: Self =
        Self { reaction_ticks: 15, parry_share: 1.0, jumps: true, uses_every_move: true, timing_error: 6 };
}

/// Plays until the journey is over, or the player gives up.
pub fn play(options: Options, seed: u64, style: Style) -> Run<Journey> {
    let mut run = Run::<Journey>::new(options, seed);
    let mut player = Player::new(style, seed);
    while !run.is_over() && run.game().falls() < MAX_FALLS && run.game().ticks() < MAX_TICKS {
        for input in player.inputs(run.game()) {
            run.apply(input);
        }
        run.tick();
    }
    run
}

#[derive(Clone)]
pub struct Player {
    style: Style,
    rng: Rng,
    /// The oldest first.
    seen: VecDeque<Stage>,
    /// The latest blows, each with how late it will be answered, or with nothing if it is ignored or dealt with.
    intentions: VecDeque<((u32, u32), Option<i32>)>,
    since_cut: u32,
}

#[derive(Default)]
struct Wish {
    direction: i32,
    press: Option<Button>,
    holds_cut: bool,
}

impl Wish {
    fn walk(direction: i32) -> Self {
        Self { direction, ..Self::default() }
    }
}

impl Player {
    pub fn new(style: Style, seed: u64) -> Self {
        Self { style, rng: Rng::with_seed(seed), seen: VecDeque::new(), intentions: VecDeque::new(), since_cut: 0 }
    }

    /// The inputs before the next tick.
    pub fn inputs(&mut self, journey: &Journey) -> Vec<Input> {
        if journey.phase() != Phase::Fight {
            self.seen.clear();
            self.intentions.clear();
            return Vec::from_iter(journey.is_waiting().then_some(Input::Continue));
        }
        let now = journey.stage();
        self.seen.push_back(now.clone());
        let has_reacted = self.seen.len() > self.style.reaction_ticks;
        let Some(mut seen) = self.seen.pop_front_if(|_| has_reacted) else { return Vec::new() };
        seen.hero = now.hero.clone();
        self.since_cut += 1;
        let wish = self.defend(&seen, now.time - seen.time).unwrap_or_else(|| self.advance(&seen));

        let mut inputs = Vec::new();
        let wanted = [(Button::Left, wish.direction < 0), (Button::Right, wish.direction > 0)];
        for (button, is_wanted) in wanted.into_iter().chain([(Button::Cut, wish.holds_cut)]) {
            match (journey.held_buttons().contains(&button), is_wanted) {
                (true, false) => inputs.push(Input::Release(button)),
                (false, true) if button != Button::Cut => inputs.push(Input::Press(button)),
                _ => {}
            }
        }
        inputs.extend(wish.press.map(Input::Press));
        inputs
    }

    /// `elapsed` is the time since the stage was as it is seen.
    fn defend(&mut self, seen: &Stage, elapsed: u32) -> Option<Wish> {
        for threat in seen.threats() {
            let at = self.intention(threat);
            let Some(lateness) = self.intentions[at].1 else { continue };
            let (button, lead) = match threat.answer {
                Answer::Parry => (Button::Parry, seen.parry_ticks() as i32 / 2),
                Answer::Jump => (Button::Jump, 14),
            };
            let wait = threat.ticks as i32 - elapsed as i32 - lead + lateness;
            if wait <= 0 {
                self.intentions[at].1 = None;
                return Some(Wish { press: Some(button), ..Wish::default() });
            }
            if wait < 12 {
                return Some(Wish::default());
            }
        }
        None
    }

    /// Its place in the intentions. A new blow is given one.
    fn intention(&mut self, threat: Threat) -> usize {
        if let Some(at) = self.intentions.iter().position(|(id, _)| *id == threat.id) {
            return at;
        }
        let answers = match threat.answer {
            Answer::Parry => self.rng.f32() < self.style.parry_share,
            Answer::Jump => self.style.jumps,
        };
        let error = -self.style.timing_error..=self.style.timing_error;
        let lateness = (self.rng.i32(error.clone()) + self.rng.i32(error)) / 2;
        self.intentions.truncate(8);
        self.intentions.push_front((threat.id, answers.then_some(lateness)));
        0
    }

    fn advance(&mut self, seen: &Stage) -> Wish {
        let hero = &seen.hero;
        let target = seen.opponents().min_by_key(|enemy| (!enemy.is_raider, (enemy.x - hero.x).abs()));
        let wish = match (target, seen.bun.filter(|bun| bun.x > seen.camera)) {
            (_, Some(bun)) if (bun.x - hero.x).abs() > 60 => Wish::walk(way(hero, bun.x)),
            (Some(enemy), _) => self.attack(hero, enemy, seen),
            (None, _) => Wish::walk(1),
        };
        if self.style.jumps { avoid_fire(wish, seen) } else { wish }
    }

    fn attack(&mut self, hero: &Hero, enemy: &Enemy, seen: &Stage) -> Wish {
        let gap = (enemy.x - hero.x).abs();
        let direction = way(hero, enemy.x);
        if self.style.uses_every_move && hero.is_charged() && gap < 200 && enemy.y == 0 {
            return Wish { press: Some(Button::Counter), ..Wish::default() };
        }
        // Whoever stands in the way to a raider is cut first.
        let is_near = |other: &&Enemy| (0..165).contains(&((other.x - hero.x) * direction));
        let in_reach = (gap <= hero.reach() - 15).then_some(enemy).or(seen.opponents().find(is_near));
        let Some(enemy) = in_reach else { return Wish::walk(direction) };
        let is_guarded = enemy.defence == Defence::Guard && enemy.blocks(hero.x);
        let has_just_struck = matches!(enemy.action, EnemyAction::Cue | EnemyAction::Strike);
        let waits = self.style.uses_every_move && is_guarded && !has_just_struck;
        let holds_cut = enemy.defence == Defence::Shield;
        let is_busy = holds_cut && !matches!(hero.action, HeroAction::Stand | HeroAction::Walk);
        let cuts = self.since_cut >= TICKS_A_CUT && !waits && !is_busy;
        if cuts {
            self.since_cut = 0;
        }
        Wish {
            direction: if hero.facing == direction { 0 } else { direction },
            press: cuts.then_some(Button::Cut),
            holds_cut,
        }
    }
}

/// It jumps a fire on its way, and steps back from one that is near.
fn avoid_fire(wish: Wish, seen: &Stage) -> Wish {
    let hero = &seen.hero;
    let Some(gap) = seen.fires.iter().map(|fire| fire.x - hero.x).min_by_key(|gap| gap.abs()) else { return wish };
    if hero.y > 0 {
        return if gap.abs() < 80 { Wish::walk(hero.facing) } else { wish };
    }
    if (44..84).contains(&(gap * wish.direction)) {
        return Wish { press: Some(Button::Jump), ..Wish::walk(wish.direction) };
    }
    let is_by_the_edge = !(130..STAGE_WIDTH - 130).contains(&(hero.x + gap - seen.camera));
    match gap.abs() {
        0..30 if is_by_the_edge || gap == 0 => Wish::walk(way(hero, seen.camera + STAGE_WIDTH / 2)),
        0..60 => Wish::walk(-gap.signum()),
        _ => wish,
    }
}

fn way(hero: &Hero, x: i32) -> i32 {
    if x < hero.x { -1 } else { 1 }
}
