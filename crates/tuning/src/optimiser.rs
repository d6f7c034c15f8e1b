//! Adam, with a learning rate that warms up and then falls linearly.

use multiversion::multiversion;

/// The weight of each new gradient in the running mean: one minus Adam's β₁.
const MEAN_RATE: f32 = 0.1;
/// No weight moves by more than this many times the learning rate in one step.
const MAX_UPDATE: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct AdamSettings {
    /// The learning rate that the schedule is scaled to.
    pub rate: f32,
    /// The steps over which the rate rises from 0. This stands in for Adam's bias correction.
    pub warmup_steps: usize,
    /// The weight of each new squared gradient in its running mean: one minus Adam's β₂.
    pub square_rate: f32,
    /// Gradients much smaller than this move their weight less than the learning rate.
    pub epsilon: f32,
}

pub struct Adam {
    settings: AdamSettings,
    means: Vec<f32>,
    squares: Vec<f32>,
    steps_taken: usize,
    total_steps: usize,
}

impl Adam {
    /// Prepares to take `total_steps` steps on `weights` weights.
    pub fn new(settings: AdamSettings, weights: usize, total_steps: usize) -> Self {
        Self { settings, means: vec![0.0; weights], squares: vec![0.0; weights], steps_taken: 0, total_steps }
    }

    /// Moves `weights` down the gradient of the loss, and clears `gradients`. Returns the learning rate that it used,
    /// by which a caller scales any weight decay.
    pub fn step(&mut self, weights: &mut [f32], gradients: &mut [f32]) -> f32 {
        let remaining = self.total_steps.saturating_sub(self.steps_taken) as f32 / self.total_steps.max(1) as f32;
        self.steps_taken += 1;
        let warmup = (self.steps_taken as f32 / self.settings.warmup_steps as f32).min(1.0);
        let rate = self.settings.rate * warmup * remaining;
        update(self, weights, gradients, rate);
        rate
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn update(adam: &mut Adam, weights: &mut [f32], gradients: &mut [f32], rate: f32) {
    let AdamSettings { square_rate, epsilon, .. } = adam.settings;
    let moments = adam.means.iter_mut().zip(&mut adam.squares);
    for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(moments) {
        // The tiny terms keep the means from fading into subnormal numbers, which are very slow.
        *mean += MEAN_RATE * (*gradient - *mean) + 1e-20;
        *square += square_rate * (*gradient * *gradient + 1e-12 - *square);
        *weight -= rate * (*mean / (square.sqrt() + epsilon)).clamp(-MAX_UPDATE, MAX_UPDATE);
        *gradient = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SETTINGS: AdamSettings = AdamSettings { rate: 0.05, warmup_steps: 2, square_rate: 0.002, epsilon: 1e-4 };

    #[test]
    fn it_finds_the_bottom_of_a_bowl_that_is_far_steeper_one_way() {
        let bottom = [3.0, -2.0];
        let steepness = [1000.0, 0.1];
        let mut weights = [0.0; 2];
        let mut adam = Adam::new(SETTINGS, 2, 500);
        for _ in 0..500 {
            let mut gradients = [0, 1].map(|at| steepness[at] * (weights[at] - bottom[at]));
            adam.step(&mut weights, &mut gradients);
            assert_eq!(gradients, [0.0; 2]);
        }
        assert!((weights[0] - bottom[0]).abs() < 0.01 && (weights[1] - bottom[1]).abs() < 0.01, "{weights:?}");
    }

    #[test]
    fn the_rate_warms_up_and_then_falls_to_nothing() {
        let mut adam = Adam::new(AdamSettings { rate: 8.0, ..SETTINGS }, 0, 4);
        let rates: Vec<f32> = (0..5).map(|_| adam.step(&mut [], &mut [])).collect();
        assert_eq!(rates, [4.0, 6.0, 4.0, 2.0, 0.0]);
    }

    #[test]
    fn no_step_is_longer_than_three_times_the_rate_and_no_gradient_means_no_step() {
        let mut weights = [0.0, 1.0];
        let mut adam = Adam::new(SETTINGS, 2, 1000);
        for _ in 0..20 {
            let before = weights[0];
            let rate = adam.step(&mut weights, &mut [1e6, 0.0]);
            assert!(weights[0] < before && before - weights[0] <= 3.001 * rate);
        }
        assert_eq!(weights[1], 1.0);
    }
}
