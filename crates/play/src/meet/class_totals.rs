//! How the classes have done: in one group, and across the games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::event::Meet;
use super::group::Group;
use super::points::Points;
use super::round::Round;

/// For the places from 1 to 8.
pub const PLACE_POINTS: [i64; 8] = [9, 7, 6, 5, 4, 3, 2, 1];

/// A class in one group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassPlaces {
    pub class: String,
    /// Those of its pupils that count, the best first.
    pub places: Vec<usize>,
    /// A class with too few pupils has none.
    pub place: Option<usize>,
}

/// A class across the games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassPoints {
    pub class: String,
    /// One for each group of the meet.
    pub by_group: Vec<Points>,
    pub total: Points,
    pub place: usize,
}

impl Group {
    pub fn has_results(&self) -> bool {
        self.stages.iter().flat_map(|stage| &stage.rounds).any(Round::has_results)
    }

    /// The lowest sum of `team_size` places is first, and then the best single place.
    pub fn class_places(&self, team_size: usize) -> Vec<ClassPlaces> {
        let mut by_class: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for placing in self.placings() {
            let places = by_class.entry(&self.entrants[placing.player].class).or_default();
            places.extend((places.len() < team_size).then_some(placing.place));
        }
        by_class.remove("");
        let key = |places: &[usize]| (Reverse(places.len()), places.iter().sum::<usize>(), places[0]);
        let row = |(class, places): (&&str, &Vec<usize>)| {
            let ahead = by_class.values().filter(|other| key(other) < key(places)).count();
            ClassPlaces {
                class: class.to_string(),
                places: places.clone(),
                place: (places.len() == team_size).then_some(ahead + 1),
            }
        };
        let mut rows: Vec<ClassPlaces> = by_class.iter().map(row).collect();
        rows.sort_by_key(|row| key(&row.places));
        rows
    }
}

impl Meet {
    /// Pupils who share a place share the points of the places that they take up.
    pub fn class_points(&self) -> Vec<ClassPoints> {
        let mut by_class: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
        for (index, group) in self.groups.iter().enumerate().filter(|(_, group)| group.has_results()) {
            for level in group.placings().chunk_by(|above, below| above.place == below.place) {
                let shared: i64 = PLACE_POINTS.iter().skip(level[0].place - 1).take(level.len()).sum();
                for placing in level {
                    let class = &group.entrants[placing.player].class;
                    by_class.entry(class).or_insert_with(|| vec![0.0; self.groups.len()])[index] +=
                        shared as f64 / level.len() as f64;
                }
            }
        }
        by_class.remove("");
        // Thirds are rounded only once they have been added, so that equal totals stay equal.
        let total = |by_group: &[f64]| Points::nearest(by_group.iter().sum());
        let row = |(class, by_group): (&&str, &Vec<f64>)| ClassPoints {
            class: class.to_string(),
            by_group: by_group.iter().copied().map(Points::nearest).collect(),
            total: total(by_group),
            place: 1 + by_class.values().filter(|other| total(other) > total(by_group)).count(),
        };
        let mut rows: Vec<ClassPoints> = by_class.iter().map(row).collect();
        rows.sort_by_key(|row| row.place);
        rows
    }
}
