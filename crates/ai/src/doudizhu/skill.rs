//! All that self-play has taught Master.

use std::sync::LazyLock;

use super::instinct::Instinct;
use super::judge::Judge;
use super::network::Network;
use super::tells::Tells;

const WEIGHTS: &[u8] = include_bytes!("../../weights/doudizhu.bin");
/// Of each network, in the order of the file.
const INPUTS: [usize; 4] = [Instinct::INPUTS, Instinct::INPUTS, Judge::INPUTS, Tells::INPUTS];

#[derive(Clone)]
pub struct Skill {
    pub instinct: Instinct,
    pub judge: Judge,
    pub tells: Tells,
}

impl Skill {
    pub fn built_in() -> &'static Self {
        static SKILL: LazyLock<Skill> = LazyLock::new(|| Skill::read(WEIGHTS));
        &SKILL
    }

    /// A file holds the networks one after another.
    pub fn read(mut file: &[u8]) -> Self {
        let [landlord, farmers, judge, tells] = INPUTS.map(|inputs| Network::take_from(&mut file, inputs));
        Self { instinct: Instinct([landlord, farmers]), judge: Judge(judge), tells: Tells(tells) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_has_just_the_weights_that_the_networks_take() {
        assert_eq!(WEIGHTS.len(), 2 * INPUTS.map(Network::size).iter().sum::<usize>());
    }
}
