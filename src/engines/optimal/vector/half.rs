//! The expander for one half of a bidirectional pass. See [`super::super::bidirectional`] for the method.
//!
//! A node has two blocks of columns: one for the tables *ahead*, which estimate the way to this half's target,
//! and one for the tables *behind*, which estimate the way back to its root. The plain kernel makes the
//! children and looks them up ahead. Half of them are dropped at once, and only the rest are looked up behind.

use super::super::expander::{Expander, Limits, Nodes};
use super::super::pruner::PrunerState;
use super::Vector;
use super::columns::{self, BLANK_SHIFT, COST_BITS, COST_MASK, COSTS, Columns, STATUS};
use super::kernel;
use super::store::{DEPTH_CLASSES, Hashes, Store};
use crate::puzzle::Problem;
use crate::runtime::lanes::{InstructionSet, Lanes, MAX_LANES, Stored, with_instructions};

/// Which half this is, and what it does with the store.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in super::super) enum Direction {
    /// From the goal. It drops the nodes whose errors have reached the threshold, and stores the deep ones of the rest.
    Backward,
    /// From the start. It drops the nodes whose errors have reached the threshold, unless the backward half may
    /// have reached them.
    Forward,
}

pub(in super::super) struct Half<'a> {
    ahead: &'a Vector<'a>,
    behind: &'a Vector<'a>,
    direction: Direction,
    store: &'a Store<'a>,
    bound: u32,
    /// A node's *lag* is its depth minus its estimate behind, which is twice its errors behind. On a solution it
    /// is at most this.
    most_lag: u32,
    /// A node's errors are below the threshold if its depth, its estimate ahead and its lag add up to less than this.
    limit: u32,
}

#[derive(Default)]
pub(in super::super) struct Scratch {
    kernel: kernel::Scratch,
    /// For each vector of new nodes, the lanes that stay, and those that go to the filter.
    staying: Vec<u32>,
    to_filter: Vec<u32>,
    /// The hashes of all the nodes that go to the filter, as two lists.
    hashes: [Vec<u32>; 2],
}

impl<'a> Half<'a> {
    /// `estimates` are those of the whole way, by the tables ahead and by those behind. Neither may exceed `bound`.
    pub(in super::super) fn new(
        [ahead, behind]: [&'a Vector<'a>; 2],
        direction: Direction,
        store: &'a Store<'a>,
        estimates: [u32; 2],
        bound: u32,
        threshold: u32,
    ) -> Self {
        let (most_lag, limit) = (bound - estimates[1], estimates[0] + 2 * threshold);
        Self { ahead, behind, direction, store, bound, most_lag, limit }
    }

    /// Drops the nodes from `first` on that this half need not expand. The backward half also fills the store.
    #[inline(always)]
    fn sift<S: InstructionSet>(&self, simd: S, stack: &mut Columns, first: usize, scratch: &mut Scratch) {
        let count = self.classify(simd, stack, first, scratch);
        let Scratch { staying, to_filter, hashes: [one, other], .. } = scratch;
        let mut boards = one[..count].iter().zip(&*other).map(|(&one, &other)| Hashes(one, other));
        for board in boards.clone() {
            self.store.prefetch(board);
        }
        match self.direction {
            Direction::Backward => self.store.insert_all(boards),
            Direction::Forward => {
                for (staying, lanes) in staying.iter_mut().zip(to_filter) {
                    for board in boards.by_ref().take(lanes.count_ones() as usize) {
                        *staying |= u32::from(self.store.may_contain(board)) << lanes.trailing_zeros();
                        *lanes &= *lanes - 1;
                    }
                }
            }
        }
        stack.retain_lanes(simd, first, staying);
    }

