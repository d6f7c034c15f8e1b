//! Certificates: for the best pupils of each group, for all who took part, and for the best classes.

use egui::{Align2, Rect, Vec2, vec2};
use shiziqi_play::meet::{Meet, NextStep, Placing};

use crate::services::pdf::{Page, Shade, wrap};
use crate::services::{Translator, say};
use crate::tools::meet::texts::GroupTexts;

const CLASS_PLACES: usize = 3;

pub struct Certificate {
    title: String,
    recipient: String,
    occasion: String,
    award: String,
    closing: String,
    organiser: String,
    date: String,
    /// A Chinese certificate is written like a letter, and an English one down its middle.
    is_a_letter: bool,
    /// Bought paper has its own border and title.
    is_on_bought_paper: bool,
}

fn placings(texts: &GroupTexts) -> Vec<Placing> {
    if texts.group.next_step() == NextStep::Finished { texts.group.placings() } else { Vec::new() }
}

fn for_pupil(meet: &Meet, texts: &GroupTexts, player: usize, award: String) -> Certificate {
    let entrant = &texts.group.entrants[player];
    let key = if entrant.class.is_empty() { "meet-certificate-to" } else { "meet-certificate-to-in-class" };
    let recipient = say!(texts.translator, key, name = &entrant.name, class = &entrant.class);
    let occasion = say!(texts.translator, "meet-certificate-for", meet = &meet.name, group = texts.title());
    Certificate::new(meet, [recipient, occasion, award], texts.translator)
}

fn place(place: usize, is_shared: bool, translator: &Translator) -> String {
    let words = say!(translator, "meet-certificate-place", place = place);
    if is_shared { say!(translator, "meet-certificate-shared", place = words) } else { words }
}

/// A group that has not finished has none.
pub fn for_places(meet: &Meet, texts: &GroupTexts) -> Vec<Certificate> {
    let all = placings(texts);
    let certificate = |placing: &Placing| {
        let is_shared = all.iter().filter(|other| other.place == placing.place).count() > 1;
        for_pupil(meet, texts, placing.player, place(placing.place, is_shared, texts.translator))
    };
    all.iter().filter(|placing| placing.place <= meet.certificate_places).map(certificate).collect()
}

/// For those who have none for a place.
pub fn for_taking_part(meet: &Meet, texts: &GroupTexts) -> Vec<Certificate> {
    let others = placings(texts).into_iter().filter(|placing| placing.place > meet.certificate_places);
    others.map(|placing| for_pupil(meet, texts, placing.player, texts.text("meet-certificate-taking-part"))).collect()
}

pub fn for_classes(meet: &Meet, translator: &Translator) -> Vec<Certificate> {
    let all = meet.class_points();
    let best = all.iter().filter(|row| row.place <= CLASS_PLACES);
    best.map(|row| {
        let is_shared = all.iter().filter(|other| other.place == row.place).count() > 1;
        let recipient = say!(translator, "meet-certificate-to-class", class = &row.class);
        let occasion = say!(translator, "meet-certificate-for-class", meet = &meet.name);
        Certificate::new(meet, [recipient, occasion, place(row.place, is_shared, translator)], translator)
    })
    .collect()
}

impl Certificate {
    fn new(meet: &Meet, [recipient, occasion, award]: [String; 3], translator: &Translator) -> Self {
        Self {
            title: translator.text("meet-certificate"),
            recipient,
            occasion,
            award,
            closing: translator.text("meet-certificate-closing"),
            organiser: meet.organiser.clone(),
            date: meet.date.clone(),
            is_a_letter: translator.is_chinese(),
            is_on_bought_paper: meet.has_bought_certificates,
        }
    }

    pub fn page(&self) -> Page {
        let mut page = Page::landscape();
        let frame = page.body().expand(8.0);
        let room = frame.shrink2(vec2(84.0, 0.0));
        let line = |top: f32, height: f32| {
            Rect::from_x_y_ranges(room.x_range(), frame.top() + top..=frame.top() + top + height)
        };
        let (align, indent) = if self.is_a_letter { (Align2::LEFT_CENTER, 46.0) } else { (Align2::CENTER_CENTER, 0.0) };
        let indented = |line: Rect| line.with_min_x(line.left() + indent);

        if !self.is_on_bought_paper {
            print_frame(&mut page, frame);
            print_bold(&mut page, line(48.0, 90.0), &self.title, 68.0);
        }
        page.fitted(line(160.0, 44.0), align, &self.recipient, 30.0, Shade::Black);
        let fits = |size: &f32| wrap(&self.occasion, *size, room.width() - indent).len() <= 2;
        let size = [23.0, 18.0, 14.0].into_iter().find(fits).unwrap_or(11.0);
        for (text, index) in wrap(&self.occasion, size, room.width() - indent).iter().zip(0_u8..) {
            let place = line(216.0 + 1.45 * size * f32::from(index), 34.0);
            page.fitted(if index == 0 { indented(place) } else { place }, align, text, size, Shade::Black);
        }
        print_bold(&mut page, line(288.0, 76.0), &self.award, 54.0);
        page.fitted(indented(line(378.0, 34.0)), align, &self.closing, 23.0, Shade::Black);
        page.fitted(line(432.0, 30.0), Align2::RIGHT_CENTER, &self.organiser, 19.0, Shade::Black);
        page.fitted(line(462.0, 30.0), Align2::RIGHT_CENTER, &self.date, 19.0, Shade::Black);
        page
    }
}

fn print_frame(page: &mut Page, frame: Rect) {
    for (inset, shade) in [(0.0, Shade::Red), (9.0, Shade::White), (12.0, Shade::Gold), (15.0, Shade::White)] {
        page.fill(frame.shrink(inset), shade);
    }
    let inner = frame.shrink(24.0);
    for corner in [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.right_bottom()] {
        let inwards = vec2((inner.center().x - corner.x).signum(), (inner.center().y - corner.y).signum());
        for arm in [vec2(56.0, 2.5), vec2(2.5, 56.0)] {
            page.fill(Rect::from_two_pos(corner, corner + arm * inwards), Shade::Gold);
        }
        page.fill(Rect::from_center_size(corner + 13.0 * inwards, Vec2::splat(10.0)), Shade::Red);
    }
}

/// The font has one weight, so the text is struck several times.
fn print_bold(page: &mut Page, line: Rect, text: &str, size: f32) {
    for offset in [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.0)] {
        page.fitted(line.translate(offset * size * 0.013), Align2::CENTER_CENTER, text, size, Shade::Red);
    }
}
