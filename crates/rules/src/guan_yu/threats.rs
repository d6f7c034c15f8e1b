//! The blows that are on their way to Guan Yu. The window draws them as rings, and the scripted players read them.

use super::blows::BACK_REACH;
use super::data::Motion;
use super::enemy::{Enemy, EnemyAction};
use super::missiles::{ARROW_REACH, Arrow, Flight};
use super::stage::Stage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Parry,
    Jump,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The enemy's id, and the count of his attacks.
    pub id: (u32, u32),
    pub answer: Answer,
    /// Until it arrives, if he stays where he is.
    pub ticks: u32,
}

impl Stage {
    pub fn threats(&self) -> impl Iterator<Item = Threat> {
        let of_arrows = self.arrows.iter().filter(|arrow| arrow.flight == Flight::AtHero);
        let of_arrows =
            of_arrows.map(|arrow| Threat { id: arrow.id, answer: Answer::Parry, ticks: self.flight(arrow) });
        self.opponents().filter_map(|enemy| self.threat_of(enemy)).chain(of_arrows)
    }

    fn flight(&self, arrow: &Arrow) -> u32 {
        ticks_to_cover((self.hero.x - arrow.x) * arrow.direction - ARROW_REACH, arrow.speed())
    }

    fn threat_of(&self, enemy: &Enemy) -> Option<Threat> {
        let attack = enemy.attacks.first()?;
        let (wind_up, strike) = match enemy.action {
            EnemyAction::Cue => (self.cue_ticks() - enemy.age, attack.strike),
            EnemyAction::Strike if enemy.is_dangerous => (0, attack.strike - enemy.age),
            _ => return None,
        };
        let id = (enemy.id, enemy.attack_count);
        let ahead = (self.hero.x - enemy.x) * enemy.facing;
        let travel = match attack.motion {
            Motion::Throw | Motion::Raid => return None,
            _ if ahead < -BACK_REACH => return None,
            Motion::Shoot => {
                let arrow = Arrow { id, x: enemy.x, direction: enemy.facing, flight: Flight::AtHero };
                self.flight(&arrow).saturating_sub(1)
            }
            _ if ahead > attack.reach + attack.dash * (strike as i32 - 1) => return None,
            _ => ticks_to_cover(ahead - attack.reach, attack.dash.max(1)),
        };
        let answer = if attack.motion == Motion::Sweep { Answer::Jump } else { Answer::Parry };
        Some(Threat { id, answer, ticks: wind_up + travel })
    }
}

fn ticks_to_cover(distance: i32, speed: i32) -> u32 {
    (distance.max(0) as u32).div_ceil(speed as u32)
}
