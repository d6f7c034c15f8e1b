//! A small network with two hidden layers and one output. Instinct, the judge and the tells each have their own.

use arrayvec::ArrayVec;
use multiversion::multiversion;

pub const WIDE: usize = 64;
pub const NARROW: usize = 32;
/// What a weight of 1 is stored as.
pub const ONE: f32 = 4096.0;
/// The second layer's rows: one for each unit of the first, then the biases, then the output's weights.
pub const UPPER_ROWS: usize = WIDE + 2;

/// What the first layer's units have been given so far.
pub type Sums = [f32; WIDE];

/// The facts that a network is told, each with the number of its input. Those that are 0 are left out.
#[derive(Clone, Default)]
pub struct Facts {
    pub told: ArrayVec<(u16, f32), 128>,
    next: usize,
}

impl Facts {
    /// None yet. Its inputs begin at `first`, after those of other facts.
    pub fn from(first: usize) -> Self {
        Self { told: ArrayVec::new(), next: first }
    }

    /// The input after its last.
    pub fn end(&self) -> usize {
        self.next
    }

    pub fn amount(&mut self, amount: f32) {
        self.told.extend((amount != 0.0).then_some((self.next as u16, amount)));
        self.next += 1;
    }

    pub fn flag(&mut self, is_so: bool) {
        self.one_of(1, is_so.then_some(0));
    }

    /// Which of so many cases holds, if any does. The last stands for all beyond it.
    pub fn one_of(&mut self, cases: usize, case: impl Into<Option<usize>>) {
        self.told.extend(case.into().map(|case| ((self.next + case.min(cases - 1)) as u16, 1.0)));
        self.next += cases;
    }

    /// Every card counts when there are few.
    pub fn cards_left(&mut self, cards: usize) {
        self.one_of(12, [1, 2, 3, 4, 5, 6, 8, 11, 15, 20, 25].partition_point(|&most| most < cards));
    }
}

/// The second layer's rows, and then a row of the first layer for each input.
#[derive(Clone)]
pub struct Network(pub Vec<f32>);

impl Network {
    pub const fn size(inputs: usize) -> usize {
        UPPER_ROWS * NARROW + inputs * WIDE
    }

    /// Takes its weights, which are little-endian 16-bit numbers, from the front of a file. Any that are missing are 0.
    pub fn take_from(file: &mut &[u8], inputs: usize) -> Self {
        let mut next = || file.split_off(..2).map_or(0, |bytes| i16::from_le_bytes([bytes[0], bytes[1]]));
        Self((0..Self::size(inputs)).map(|_| f32::from(next()) / ONE).collect())
    }

    #[inline(always)]
    pub fn layers(&self) -> (&[Sums], &[[f32; NARROW]]) {
        let (upper, lower) = self.0.split_at(UPPER_ROWS * NARROW);
        (lower.as_chunks().0, upper.as_chunks().0)
    }

    /// Facts that several answers share are added up only once.
    pub fn add(&self, sums: &Sums, facts: &Facts) -> Sums {
        add(self, sums, facts)
    }

    /// The second layer's units.
    pub fn upper(&self, sums: &Sums) -> [f32; NARROW] {
        upper(self, sums)
    }

    pub fn answer(&self, sums: &Sums, facts: &Facts) -> f32 {
        self.upper(&self.add(sums, facts))
            .iter()
            .zip(&self.layers().1[WIDE + 1])
            .map(|(unit, weight)| unit * weight)
            .sum()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn add(network: &Network, sums: &Sums, facts: &Facts) -> Sums {
    let (mut sums, (rows, _)) = (*sums, network.layers());
    for &(input, amount) in &facts.told {
        sums.iter_mut().zip(&rows[usize::from(input)]).for_each(|(sum, weight)| *sum += amount * weight);
    }
    sums
}

#[multiversion(targets("x86_64+avx2"))]
fn upper(network: &Network, sums: &Sums) -> [f32; NARROW] {
    let (_, rows) = network.layers();
    let mut units = rows[WIDE];
    for (sum, row) in sums.map(|sum| sum.max(0.0)).into_iter().zip(rows) {
        units.iter_mut().zip(row).for_each(|(unit, weight)| *unit += sum * weight);
    }
    units.map(|unit| unit.max(0.0))
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