    /// Decides about each node as far as that takes no filter, and sets its penalty. Hashes the nodes that go to
    /// the filter, and returns their number.
    #[inline(always)]
    fn classify<S: InstructionSet>(
        &self,
        simd: S,
        stack: &mut Columns,
        first: usize,
        scratch: &mut Scratch,
    ) -> usize {
        let Scratch { staying, to_filter, hashes, .. } = scratch;
        staying.clear();
        to_filter.clear();
        for list in hashes.iter_mut() {
            list.resize(list.len().max(stack.len() - first + MAX_LANES), 0);
        }
        let mut unreached = Stored::default();
        unreached.0[..DEPTH_CLASSES].copy_from_slice(&self.store.unreached_depths());
        let (zero, last_class) = (simd.splat(0), simd.splat(DEPTH_CLASSES as u32 - 1));
        let (bound, limit, min_depth) =
            (simd.splat(self.bound), simd.splat(self.limit), simd.splat(self.store.min_depth));

        let mut hashed = 0;
        for node in (first..stack.len()).step_by(S::LANES) {
            let costs = simd.load(stack.from(COSTS, node));
            let costs_behind = simd.load(stack.from(self.ahead.columns() + COSTS, node));
            let depth = costs & COST_MASK;
            let (total, lag) = (depth + estimate(simd, costs), depth - estimate(simd, costs_behind));
            let real = u32::MAX >> (32 - S::LANES.min(stack.len() - node));
            let in_range = real & simd.bits(simd.less(lag, simd.splat(self.most_lag + 1)));
            let below = in_range & simd.bits(simd.less(total + lag, limit));
            // A child lags at least as much as its parent, so the kernel can drop it before it is looked up behind.
            let mut penalty = simd.max(bound + lag + 1, limit) - limit;

            let (stays, is_hashed) = match self.direction {
                Direction::Backward => {
                    let class = simd.min(lag >> 1, last_class);
                    let deeper = below & !simd.bits(simd.less(depth, simd.pick(&unreached.0, class)));
                    if deeper != 0 {
                        self.record_depths(simd, deeper, class, depth);
                    }
                    // A node without moves must be stored, but cannot be expanded.
                    let has_move = simd.bits(simd.less(zero, simd.load(stack.from(STATUS, node)) & 15));
                    (below & has_move, below & !simd.bits(simd.less(depth, min_depth)))
                }
                Direction::Forward => {
                    // On a solution, the backward half reaches this node at the depth `rest` or two more, and with
                    // a lag of at most its slack.
                    let rest = simd.max(bound, depth + 2) - (depth + 2);
                    let class = simd.min((bound - total) >> 1, last_class);
                    let unreached = simd.pick(&unreached.0, class);
                    penalty = simd.select(simd.less(unreached, rest), penalty, zero);
                    let unstored = in_range & simd.bits(simd.less(rest, min_depth));
                    (below | unstored, in_range & !(below | unstored) & simd.bits(simd.less(rest, unreached)))
                }
            };
            simd.store(
                costs_behind & !COST_MASK | penalty,
                stack.from_mut(self.ahead.columns() + COSTS, node),
            );
            staying.push(stays);
            to_filter.push(is_hashed);
            if is_hashed != 0 {
                let (places, [one, other]) = (simd.places_of(is_hashed), self.hashes(simd, stack, node));
                simd.store(simd.permute(one, places), &mut hashes[0][hashed..]);
                simd.store(simd.permute(other, places), &mut hashes[1][hashed..]);
                hashed += is_hashed.count_ones() as usize;
            }
        }
        hashed
    }

    /// Tells the store the depths of the lanes in the bit set `chosen`.
    #[inline(always)]
    fn record_depths<S: InstructionSet>(&self, simd: S, chosen: u32, classes: Lanes<S>, depths: Lanes<S>) {
        let (mut class, mut depth) = (Stored::default(), Stored::default());
        class.set(simd, classes);
        depth.set(simd, depths);
        for lane in (0..S::LANES).filter(|lane| chosen >> lane & 1 == 1) {
            self.store.record_depth(class.0[lane], depth.0[lane]);
        }
    }

    /// Hashes the boards of one vector of nodes. Both halves hash the columns of the tables for the goal, so a
    /// board has the same hashes in both.
    #[inline(always)]
    fn hashes<S: InstructionSet>(&self, simd: S, stack: &Columns, node: usize) -> [Lanes<S>; 2] {
        let (tables, offset) = match self.direction {
            Direction::Forward => (self.ahead, 0),
            Direction::Backward => (self.behind, self.ahead.columns()),
        };
        let blank = simd.load(stack.from(STATUS, node)) >> BLANK_SHIFT;
        let (mut one, mut other) = (blank * 0x9e37_79b1, blank * 0x85eb_ca77);
        // The orders and the first view's occupied cells, with the blank, determine the board.
        for column in columns::orders(0)..columns::occupied(tables.groups(), 1, 0) {
            let values = simd.load(stack.from(offset + column, node));
            one = (one ^ one >> 15 ^ values) * 0x2c1b_3c6d;
            other = ((other ^ other >> 13) + values) * 0x297a_2d39;
        }
        [(one ^ one >> 15) * 0x85eb_ca6b, (other ^ other >> 16) * 0xc2b2_ae35]
    }
}

/// The larger of the two views' sums in a column of costs.
#[inline(always)]
fn estimate<S: InstructionSet>(simd: S, costs: Lanes<S>) -> Lanes<S> {
    simd.max(costs >> COST_BITS & COST_MASK, costs >> (2 * COST_BITS))
}

impl Expander for Half<'_> {
    type Nodes = Columns;
    type Scratch = Scratch;

    /// Only half of the children are looked up behind, and as many cache misses should overlap there.
    const WIDTH: usize = 2 * Vector::WIDTH;

    fn root(&self, problem: &Problem, pruner_state: PrunerState) -> Columns {
        let at_root = Problem::solved(problem.shape(), problem.blank());
        let values =
            [self.ahead.root_values(problem, pruner_state), self.behind.root_values(&at_root, pruner_state)];
        Columns::of_root(&values.concat(), self.ahead.route_columns)
    }

    fn scratch(&self) -> Scratch {
        Scratch::default()
    }

    /// It keeps no fringe.
    fn expand(
        &self,
        stack: &mut Columns,
        count: usize,
        limits: Limits,
        fringe: &mut Columns,
        scratch: &mut Scratch,
    ) -> bool {
        let first = stack.len() - count;
        let keeps_dead_ends = self.direction == Direction::Backward;
        let limits = Limits { fringe_depth: u16::MAX, ..limits };
        let work =
            kernel::Work { stack, count, limits, keeps_dead_ends, fringe, scratch: &mut scratch.kernel };
        let has_goal = self.ahead.run(work);
        self.behind.catch_up(stack, first, self.ahead.columns(), &mut scratch.kernel);
        with_instructions!(self.ahead.level, |simd| self.sift(simd, stack, first, scratch));
        // Only the forward half reports solutions, so the backward half ignores reaching its target.
        has_goal && self.direction == Direction::Forward
    }
}
