//! Where a network's foods, nodes and walls are.

use super::map::Projection;
use super::thin_walls::{drawn_walls, pierces, thickened};
use crate::error::{Error, listed};
use crate::field::{Field, Mask, Stroke};
use crate::grid::{Grid, Point};
use crate::math::{length, sqrt, towards};
use crate::options::{Key, Options, Value};
use crate::place::Place;
use crate::scene::tube_colony::{Terrain, TubeStyle};
use crate::tubes::{Mesh, Tube, Tubes, groups};
use crate::{paint::Mark, rng::Rng};
use alloc::{format, vec, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};

/// On a 303×170 grid this many nodes are 7 cells apart. More foods get a finer mesh, and a larger grid does not.
const NODES: usize = 1200;
const NODES_PER_FOOD: usize = 25;
const MOST_NODES: usize = 3200;
const SCATTERED_FOODS: usize = 20;

#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Foods {
    /// In fractions of the grid. With none, some are scattered.
    Points(Vec<[f64; 2]>),
    Places(Vec<Place>),
}

impl Foods {
    pub(crate) fn of(options: &Options) -> Self {
        match options.given(Key::Foods) {
            Some(Value::Points(points)) => Self::Points(points.clone()),
            Some(Value::Places(places)) => Self::Places(places.clone()),
            _ => Self::Points(Vec::new()),
        }
    }

    /// The longitude and latitude of each node, if the foods are places. Theirs are as they were given.
    pub(crate) fn degrees(&self, grid: Grid, nodes: &[[f32; 2]], foods: &[usize]) -> Option<Vec<[f64; 2]>> {
        let Self::Places(places) = self else { return None };
        let projection = Projection::fitting(places, grid);
        let mut degrees: Vec<_> = nodes.iter().map(|&at| projection.degrees(at)).collect();
        foods.iter().zip(places).for_each(|(&node, place)| degrees[node] = [place.longitude, place.latitude]);
        Some(degrees)
    }

    /// In fractions of the grid.
    pub(crate) fn on(&self, grid: Grid) -> Vec<[f64; 2]> {
        match self {
            Self::Points(points) => points.clone(),
            Self::Places(places) => {
                let projection = Projection::fitting(places, grid);
                places.iter().map(|place| projection.project(place)).collect()
            }
        }
    }
}

/// What there is to join, and what is in the way.
#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub(super) struct Site {
    pub(super) foods: Foods,
    walls: Option<Mask>,
}

