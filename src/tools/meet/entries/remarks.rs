//! What the window has to say of an entry, beyond the doubts that the list itself raises.

use shiziqi_play::meet::{Entry, Meet};

use crate::services::{Translator, pdf, say};

pub fn of_entry(entry: &Entry, meet: &Meet, translator: &Translator) -> Vec<String> {
    let printed = pdf::as_printed(&entry.name);
    let rare = (printed != entry.name).then(|| say!(translator, "meet-doubt-rare", name = printed));
    let group = meet.find_group(&entry.game, &entry.age).map(|index| &meet.groups[index]);
    let late = group
        .filter(|group| group.has_begun())
        .map(|group| translator.text(if group.takes_latecomers() { "meet-doubt-late" } else { "meet-doubt-closed" }));
    rare.into_iter().chain(late).collect()
}
