//! A small network with two hidden layers and one output. The policy, the value and hand inference each have their own.

use arrayvec::ArrayVec;
use multiversion::multiversion;

/// The number of units in the first hidden layer.
pub const HIDDEN_1: usize = 64;
/// The number of units in the second hidden layer.
pub const HIDDEN_2: usize = 32;
/// What a weight of 1 is stored as.
pub const ONE: f32 = 4096.0;
/// The second layer's rows: one for each unit of the first, then the biases, then the output's weights.
pub const LAYER_2_ROWS: usize = HIDDEN_1 + 2;

/// The first layer's sums over the features that have been added so far.
pub type Accumulator = [f32; HIDDEN_1];

/// A network's sparse input. Each call that adds a feature takes the next inputs in order.
#[derive(Clone, Default)]
pub struct Features {
    /// The number and value of each input that is not 0.
    pub active: ArrayVec<(u16, f32), 128>,
    next: usize,
}

impl Features {
    /// Makes an empty list whose inputs begin at `first`, to follow another list.
    pub fn starting_at(first: usize) -> Self {
        Self { active: ArrayVec::new(), next: first }
    }

    /// The number of the next free input.
    pub fn end(&self) -> usize {
        self.next
    }

    /// Adds a feature with a continuous value.
    pub fn amount(&mut self, amount: f32) {
        if amount != 0.0 {
            self.active.push((self.next as u16, amount));
        }
        self.next += 1;
    }

    /// Adds a feature that is 1 or 0.
    pub fn flag(&mut self, is_so: bool) {
        self.one_of(1, is_so.then_some(0));
    }

    /// Adds a one-hot feature over `cases` inputs. The last also stands for every case beyond it.
    pub fn one_of(&mut self, cases: usize, case: impl Into<Option<usize>>) {
        if let Some(case) = case.into() {
            self.active.push(((self.next + case.min(cases - 1)) as u16, 1.0));
        }
        self.next += cases;
    }

    /// Adds a count of cards as a one-hot feature, in buckets that are finest where the cards are few.
    pub fn cards_left(&mut self, cards: usize) {
        self.one_of(12, [1, 2, 3, 4, 5, 6, 8, 11, 15, 20, 25].partition_point(|&most| most < cards));
    }
}

/// A network's weights: the second layer's rows, and then a row of the first layer for each input.
#[derive(Clone)]
pub struct Network(pub Vec<f32>);

impl Network {
    /// The number of weights in a network with this many inputs.
    pub const fn size(inputs: usize) -> usize {
        LAYER_2_ROWS * HIDDEN_2 + inputs * HIDDEN_1
    }

    /// Takes a network's weights, which are little-endian 16-bit numbers, from the front of `file`. Any that are
    /// missing are 0.
    pub fn take_from(file: &mut &[u8], inputs: usize) -> Self {
        let mut next = || file.split_off(..2).map_or(0, |bytes| i16::from_le_bytes([bytes[0], bytes[1]]));
        Self((0..Self::size(inputs)).map(|_| f32::from(next()) / ONE).collect())
    }

    /// The rows of the first layer, and those of the second.
    #[inline(always)]
    pub fn layers(&self) -> (&[Accumulator], &[[f32; HIDDEN_2]]) {
        let (layer_2, layer_1) = self.0.split_at(LAYER_2_ROWS * HIDDEN_2);
        (layer_1.as_chunks().0, layer_2.as_chunks().0)
    }

    /// Adds `features` to the first layer's `sums`. Features that several outputs share need be added only once.
    pub fn add(&self, sums: &Accumulator, features: &Features) -> Accumulator {
        add(self, sums, features)
    }

    /// Computes the second layer's units from the first layer's sums.
    pub fn layer_2(&self, sums: &Accumulator) -> [f32; HIDDEN_2] {
        layer_2(self, sums)
    }

    /// Computes the output for `features`, on top of the first layer's `sums`.
    pub fn output(&self, sums: &Accumulator, features: &Features) -> f32 {
        self.layer_2(&self.add(sums, features))
            .iter()
            .zip(&self.layers().1[HIDDEN_1 + 1])
            .map(|(unit, weight)| unit * weight)
            .sum()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn add(network: &Network, sums: &Accumulator, features: &Features) -> Accumulator {
    let mut sums = *sums;
    let (rows, _) = network.layers();
    for &(input, amount) in &features.active {
        for (sum, weight) in sums.iter_mut().zip(&rows[usize::from(input)]) {
            *sum += amount * weight;
        }
    }
    sums
}

#[multiversion(targets("x86_64+avx2"))]
fn layer_2(network: &Network, sums: &Accumulator) -> [f32; HIDDEN_2] {
    let (_, rows) = network.layers();
    let mut units = rows[HIDDEN_1];
    for (sum, row) in sums.map(|sum| sum.max(0.0)).into_iter().zip(rows) {
        for (unit, weight) in units.iter_mut().zip(row) {
            *unit += sum * weight;
        }
    }
    units.map(|unit| unit.max(0.0))
}
