//! The school meet's files.

use shiziqi_play::meet::{Group, Meet, NextStep, SideRule, entries, trf};

/// A list of entries, a TRF file or a meet. Whatever opens is ranked and paired.
pub fn meet(bytes: &[u8]) {
    let mut meet = Meet::new(String::new(), String::new());
    if let Ok(list) = entries::read(bytes) {
        let found: Vec<_> = list.rows.into_iter().map(|row| row.entry).collect();
        entries::review(&found, &[]);
        for entry in found.into_iter().take(50) {
            entries::school_year(&entry.class);
            meet.enter(entry);
        }
    }
    let text = String::from_utf8_lossy(bytes);
    meet.groups.extend(trf::read(&text).map(|imported| imported.group));
    meet.groups.extend(Meet::from_text(&text).into_iter().flat_map(|meet| meet.groups));
    meet.class_points();
    for group in &mut meet.groups {
        play_on(group);
    }
    assert!(meet.to_text().is_ok(), "what was read cannot be stored");
}

fn play_on(group: &mut Group) {
    let mut rng = fastrand::Rng::with_seed(0);
    group.class_places(3);
    trf::write(group, 0, "");
    match group.next_step() {
        NextStep::Pair { .. } => _ = group.pair_round(SideRule::Relaxed, &mut rng),
        NextStep::ChooseFinalists => _ = group.begin_final(&group.cut().qualified, &mut rng),
        _ => _ = group.reseated_round(),
    }
    if let Some((stage, round)) = group.latest_round() {
        group.breaches(stage, round);
    }
}
