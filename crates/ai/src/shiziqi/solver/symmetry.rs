use shiziqi_rules::shiziqi::{Board, Point, Points};

/// The turns and mirror images of a square. Number 0 changes nothing.
pub const SYMMETRIES: usize = 8;

pub struct Symmetries {
    /// For each symmetry and rank, where each set of stones on that rank goes.
    rank_images: [[[u32; 32]; 5]; SYMMETRIES],
    products: [[u8; SYMMETRIES]; SYMMETRIES],
    inverses: [u8; SYMMETRIES],
}

impl Symmetries {
    pub fn new(board: Board) -> Self {
        let image = |symmetry, points: Points| -> Points {
            (points & board.points()).iter().filter_map(|point| moved(board, symmetry, point)).collect()
        };
        let rank_images = std::array::from_fn(|symmetry| {
            std::array::from_fn(|rank| {
                std::array::from_fn(|stones| image(symmetry, Points::from_bits((stones as u32) << (5 * rank))).bits())
            })
        });
        // Each symmetry takes b1 to a different point, so that one point tells them apart.
        let probe = Points::from_bits(0b10);
        let taking = |from, to| (0..SYMMETRIES).position(|symmetry| image(symmetry, from) == to).unwrap_or(0) as u8;
        Self {
            rank_images,
            products: std::array::from_fn(|first| {
                std::array::from_fn(|second| taking(probe, image(second, image(first, probe))))
            }),
            inverses: std::array::from_fn(|symmetry| taking(image(symmetry, probe), probe)),
        }
    }

    #[inline(always)]
    pub fn image(&self, symmetry: usize, points: Points) -> Points {
        let ranks = self.rank_images[symmetry].iter().enumerate();
        Points::from_bits(
            ranks.fold(0, |all, (rank, images)| all | images[(points.bits() >> (5 * rank)) as usize % 32]),
        )
    }

    /// The symmetry that does `first`, then `second`.
    #[inline(always)]
    pub fn then(&self, first: usize, second: usize) -> usize {
        usize::from(self.products[first][second]) % SYMMETRIES
    }

    #[inline(always)]
    pub fn inverse(&self, symmetry: usize) -> usize {
        usize::from(self.inverses[symmetry]) % SYMMETRIES
    }
}

fn moved(board: Board, symmetry: usize, point: Point) -> Option<Point> {
    let mirrored = |line: u8, bit: usize| if symmetry & bit == 0 { line } else { board.size() - 1 - line };
    let file = mirrored(point.file(), 1);
    let rank = mirrored(point.rank(), 2);
    if symmetry & 4 == 0 { Point::new(file, rank) } else { Point::new(rank, file) }
}
