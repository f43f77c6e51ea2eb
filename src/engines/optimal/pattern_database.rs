//! The pattern-database heuristic for the scalar expander: the larger of the sums for the board and for its
//! reflection (Korf and Felner 2002).

use std::array::from_fn;

use super::expander::Limits;
use super::heuristic::{BATCH, Children, Edge, Estimated, MAX_EDGES, ScalarHeuristic, ScalarNode};
use crate::engines::pattern::{Database, LaneTables, Lookup, Placement, View};
use crate::puzzle::Problem;
use crate::runtime::lanes::{InstructionSet, SCALAR};

pub(super) struct PatternDatabase<'a, const GROUPS: usize, const VIEWS: usize> {
    database: &'a Database,
    tables: [LaneTables<'a>; VIEWS],
    views: [View; VIEWS],
}

/// The placement of each group in each view, and each view's sum. No board is needed, because the groups'
/// occupied cells show which group a move affects.
#[derive(Clone, Copy)]
pub(super) struct PatternState<const GROUPS: usize, const VIEWS: usize> {
    placements: [[Placement; GROUPS]; VIEWS],
    sums: [u16; VIEWS],
}

impl<const GROUPS: usize, const VIEWS: usize> Estimated for PatternState<GROUPS, VIEWS> {
    #[inline(always)]
    fn estimate(&self) -> u16 {
        self.sums[0].max(self.sums[VIEWS - 1])
    }
}

/// What one move changes: a group's placement and the sum, in each view.
#[derive(Clone, Copy)]
pub(super) struct Change<const VIEWS: usize> {
    lookups: [Lookup; VIEWS],
    sums: [u16; VIEWS],
}

type Parents<const GROUPS: usize, const VIEWS: usize> = [ScalarNode<PatternState<GROUPS, VIEWS>>; BATCH];

impl<'a, const GROUPS: usize, const VIEWS: usize> PatternDatabase<'a, GROUPS, VIEWS> {
    /// The database must have exactly `GROUPS` tables per view, and `views` exactly `VIEWS` entries.
    pub(super) fn new(database: &'a Database, views: &[View]) -> Self {
        Self {
            database,
            tables: from_fn(|view| database.lane_tables(&views[view])),
            views: from_fn(|view| views[view]),
        }
    }

    /// Each step is done for all the edges before the next, so that the cache misses overlap. No step has a branch
    /// that depends on the boards.
    #[inline(always)]
    fn expand_inline(
        &self,
        (parents, edges, limits): (&Parents<GROUPS, VIEWS>, &[Edge], Limits),
        changes: &mut [Change<VIEWS>; MAX_EDGES],
        children: Children<'_, PatternState<GROUPS, VIEWS>>,
    ) {
        let parent_of = |edge: &Edge| &parents[usize::from(edge.parent) % BATCH];
        for (view, (tables, cells)) in self.tables.iter().zip(&self.views).enumerate() {
            for (edge, change) in edges.iter().zip(&mut *changes) {
                let ScalarNode { state, blank, .. } = parent_of(edge);
                let (from, to) = (cells.cell(edge.cell), cells.cell(*blank));
                let group = Placement::holder(&state.placements[view], from);
                change.lookups[view] = tables.start(group, state.placements[view][group], (from, to));
            }
            tables.locate_all(&mut changes[..edges.len()], |change| &mut change.lookups[view]);
        }

        let (mut within, mut cut_off) = (Indices::NONE, Indices::NONE);
        for (index, (edge, Change { lookups, sums })) in edges.iter().zip(&mut *changes).enumerate() {
            let parent = parent_of(edge);
            for view in 0..VIEWS {
                sums[view] =
                    parent.state.sums[view] + 1 - 2 * u16::from(self.tables[view].finish(&mut lookups[view]));
            }
            let is_within = parent.depth + sums[0].max(sums[VIEWS - 1]) < limits.bound;
            within.push_if(index as u8, is_within);
            cut_off.push_if(index as u8, !is_within & (parent.depth + 1 >= limits.fringe_depth));
        }

        for (list, indices) in [(children.within, within.as_slice()), (children.fringe, cut_off.as_slice())] {
            let first = list.len();
            list.extend(indices.iter().map(|&index| *parent_of(&edges[usize::from(index)])));
            for (child, &index) in list[first..].iter_mut().zip(indices) {
                let Change { lookups, sums } = &changes[usize::from(index) % MAX_EDGES];
                child.follow(edges[usize::from(index)]);
                child.state.sums = *sums;
                for (placements, lookup) in child.state.placements.iter_mut().zip(lookups) {
                    placements[lookup.group as usize] = lookup.placement;
                }
            }
        }
    }
}

/// A fixed-capacity list of indices into a batch's edges.
struct Indices {
    values: [u8; MAX_EDGES],
    len: usize,
}

impl Indices {
    const NONE: Self = Self { values: [0; _], len: 0 };

    /// Appends `index` if `is_kept`. It has no branch, because the condition is unpredictable.
    #[inline(always)]
    fn push_if(&mut self, index: u8, is_kept: bool) {
        self.values[self.len % MAX_EDGES] = index;
        self.len += usize::from(is_kept);
    }

    #[inline(always)]
    fn as_slice(&self) -> &[u8] {
        &self.values[..self.len]
    }
}

impl<const GROUPS: usize, const VIEWS: usize> ScalarHeuristic for PatternDatabase<'_, GROUPS, VIEWS> {
    type State = PatternState<GROUPS, VIEWS>;
    type Scratch = [Change<VIEWS>; MAX_EDGES];

    fn root(&self, problem: &Problem) -> Self::State {
        let all = self.database.placements(problem, &self.views);
        let placements: [[Placement; GROUPS]; VIEWS] =
            from_fn(|view| from_fn(|group| all[view * GROUPS + group]));
        PatternState {
            placements,
            sums: placements.map(|groups| groups.iter().map(|group| group.moves()).sum()),
        }
    }

    fn scratch(&self) -> Self::Scratch {
        [Change { lookups: [Lookup::default(); VIEWS], sums: [0; VIEWS] }; MAX_EDGES]
    }

    fn expand(
        &self,
        parents: &Parents<GROUPS, VIEWS>,
        edges: &[Edge],
        limits: Limits,
        scratch: &mut Self::Scratch,
        children: Children<'_, Self::State>,
    ) {
        SCALAR.enable(
            #[inline(always)]
            || self.expand_inline((parents, edges, limits), scratch, children),
        );
    }
}
