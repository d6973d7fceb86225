//! What can be read of a plate.

use super::Plate;
use crate::colony::{Agent, FINE};
use crate::{grid::Grid, options::Options, tubes::Network};
use alloc::vec::Vec;

impl Plate {
    /// The options in force, after any changes.
    pub fn options(&self) -> &Options {
        &self.state.options
    }

    /// A copy of the map, row by row, in the model's units.
    pub fn trail(&self) -> Vec<f32> {
        self.state.culture().scene.trail()
    }

    /// As [`Plate::trail`], which is the sum, but for one species. The first is 1.
    pub fn trail_of(&self, species: usize) -> Option<Vec<f32>> {
        match self.state.culture().scene.colonies() {
            [] | [_] => (species == 1).then(|| self.trail()),
            colonies => Some(colonies.get(species.checked_sub(1)?)?.trail.to_vec()),
        }
    }

    /// The trail at the top of the colour ramp: the cap, unless that is very high.
    pub fn full_trail(&self) -> f32 {
        self.state.culture().scene.colonies().first().map_or(1.0, |colony| colony.trail.full())
    }

    /// The step at which the scene is formed, or with `still` fully grown. The `warm` option overrides both.
    pub fn opening_step(&self) -> u32 {
        self.state.options.opening_step()
    }

    /// The steps run since the start or the last restart.
    pub fn step(&self) -> u64 {
        self.state.step
    }

    /// The seed of this colony.
    pub fn seed(&self) -> u32 {
        self.state.seed
    }

    /// The size of the map, and of the painted picture.
    pub fn grid(&self) -> Grid {
        self.state.culture().grid
    }

    /// Whether it has arrived, solved its maze or joined its foods. A scene with no such goal never has.
    pub fn is_settled(&self) -> bool {
        self.state.culture().scene.is_settled()
    }

    /// The number of agents.
    pub fn agents(&self) -> usize {
        self.state.culture().scene.agents()
    }

    /// The x and y in cells of each agent that walks on a trail map.
    pub fn positions(&self) -> impl Iterator<Item = [f32; 2]> {
        self.walkers().map(|(_, agent)| agent.position.map(|along| along as f32 / FINE as f32))
    }

    /// Each of those agents, after the index of its colony.
    pub(crate) fn walkers(&self) -> impl Iterator<Item = (usize, Agent)> {
        let crowds = self.state.culture().scene.colonies().iter().map(|colony| &colony.agents).enumerate();
        crowds.flat_map(|(colony, agents)| (0..agents.count()).map(move |index| (colony, agents.get(index))))
    }

    /// The x and y of each food, in cells. A maze's are its start and then its goals. Those planted come last.
    pub fn foods(&self) -> Vec<[f32; 2]> {
        let culture = self.state.culture();
        let planted = culture.influences.plants.foods().map(|at| culture.grid.point(at));
        culture.scene.foods().into_iter().chain(planted).collect()
    }

    /// In the `network` and `plasmodium` scenes: the tubes that are left.
    pub fn network(&self) -> Option<Network> {
        self.state.culture().scene.graph()
    }

    /// For a maze: the x, y, width and height in cells of the area that its rooms divide evenly.
    pub fn board(&self) -> Option<[u32; 4]> {
        self.state
            .culture()
            .scene
            .board()
            .map(|[[x, y], [width, height]]| [x, y, width, height].map(|cells| cells as u32))
    }
}
