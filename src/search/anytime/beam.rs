//! Beam search: breadth first, but keeping only the best-scoring boards of each level.

use fearless_simd::{Level, dispatch};

use super::schedule::Schedule;
use super::score::{Costs, Crowding};
use crate::puzzle::{MAX_CELLS, Move, Problem};
use crate::runtime::{Halt, Job, Random, prefetch};

/// Parents whose successors are scored together.
const GROUP: usize = 32;
const GROUPS_BETWEEN_CHECKS: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Node<S, const CELLS: usize> {
    pub homes: [u8; CELLS],
    pub state: S,
    hash: u64,
    score: i32,
    pub blank: u8,
    /// The blank's cell a move ago.
    previous: u8,
}

/// A successor that is scored but not yet built.
#[derive(Clone, Copy, Default)]
pub(super) struct Candidate<C> {
    hash: u64,
    pub score: i32,
    /// The parent's place in its level, and in the two low bits the move.
    link: u32,
    pub cell: u8,
    pub change: C,
}

impl<C> Candidate<C> {
    #[inline(always)]
    pub(super) fn parent(&self) -> usize {
        (self.link >> 2) as usize
    }
}

pub(super) struct Beam<C: Crowding, const CELLS: usize> {
    crowding: C,
    costs: Costs,
    neighbours: [[u8; 4]; MAX_CELLS],
    /// A board's hash is the sum, over its tiles, of the tile's key times its cell's.
    keys: [[u64; MAX_CELLS]; 2],
    level: Vec<Node<C::State, CELLS>>,
    next: Vec<Node<C::State, CELLS>>,
    candidates: Vec<Candidate<C::Change>>,
    /// For each level after the first, each node's link.
    links: Vec<Vec<u32>>,
    /// Part of the hash of recent boards, each overwriting whatever was in its slot.
    recent: Vec<u32>,
    counts: Vec<u32>,
}

impl<C: Crowding, const CELLS: usize> Beam<C, CELLS> {
    /// `salt` breaks ties another way.
    pub(super) fn new(problem: &Problem, crowding: C, salt: u64) -> Self {
        let shape = problem.shape();
        let mut random = Random::stream(salt, 0, 0);
        let mut homes = [0; CELLS];
        homes[..shape.cells()].copy_from_slice(problem.homes());
        let keys = [(); 2].map(|()| std::array::from_fn(|_| random.bits()));
        let blank = problem.blank() as u8;
        // Hashes count from the goal's, so the goal is the board whose hash is 0.
        let tiles = problem.homes().iter().enumerate().filter(|&(cell, _)| cell != problem.blank());
        let hash = tiles
            .fold(0u64, |hash, (cell, &tile)| hash.wrapping_add(hash_change(&keys, tile, tile, cell as u8)));
        let root = Node { homes, state: crowding.root(problem), hash, score: 0, blank, previous: blank };
        Self {
            crowding,
            costs: Costs::new(problem, C::TILE_WEIGHTS),
            neighbours: shape.neighbour_table(),
            keys,
            level: vec![root],
            next: Vec::new(),
            candidates: Vec::new(),
            links: Vec::new(),
            recent: vec![0; 1 << 12],
            counts: Vec::new(),
        }
    }

    /// The moves to the goal, or else to the best board met before time ran out or `patience` levels
    /// passed without a better one.
    pub(super) fn run(
        mut self,
        patience: usize,
        schedule: &mut Schedule<'_>,
        job: Job<'_>,
    ) -> Result<Vec<Move>, Halt> {
        let node_bytes = 2 * size_of::<Node<C::State, CELLS>>() + 4 * size_of::<Candidate<C::Change>>() + 64;
        let (mut best_score, mut best_depth, mut best_place, mut held) = (0, 0, 0, 0);
        while self.links.len() < best_depth + patience && !self.level.is_empty() {
            let Some(width) = schedule.width(self.level.len(), held, node_bytes) else { break };
            match dispatch!(Level::new(), _simd => self.advance(width, job)) {
                Ok(None) => held += size_of::<u32>() * self.level.len() + size_of::<Vec<u32>>(),
                Ok(Some(goal)) => return Ok(self.moves_to(self.links.len(), goal)),
                Err(Halt::TimedOut) => break,
                Err(halt) => return Err(halt),
            }
            let least = self.level.iter().map(|node| node.score).zip(0..).min();
            if let Some((score, place)) = least.filter(|&(score, _)| score < best_score) {
                (best_score, best_depth, best_place) = (score, self.links.len(), place);
            }
        }
        Ok(self.moves_to(best_depth, best_place))
    }

    fn moves_to(&self, depth: usize, mut place: usize) -> Vec<Move> {
        let mut moves = vec![Move::Down; depth];
        for (step, links) in moves.iter_mut().zip(&self.links).rev() {
            (*step, place) = (Move::ALL[links[place] as usize & 3], links[place] as usize >> 2);
        }
        moves
    }

