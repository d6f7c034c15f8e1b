//! The puppets, props and scenery, cut from translucent pieces. Places are in the rules' units, with y up.

mod carriage;
pub mod colours;
mod costumes;
mod heads;
mod horse;
mod pen;
mod poses;
mod props;
mod puppet;
mod scenery;
mod weapons;

pub use carriage::paint_carriage;
pub use costumes::{GUAN_YU, HU_BAN, PUJING, costume_of};
pub use horse::{BLACK_HORSE, Gait, RED_HARE};
pub use pen::Pen;
pub use poses::{Pose, enemy_pose, hero_pose};
pub use props::{paint_arrow, paint_bun, paint_flames, paint_heart, paint_torch};
pub use puppet::Figure;
pub use scenery::{paint_cloth, paint_hull, paint_scenery};

#[cfg(test)]
mod tests {
    use egui::{Context, Pos2, RawInput, Shape};
    use shiziqi_rules::guan_yu::Puppet::*;

    use super::*;

    fn area(outline: &[Pos2]) -> f32 {
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        edges.map(|(from, to)| from.x * to.y - from.y * to.x).sum::<f32>().abs() / 2.0
    }

    #[test]
    fn no_piece_is_filled_beyond_its_outline() {
        let output = Context::default().run_ui(RawInput::default(), |ui| {
            let pen = Pen::new(ui.painter(), Pos2::ZERO, 1.0);
            let enemies = [Swordsman, Spearman, Shieldman, Archer, KongXiu, MengTan, HanFu, BianXi, WangZhi, QinQi];
            for costume in enemies.map(costume_of).into_iter().chain([GUAN_YU, PUJING, HU_BAN]) {
                let horse = Some((RED_HARE, Gait::default()));
                Figure { has_shield: true, ..Figure::new(costume, Pose::STANDING) }.paint(pen);
                Figure { horse, ..Figure::new(costume, Pose::THRUSTING) }.paint(pen);
            }
            for pass in 0..5 {
                paint_scenery(pen, pass, 0.0, 400.0, "", 0.0);
            }
            paint_carriage(pen, 0.0, 0, false);
            paint_heart(pen, true);
            paint_bun(pen);
        });
        let mut faulty = std::collections::BTreeSet::new();
        let mut count = 0;
        for shape in &output.shapes {
            let Shape::Mesh(mesh) = &shape.shape else { continue };
            let outline: Vec<Pos2> = mesh.vertices.iter().map(|vertex| vertex.pos).collect();
            let filled: f32 = mesh.triangles().map(|corners| area(&corners.map(|at| outline[at as usize]))).sum();
            count += 1;
            if filled > 1.03 * area(&outline) {
                faulty.insert(format!("{} points, {:.2}", outline.len(), filled / area(&outline)));
            }
        }
        output.drop_without_applying_deltas();
        assert!(count > 500 && faulty.is_empty(), "{count} {faulty:?}");
    }
}
