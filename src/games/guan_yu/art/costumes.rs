//! What each figure wears and carries. Only Guan Yu wears green.

use egui::Color32;
use shiziqi_rules::guan_yu::Puppet;

use super::colours::*;
use super::weapons::Weapon;

#[derive(Clone, Copy)]
pub struct Costume {
    pub size: f32,
    pub robe: Color32,
    pub trim: Color32,
    pub face: Color32,
    pub hat: Hat,
    pub beard: Beard,
    pub weapon: Weapon,
    pub has_long_robe: bool,
    /// The flags on a general's back.
    pub has_flags: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hat {
    None,
    /// Guan Yu's.
    Scarf,
    Headband,
    Brim,
    Feather,
    Helmet,
    /// A helmet with two pheasant's tails.
    Plumes,
    Official,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Beard {
    None,
    Moustache,
    Short,
    Grey,
    Bristling,
    Long,
}

pub const GUAN_YU: Costume = Costume {
    size: 1.06,
    robe: GREEN,
    trim: GOLD,
    face: RED,
    hat: Hat::Scarf,
    beard: Beard::Long,
    weapon: Weapon::CrescentBlade,
    has_long_robe: true,
    has_flags: false,
};

const SOLDIER: Costume = Costume {
    size: 0.86,
    robe: TAN,
    trim: CRIMSON,
    face: SKIN,
    hat: Hat::Headband,
    beard: Beard::None,
    weapon: Weapon::Sabre,
    has_long_robe: false,
    has_flags: false,
};

const GENERAL: Costume =
    Costume { size: 1.04, trim: GOLD, hat: Hat::Helmet, beard: Beard::Short, has_long_robe: true, ..SOLDIER };

/// The monk who gives a warning at the temple.
pub const PUJING: Costume =
    Costume { robe: ORANGE, trim: CRIMSON, hat: Hat::None, weapon: Weapon::Beads, has_long_robe: true, ..SOLDIER };

/// The clerk who gives a warning at Xingyang.
pub const HU_BAN: Costume =
    Costume { robe: TEAL, trim: STEEL, hat: Hat::Official, weapon: Weapon::Lantern, has_long_robe: true, ..SOLDIER };

pub fn costume_of(puppet: Puppet) -> Costume {
    match puppet {
        Puppet::Swordsman => SOLDIER,
        Puppet::Spearman => Costume { robe: SLATE, trim: STEEL, hat: Hat::Brim, weapon: Weapon::Spear, ..SOLDIER },
        Puppet::Shieldman => Costume { robe: BROWN, trim: ORANGE, hat: Hat::Helmet, beard: Beard::Short, ..SOLDIER },
        Puppet::Archer => Costume { robe: PURPLE, trim: PINK, hat: Hat::Feather, weapon: Weapon::Bow, ..SOLDIER },
        Puppet::KongXiu => Costume { robe: BLUE, weapon: Weapon::Spear, has_flags: true, ..GENERAL },
        Puppet::MengTan => {
            Costume { robe: ORANGE, trim: BLUE, beard: Beard::Moustache, weapon: Weapon::TwinSabres, ..GENERAL }
        }
        Puppet::HanFu => {
            Costume { robe: PURPLE, hat: Hat::Official, beard: Beard::Grey, weapon: Weapon::Bow, ..GENERAL }
        }
        Puppet::BianXi => Costume {
            size: 1.12,
            robe: BLACK,
            trim: ORANGE,
            face: TEAL,
            hat: Hat::Headband,
            beard: Beard::Bristling,
            weapon: Weapon::MeteorHammer,
            ..GENERAL
        },
        Puppet::WangZhi => {
            Costume { robe: CRIMSON, face: LIGHT, hat: Hat::Official, weapon: Weapon::SabreAndTorch, ..GENERAL }
        }
        Puppet::QinQi => Costume {
            robe: STEEL,
            trim: BLUE,
            hat: Hat::Plumes,
            beard: Beard::None,
            weapon: Weapon::Spear,
            has_flags: true,
            ..GENERAL
        },
    }
}