impl Site {
    pub(super) fn of(options: &Options) -> Self {
        Self { foods: Foods::of(options), walls: options.mask(Key::Walls) }
    }
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct Layout {
    /// The nodes, in fractions of the grid, so that a resize stretches the network as it does the foods and walls.
    places: Vec<[f32; 2]>,
    /// The node of each food, and of those that can be reached.
    pub(super) foods: Vec<usize>,
    pub(super) fed: Vec<usize>,
    pub(super) warning: Option<Error>,
    pub(super) site: Site,
    /// Whether some wall is too thin for the grid to hold as it is.
    has_thin_walls: bool,
}

fn blocked(site: &Site, grid: Grid) -> Field {
    site.walls.as_ref().map_or_else(|| Field::new(grid), |walls| walls.stretched(grid))
}

fn opposite(blocked: &Field) -> Field {
    let mut open = Field::new(blocked.grid());
    open.blend(0.0, blocked, -1.001, 1.0);
    open
}

/// The index below `count` with the highest score.
fn best(count: usize, score: &mut dyn FnMut(usize) -> f32) -> usize {
    let better = |best: (usize, f32), index| Some((index, score(index))).filter(|new| new.1 > best.1).unwrap_or(best);
    (0..count).fold((0, f32::MIN), better).0
}

/// Each is the loneliest of a few random nodes, which scatters them with neither clumps nor a pattern.
fn scatter(points: &[Point], is_usable: &dyn Fn(usize) -> bool, rng: &mut Rng) -> Vec<usize> {
    let mut foods: Vec<usize> = Vec::new();
    for _ in 0..SCATTERED_FOODS {
        let food = best(points.len(), &mut |node| {
            let gap = foods.iter().fold(1e6_f32, |gap, &food| gap.min(length(towards(points[food], points[node]))));
            if is_usable(node) { gap * (rng.share() + f32::from(rng.below(150) == 0) * 100.0) } else { -1.0 }
        });
        foods.push(food);
    }
    foods
}

impl Layout {
    pub(super) fn new(site: &Site, grid: Grid, seed: u32) -> (Self, Tubes) {
        let (given, mut rng, blocked) = (&site.foods.on(grid), Rng::new(seed, 1), blocked(site, grid));
        let mut open = opposite(&blocked);
        let mut mesh = Mesh::new(grid, (NODES + NODES_PER_FOOD * given.len()).min(MOST_NODES), &mut rng);
        // Each food takes the nearest free node, and moves it onto itself.
        let mut foods = Vec::new();
        for &[x, y] in given {
            let at = grid.point([x as f32, y as f32].map(|along| along.min(0.99999)));
            let closeness =
                &mut |node| if foods.contains(&node) { -1e9 } else { -length(towards(mesh.points[node], at)) };
            let node = best(mesh.points.len(), closeness);
            mesh.points[node] = at;
            foods.push(node);
        }
        let mut tubes = mesh.tubes(&open, &mut rng);
        let ends = |tube: &Tube| [mesh.points[tube.ends[0]], mesh.points[tube.ends[1]]];
        let leaky = site.walls.as_ref().filter(|walls| tubes.iter().any(|tube| pierces(walls, &blocked, ends(tube))));
        if let Some(walls) = leaky {
            open.blend(1.0, &thickened(walls, &blocked), -1.001, 0.0);
            tubes = mesh.tubes(&open, &mut rng);
            // Where a thin wall joins a thick one it is not thickened.
            tubes.retain(|tube| walls.met(grid, ends(tube)).is_none());
        }
        let groups = groups(mesh.points.len(), &tubes);
        // The colony lives on the ground that has the most foods, or else the most room.
        let mut worth = vec![0.0; groups.len()];
        groups.iter().for_each(|&group| worth[group] += 1.0);
        foods.iter().for_each(|&node| worth[groups[node]] += MOST_NODES as f32);
        let home = best(worth.len(), &mut |group| worth[group]);
        let tubes = Tubes::new(tubes, &groups, home);

        let [columns, rows] = grid.point([1.0; 2]);
        let places: Vec<_> = mesh.points.iter().map(|[x, y]| [x / columns, y / rows]).collect();
        if given.is_empty() {
            let is_inside = |node: usize| places[node].iter().all(|along| (0.06..0.94).contains(along));
            foods = scatter(&mesh.points, &|node| groups[node] == home && is_inside(node), &mut rng);
        }
        let mut fed = foods.clone();
        fed.retain(|&node| groups[node] == home);
        let mut faults = Vec::new();
        for (number, &node) in
            (1_usize..).zip(&foods).filter(|&(_, &node)| groups[node] != home || tubes.list.is_empty())
        {
            let fault = if open.level(mesh.points[node]) < 0.5 { "on blocked ground" } else { "cut off by walls" };
            faults.push(format!("food {number} is {fault}"));
        }
        let warning = (!faults.is_empty()).then(|| match given.len() {
            0 => Error::new("walls", "they leave no open ground"),
            count => Error::new("foods", format!("{}; {} of {count} can be joined", listed(&faults), fed.len())),
        });
        (Self { places, foods, fed, warning, site: site.clone(), has_thin_walls: leaky.is_some() }, tubes)
    }

    pub(super) fn degrees(&self, grid: Grid) -> Option<Vec<[f64; 2]>> {
        self.site.foods.degrees(grid, &self.places, &self.foods)
    }

    pub(super) fn terrain(&self, grid: Grid) -> Terrain {
        let mut blocked = blocked(&self.site, grid);
        let mut open = opposite(&blocked);
        let points: Vec<_> = self.places.iter().map(|&place| grid.point(place)).collect();
        // A coast where the ground is half open, and a wash over what is blocked.
        let mut overlay = Field::new(grid);
        overlay.blend(0.0, &blocked, 1.0, 0.0);
        overlay.scale(&open);
        overlay.blend(0.9, &blocked, 0.06, 0.0);
        if let Some(walls) = self.site.walls.as_ref().filter(|_| self.has_thin_walls) {
            let thick = thickened(walls, &blocked);
            overlay.blend(0.8, &thick, 0.2, 0.0);
            blocked.blend(1.0, &thick, 1.0, 0.0);
        }
        // A hairline may stop the tubes as it is, and still be too faint for a sharp finish to find its edges.
        let drawn = |walls| if self.has_thin_walls { blocked.clone() } else { drawn_walls(walls, grid) };
        let walls = self.site.walls.as_ref().map(drawn);
        // Closing the last column and row stops trail from wrapping round.
        let (corner, seam) = (grid.point([1.0; 2]), Stroke { radius: 1.0, slope: 2.0, peak: 1.0 });
        blocked.stroke([corner[0], 0.0], corner, seam);
        blocked.stroke([0.0, corner[1]], corner, seam);
        open.blend(0.0, &blocked, -1.001, 1.0);
        let spacing = sqrt(grid.cells() as f32 / points.len() as f32);
        let food = |&node: &usize| Mark::Food { at: points[node], radius: 1.5 + 0.33 * spacing };
        let marks: Vec<_> = self.foods.iter().map(food).collect();
        marks.iter().for_each(|food| food.draw_on(&mut overlay));
        // Among many foods a twig carries very little, and needs a steeper curve to show.
        let roots = if self.foods.len() > 48 { 3 } else { 2 };
        Terrain {
            points,
            style: TubeStyle { roots, thinnest: 4e-5, radii: [1.2 + 0.06 * spacing, 1.2 + 0.36 * spacing] },
            open,
            walls,
            marks,
            overlay,
        }
    }
}
