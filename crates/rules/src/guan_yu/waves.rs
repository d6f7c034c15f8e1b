//! The way through a pass: a stretch of road, and then a wave of enemies, up to the general.

use super::STAGE_WIDTH;
use super::data::{ENEMIES, Entrance, Entry, Lesson, Wave};
use super::enemy::Enemy;
use super::hero::HEARTS;
use super::missiles::{Bun, Fire};
use super::stage::{Event, LEAD, Stage};

const MAX_ON_STAGE: usize = 5;
const CAMERA_SPEED: i32 = 7;
/// A blaze begins so far out of sight.
const BLAZE_START: i32 = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Progress {
    pub wave: usize,
    /// Where the camera stood when the road to the wave began.
    road_start: i32,
    /// How many of the wave's entries have had their turn, and the ticks since the last.
    entered: usize,
    waited: u32,
    next_beam: i32,
    next_id: u32,
}

impl Progress {
    pub fn new(wave: usize, road_start: i32) -> Self {
        Self { wave, road_start, entered: 0, waited: 0, next_beam: 0, next_id: 0 }
    }
}

impl Stage {
    fn wave(&self) -> Option<&'static Wave> {
        self.data().waves.get(self.progress.wave)
    }

    pub fn is_won(&self) -> bool {
        self.wave().is_none()
    }

    /// How many waves are behind him, and how many the pass has.
    pub fn waves(&self) -> (usize, usize) {
        (self.progress.wave, self.data().waves.len())
    }

    /// Where the camera stops for the general.
    pub fn length(&self) -> i32 {
        self.data().waves.iter().map(|wave| wave.road).sum()
    }

    /// Whether there is road to walk before the next fight.
    pub fn is_on_the_road(&self) -> bool {
        self.wave().is_some_and(|wave| self.camera < self.progress.road_start + wave.road)
    }

    /// Whether a blaze follows him along the road.
    pub fn is_escaping(&self) -> bool {
        self.is_on_the_road() && self.wave().is_some_and(|wave| wave.is_on_fire)
    }

    /// What the fight in hand teaches.
    pub fn lesson(&self) -> Option<Lesson> {
        self.wave().and_then(|wave| wave.lesson).filter(|_| !self.is_on_the_road())
    }

    pub(super) fn advance_waves(&mut self) {
        let Some(wave) = self.wave() else { return };
        if !self.is_escaping() {
            self.blaze = self.blaze.map(|blaze| blaze - 3).filter(|&blaze| blaze > self.camera - BLAZE_START);
        }
        if self.is_on_the_road() {
            return self.follow_the_road(wave);
        }
        self.progress.waited += 1;
        let count = self.opponents().count();
        match wave.entries.get(self.progress.entered) {
            Some(entry) if entry.only_from as u8 > self.difficulty as u8 => self.progress.entered += 1,
            Some(entry) if count == 0 || (count < MAX_ON_STAGE && self.progress.waited >= entry.after) => {
                self.progress.entered += 1;
                self.progress.waited = 0;
                self.bring_on(entry);
            }
            None if count == 0 => self.end_wave(wave),
            _ => {}
        }
    }

    fn follow_the_road(&mut self, wave: &Wave) {
        let end = self.progress.road_start + wave.road;
        let wanted =
            (self.hero.x - LEAD).max(self.blaze.filter(|_| wave.is_on_fire).map_or(i32::MIN, |blaze| blaze - 120));
        let step = (wanted - self.camera).clamp(0, CAMERA_SPEED).min(end - self.camera);
        self.camera += step;
        if wave.is_on_fire {
            // However fast he runs, it keeps up at the edge of the stage. It waits there until he has set out.
            let blaze = self.blaze.unwrap_or(self.camera - BLAZE_START);
            let speed = if self.camera > self.progress.road_start { self.tuning().blaze_speed } else { 0 };
            self.blaze = Some((blaze + speed).max((blaze + step + 3).min(self.camera + 30)));
            self.drop_beam(end);
        }
    }

    /// Beams fall well ahead of him, far enough apart to be jumped one by one, and not where the next fight will be.
    fn drop_beam(&mut self, end: i32) {
        let x = self.camera + STAGE_WIDTH - 40;
        let has_set_out = self.camera > self.progress.road_start;
        if has_set_out && x >= self.progress.next_beam && x < end + 100 && x - self.hero.x > 340 {
            self.fires.push(Fire::beam(x));
            self.progress.next_beam = x + 270 + self.random.below(170) as i32;
        }
    }

    fn bring_on(&mut self, entry: &Entry) {
        let name = entry.who.get(self.random.below(entry.who.len()));
        let Some(kind) = name.and_then(|name| ENEMIES.get(name)) else { return };
        let (x, y) = match entry.from {
            Entrance::Left => (self.camera - 80, 0),
            Entrance::Right => (self.camera + STAGE_WIDTH + 80, 0),
            Entrance::Above => {
                // He comes down in the other half of the stage.
                let half = if self.hero.x - self.camera < STAGE_WIDTH / 2 { STAGE_WIDTH - 250 } else { 130 };
                (self.camera + half + self.random.below(120) as i32, 480)
            }
        };
        self.progress.next_id += 1;
        let mut enemy = Enemy::new(self.progress.next_id, kind, x, y, self.tuning());
        enemy.is_raider = entry.raids;
        self.enemies.push(enemy);
        self.events.extend(kind.puppet.is_general().then_some(Event::GeneralEntered(kind.puppet)));
    }

    fn end_wave(&mut self, wave: &Wave) {
        if wave.gives_bun && self.hero.hearts < HEARTS {
            self.bun = Some(Bun { x: (self.hero.x + 170).max(self.camera + LEAD), age: 0 });
        }
        self.progress.wave += 1;
        self.progress.road_start = self.camera;
        self.progress.entered = 0;
    }
}
