//! Canonical labelling by individualisation and refinement (McKay, 1981).
//!
//! A symmetry puts the *points* of a puzzle, its lines or its wheels, in another order. Each point
//! has a *colour*: a hash of what it looks like from within the puzzle, which no symmetry changes.
//! Once all colours differ, sorting by them gives one image. While some are equal, each point of
//! the largest such class is singled out in turn, and the least image of all the leaves wins.
//!
//! Two leaves with one image show an *automorphism*, a symmetry that leaves the puzzle as it is.
//! Branches that it maps to each other have the same images, so only one of them is searched.
//! Colours that collide by chance cost time, and never change which puzzles are told apart.

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use super::digest;
use crate::limits::Meter;
use crate::{Limit, Limits};

/// Recolouring this many clues or digits is charged as one state.
const WORK_PER_STATE: usize = 64;

pub(crate) type Colour = u32;

/// Scrambles a colour, so that a sum of scrambled ones stands for their multiset.
#[inline(always)]
pub(crate) fn mix(colour: Colour) -> Colour {
    let product = (colour ^ (colour >> 16)).wrapping_mul(0x9e37_79b1);
    product ^ (product >> 15)
}

/// A puzzle, as far as the search needs to know it. No method may depend on how points are numbered.
pub(crate) trait Structure {
    /// The points whose order matters, as indices of colours.
    fn points(&self) -> &[usize];

    /// The clues or digits that one round of refinement looks at.
    fn work(&self) -> usize;

    /// Mixes into each colour those of its neighbours.
    fn refine(&self, colours: &mut [Colour]);

    /// The puzzle with its points sorted by their colours, which all differ.
    fn arrange(&self, colours: &[Colour]) -> Leaf;
}

/// One image of a puzzle.
pub(crate) struct Leaf {
    pub(crate) image: Vec<u8>,
    /// Where each point has gone: a permutation.
    pub(crate) places: Vec<usize>,
}

/// The least image among the leaves of the search from `colours`.
pub(crate) fn least_image(
    structure: &impl Structure,
    colours: Vec<Colour>,
    limits: &Limits,
) -> Result<Vec<u8>, Limit> {
    let mut search = Search {
        structure,
        meter: limits.meter_up_to(Limits::DEFAULT_MAX_STATES),
        path: Vec::new(),
        leaves: HashMap::new(),
        automorphisms: Vec::new(),
        least: None,
    };
    search.explore(colours)?;
    Ok(search.least.expect("every branch ends in a leaf"))
}

struct Search<'a, Puzzle> {
    structure: &'a Puzzle,
    meter: Meter,
    /// The points that have been singled out.
    path: Vec<usize>,
    /// For each image, with the places of the points singled out: the point in each place.
    leaves: HashMap<(u128, Vec<usize>), Vec<usize>>,
    automorphisms: Vec<Vec<usize>>,
    least: Option<Vec<u8>>,
}

impl<Puzzle: Structure> Search<'_, Puzzle> {
    /// Searches below the end of the path. It returns the depth at which to go on, which is
    /// further up than the parent if the rest of the branch is an image of an earlier one.
    fn explore(&mut self, mut colours: Vec<Colour>) -> Result<usize, Limit> {
        let class = self.settle(&mut colours)?;
        if class.is_empty() {
            return Ok(self.visit(self.structure.arrange(&colours)));
        }
        let (depth, mut tried) = (self.path.len(), Vec::new());
        let mut orbits: Vec<usize> = (0..colours.len()).collect();
        for point in class {
            if tried.iter().any(|&other: &usize| orbits[other] == orbits[point]) {
                continue;
            }
            tried.push(point);
            let (mut child, known) = (colours.clone(), self.automorphisms.len());
            child[point] = mix(child[point].wrapping_add(1));
            self.path.push(point);
            let resume_at = self.explore(child)?;
            self.path.pop();
            if resume_at < depth {
                return Ok(resume_at);
            }
            self.automorphisms[known..].iter().for_each(|images| merge(&mut orbits, images));
        }
        Ok(depth)
    }

    /// Refines until nothing more splits, and gives the largest class of points that still tie.
    fn settle(&mut self, colours: &mut [Colour]) -> Result<Vec<usize>, Limit> {
        let (structure, mut classes) = (self.structure, 0);
        let mut points = structure.points().to_vec();
        loop {
            self.meter.spend(1 + (structure.work() / WORK_PER_STATE) as u64)?;
            structure.refine(colours);
            points.sort_unstable_by_key(|&point| colours[point]);
            let ties = points.chunk_by(|&one, &other| colours[one] == colours[other]);
            let Some(largest) = ties.filter(|tie| tie.len() > 1).max_by_key(|tie| tie.len()) else {
                return Ok(Vec::new());
            };
            let mut distinct = colours.to_vec();
            distinct.sort_unstable();
            distinct.dedup();
            if std::mem::replace(&mut classes, distinct.len()) >= distinct.len() {
                return Ok(largest.to_vec());
            }
        }
    }

    /// Keeps the least image, and gives the depth at which this path left one that had the same.
    fn visit(&mut self, Leaf { image, places }: Leaf) -> usize {
        let key = (digest(&image), self.path.iter().map(|&point| places[point]).collect());
        if self.least.as_ref().is_none_or(|least| image < *least) {
            self.least = Some(image);
        }
        match self.leaves.entry(key) {
            Entry::Vacant(entry) => {
                let mut points = vec![0; places.len()];
                places.iter().enumerate().for_each(|(point, &place)| points[place] = point);
                entry.insert(points);
                self.path.len()
            }
            Entry::Occupied(earlier) => {
                let images: Vec<usize> = places.iter().map(|&place| earlier.get()[place]).collect();
                let shared = self.path.iter().take_while(|&&point| images[point] == point).count();
                self.automorphisms.push(images);
                shared
            }
        }
    }
}

/// Puts each point in one orbit with its image.
fn merge(orbits: &mut [usize], images: &[usize]) {
    for (point, &image) in images.iter().enumerate() {
        let (from, to) = (orbits[point], orbits[image]);
        if from != to {
            orbits.iter_mut().filter(|orbit| **orbit == from).for_each(|orbit| *orbit = to);
        }
    }
}
