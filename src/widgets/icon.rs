//! Small line drawings for buttons, for players who cannot read yet.

use egui::{Color32, Painter, Pos2, Stroke, Vec2, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Redo,
    Flag,
    Equals,
    Play,
    Again,
    Question,
    Graph,
    Back,
    Forward,
    First,
    Last,
    Pause,
    Tick,
    Cross,
    Top,
    Up,
    Down,
    Bin,
    Plus,
    Minus,
    Pointer,
    Arrow,
    Circle,
}

impl Icon {
    pub const WIDTH: f32 = 15.0;

    pub fn paint(self, painter: &Painter, centre: Pos2, colour: Color32) {
        for line in self.lines() {
            let points = line.into_iter().map(|point| centre + point * Self::WIDTH / 2.0).collect();
            painter.line(points, Stroke::new(1.8, colour));
        }
    }

    /// The icon's strokes, within -1 to 1 each way.
    fn lines(self) -> Vec<Vec<Vec2>> {
        let line = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| vec2(x, y)).collect::<Vec<_>>();
        let mirrored = |icon: Self| {
            icon.lines().into_iter().map(|line| line.into_iter().map(|p| vec2(-p.x, p.y)).collect()).collect()
        };
        match self {
            Self::Undo => vec![
                line(&[(-0.35, -0.9), (-0.9, -0.4), (-0.35, 0.1)]),
                [line(&[(-0.9, -0.4)]), arc(vec2(0.3, 0.2), 0.6, -90.0, 90.0), line(&[(-0.4, 0.8)])].concat(),
            ],
            Self::Question => vec![
                [arc(vec2(0.0, -0.45), 0.5, -180.0, 60.0), line(&[(0.0, 0.15), (0.0, 0.45)])].concat(),
                line(&[(0.0, 0.75), (0.0, 1.0)]),
            ],
            Self::Graph => vec![line(&[(-0.95, 0.7), (-0.3, -0.2), (0.2, 0.35), (0.95, -0.75)])],
            Self::Back => vec![line(&[(0.35, -0.75), (-0.4, 0.0), (0.35, 0.75)])],
            Self::Forward => mirrored(Self::Back),
            Self::First => vec![line(&[(-0.6, -0.75), (-0.6, 0.75)]), line(&[(0.6, -0.75), (-0.15, 0.0), (0.6, 0.75)])],
            Self::Last => mirrored(Self::First),
            Self::Pause => vec![line(&[(-0.35, -0.75), (-0.35, 0.75)]), line(&[(0.35, -0.75), (0.35, 0.75)])],
            Self::Tick => vec![line(&[(-0.8, 0.05), (-0.25, 0.65), (0.8, -0.65)])],
            Self::Cross => vec![line(&[(-0.65, -0.65), (0.65, 0.65)]), line(&[(-0.65, 0.65), (0.65, -0.65)])],
            Self::Top => vec![
                line(&[(-0.75, -0.9), (0.75, -0.9)]),
                line(&[(-0.6, 0.15), (0.0, -0.45), (0.6, 0.15)]),
                line(&[(0.0, -0.45), (0.0, 0.95)]),
            ],
            Self::Up => vec![line(&[(-0.75, 0.35), (0.0, -0.4), (0.75, 0.35)])],
            Self::Down => vec![line(&[(-0.75, -0.35), (0.0, 0.4), (0.75, -0.35)])],
            Self::Bin => vec![
                line(&[(-0.85, -0.55), (0.85, -0.55)]),
                line(&[(-0.3, -0.55), (-0.3, -0.95), (0.3, -0.95), (0.3, -0.55)]),
                line(&[(-0.6, -0.55), (-0.5, 0.9), (0.5, 0.9), (0.6, -0.55)]),
            ],
            Self::Minus => vec![line(&[(-0.7, 0.0), (0.7, 0.0)])],
            Self::Plus => vec![line(&[(-0.7, 0.0), (0.7, 0.0)]), line(&[(0.0, -0.7), (0.0, 0.7)])],
            Self::Pointer => vec![
                line(&[(-0.55, 0.0), (-0.55, -0.85), (0.65, 0.25), (0.0, 0.3), (-0.55, 0.7), (-0.55, 0.0)]),
                line(&[(0.0, 0.3), (0.3, 0.95)]),
            ],
            Self::Arrow => {
                vec![line(&[(-0.8, 0.8), (0.75, -0.75)]), line(&[(-0.15, -0.75), (0.75, -0.75), (0.75, 0.15)])]
            }
            Self::Circle => vec![arc(Vec2::ZERO, 0.8, 0.0, 360.0)],
            Self::Redo => mirrored(Self::Undo),
            Self::Flag => {
                vec![line(&[(-0.65, 1.0), (-0.65, -0.85), (0.8, -0.85), (0.4, -0.3), (0.8, 0.25), (-0.65, 0.25)])]
            }
            Self::Equals => vec![line(&[(-0.8, -0.33), (0.8, -0.33)]), line(&[(-0.8, 0.37), (0.8, 0.37)])],
            Self::Play => vec![line(&[(-0.6, 0.0), (-0.6, -0.8), (0.8, 0.0), (-0.6, 0.8), (-0.6, 0.0)])],
            Self::Again => {
                vec![arc(Vec2::ZERO, 0.85, 25.0, 325.0), line(&[(0.85, -1.05), (0.85, -0.35), (0.15, -0.35)])]
            }
        }
    }
}

fn arc(centre: Vec2, radius: f32, from_degrees: f32, to_degrees: f32) -> Vec<Vec2> {
    let angle = |step: u8| egui::lerp(from_degrees..=to_degrees, f32::from(step) / 16.0).to_radians();
    (0..=16).map(|step| centre + Vec2::angled(angle(step)) * radius).collect()
}