    /// Makes the next level. Returns the goal's place in it, if it is there.
    #[inline(always)]
    fn advance(&mut self, width: usize, job: Job<'_>) -> Result<Option<usize>, Halt> {
        let count = self.score_successors(job)?;
        if let Some(goal) = self.candidates[..count].iter().find(|candidate| candidate.hash == 0) {
            self.links.push(vec![goal.link]);
            return Ok(Some(0));
        }
        let kept = self.keep_best(count, width);
        if self.recent.len() < 8 * width {
            self.recent = vec![0; (8 * width).next_power_of_two()];
        }
        let shift = 64 - self.recent.len().ilog2();
        let mut links = Vec::with_capacity(kept);
        self.next.clear();
        for (index, group) in self.candidates[..kept].chunks(GROUP).enumerate() {
            if index % GROUPS_BETWEEN_CHECKS == GROUPS_BETWEEN_CHECKS - 1 {
                job.check()?;
            }
            group.iter().for_each(|candidate| prefetch(&self.recent[(candidate.hash >> shift) as usize]));
            for candidate in group {
                let tag = (candidate.hash >> 8) as u32;
                if std::mem::replace(&mut self.recent[(candidate.hash >> shift) as usize], tag) != tag {
                    self.next.extend_from_slice(&self.level[candidate.parent()..][..1]);
                    let node = self.next.last_mut().expect("just pushed");
                    node.homes.swap(node.blank.into(), candidate.cell.into());
                    C::apply(&mut node.state, candidate.change);
                    (node.hash, node.score, node.previous, node.blank) =
                        (candidate.hash, candidate.score, node.blank, candidate.cell);
                    links.push(candidate.link);
                }
            }
        }
        self.links.push(links);
        std::mem::swap(&mut self.level, &mut self.next);
        Ok(None)
    }

    /// Fills the start of `candidates`, and returns how many there are.
    #[inline(always)]
    fn score_successors(&mut self, job: Job<'_>) -> Result<usize, Halt> {
        if self.candidates.len() < 3 * self.level.len() + 2 {
            self.candidates.resize(3 * self.level.len() + 2, Candidate::default());
        }
        let mut count = 0;
        for (index, group) in self.level.chunks(GROUP).enumerate() {
            if index % GROUPS_BETWEEN_CHECKS == 0 {
                job.check()?;
            }
            let first = count;
            for (parent, node) in (index * GROUP..).zip(group) {
                for (direction, &cell) in self.neighbours[usize::from(node.blank)].iter().enumerate() {
                    let candidate = &mut self.candidates[count];
                    (candidate.link, candidate.cell) = ((parent << 2 | direction) as u32, cell);
                    count += usize::from((cell != node.blank) & (cell != node.previous));
                }
            }
            for candidate in &mut self.candidates[first..count] {
                let node = &self.level[candidate.parent()];
                let tile = node.homes[usize::from(candidate.cell)];
                candidate.hash =
                    node.hash.wrapping_add(hash_change(&self.keys, tile, candidate.cell, node.blank));
                candidate.score = node.score + self.costs.change(tile, candidate.cell, node.blank);
            }
            self.crowding.judge(&self.level, &mut self.candidates[first..count]);
        }
        Ok(count)
    }

    /// Moves about `width` of the best candidates to the front, in their order, and returns how many.
    #[inline(always)]
    fn keep_best(&mut self, count: usize, width: usize) -> usize {
        if count <= width {
            return count;
        }
        let candidates = &mut self.candidates[..count];
        let (least, most) = candidates
            .iter()
            .fold((i32::MAX, i32::MIN), |(least, most), c| (least.min(c.score), most.max(c.score)));
        self.counts.clear();
        self.counts.resize((most - least) as usize + 1, 0);
        candidates.iter().for_each(|candidate| self.counts[(candidate.score - least) as usize] += 1);
        let (mut cut, mut below) = (0, 0);
        while below + (self.counts[cut] as usize) < width {
            below += self.counts[cut] as usize;
            cut += 1;
        }
        // Ties at the cut are kept by their hash, which favours no part of the level.
        let lucky = ((width - below) << 16).div_ceil(self.counts[cut] as usize) as i64;
        let lucky = if below == 0 && width < GROUP { 1 << 16 } else { lucky };
        let threshold = (i64::from(least + cut as i32) << 16) + lucky;
        let mut kept = 0;
        for index in 0..count {
            let candidate = candidates[index];
            candidates[kept] = candidate;
            kept += usize::from(
                (i64::from(candidate.score) << 16 | (candidate.hash >> 16 & 0xffff) as i64) < threshold,
            );
        }
        kept
    }
}

#[inline(always)]
fn hash_change([tiles, cells]: &[[u64; MAX_CELLS]; 2], tile: u8, from: u8, to: u8) -> u64 {
    tiles[usize::from(tile)].wrapping_mul(cells[usize::from(to)].wrapping_sub(cells[usize::from(from)]))
}
