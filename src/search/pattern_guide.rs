//! Guides the optimal search by a pattern database.
//!
//! Nearly every lookup misses the caches. So each step of a lookup is taken for a whole group of nodes
//! before the next, which lets the misses overlap, and no loop has a branch that depends on the data.

use fearless_simd::{Level, dispatch};

use super::guide::{GROUP, Guide, MAX_STEPS, Node, Step};
use crate::pattern::{Database, Location, Placement, Probe, Table, View};
use crate::puzzle::Problem;

pub(super) struct PatternGuide<'a, const GROUPS: usize, const VIEWS: usize> {
    tables: [Table<'a>; GROUPS],
    views: [View; VIEWS],
    level: Level,
}

/// No board is stored: the cells that each group occupies say whose tile a move slides.
#[derive(Clone, Copy)]
pub(super) struct State<const GROUPS: usize, const VIEWS: usize> {
    placements: [[Placement; GROUPS]; VIEWS],
    sums: [u16; VIEWS],
}

/// One step's lookup in one view.
#[derive(Clone, Copy)]
struct Lookup<'a> {
    location: Location<'a>,
    probe: Probe<'a>,
    view: u8,
    group: u8,
    from: u8,
    /// How far the view's sum may rise before the child is out of bounds.
    slack: i16,
}

pub(super) struct Scratch<'a, const VIEWS: usize> {
    lookups: [[Lookup<'a>; MAX_STEPS]; VIEWS],
    /// The steps that no view has ruled out yet.
    alive: [u8; MAX_STEPS],
}

type Parents<const GROUPS: usize, const VIEWS: usize> = [Node<State<GROUPS, VIEWS>>; GROUP];

impl<'a, const GROUPS: usize, const VIEWS: usize> PatternGuide<'a, GROUPS, VIEWS> {
    /// There must be as many tables and views as the type says.
    pub(super) fn new(database: &'a Database, views: &[View]) -> Self {
        let tables: Vec<_> = database.tables().collect();
        Self {
            tables: std::array::from_fn(|group| tables[group]),
            views: std::array::from_fn(|view| views[view]),
            level: Level::new(),
        }
    }

    /// Looks up the live steps in each one's `turn`-th view, and keeps those within bounds.
    #[inline(always)]
    fn sift(
        &self,
        turn: usize,
        (parents, steps, bound): (&Parents<GROUPS, VIEWS>, &[Step], u16),
        lookups: &mut [Lookup<'a>; MAX_STEPS],
        alive: &mut [u8],
    ) -> usize {
        for &index in &*alive {
            let step = steps[usize::from(index)];
            let Node { state, blank, depth, .. } = &parents[usize::from(step.parent) % GROUP];
            // The view with the larger sum goes first: it rules out more, and spares the other's lookup.
            let view = (turn + usize::from(state.sums[VIEWS - 1] > state.sums[0])) % VIEWS;
            let (from, to) = (self.views[view].cell(step.cell), self.views[view].cell(*blank));
            let group = Placement::holder(&state.placements[view], from);
            let lookup = &mut lookups[usize::from(index) % MAX_STEPS];
            lookup.location = self.tables[group].locate(state.placements[view][group], from, to);
            (lookup.view, lookup.group, lookup.from) = (view as u8, group as u8, from as u8);
            lookup.slack = (bound - depth - 1).wrapping_sub(state.sums[view]) as i16;
        }
        for &index in &*alive {
            let lookup = &mut lookups[usize::from(index) % MAX_STEPS];
            lookup.probe = self.tables[usize::from(lookup.group)].probe(lookup.location, lookup.from.into());
        }
        let mut kept = 0;
        for position in 0..alive.len() {
            let lookup = &lookups[usize::from(alive[position]) % MAX_STEPS];
            alive[kept] = alive[position];
            kept += usize::from(lookup.probe.finish().1 <= lookup.slack);
        }
        kept
    }

    #[inline(always)]
    fn expand_inline(
        &self,
        group @ (parents, steps, _): (&Parents<GROUPS, VIEWS>, &[Step], u16),
        Scratch { lookups, alive }: &mut Scratch<'a, VIEWS>,
        children: &mut Vec<Node<State<GROUPS, VIEWS>>>,
    ) {
        alive.iter_mut().zip(0..).for_each(|(slot, index)| *slot = index);
        let mut count = steps.len();
        for (turn, lookups) in lookups.iter_mut().enumerate() {
            count = self.sift(turn, group, lookups, &mut alive[..count]);
        }
        let alive = alive[..count].iter().map(|&index| usize::from(index) % MAX_STEPS);
        let first = children.len();
        children.extend(alive.clone().map(|index| parents[usize::from(steps[index].parent) % GROUP]));
        for (child, index) in children[first..].iter_mut().zip(alive) {
            child.take(steps[index]);
            for lookups in &*lookups {
                let Lookup { probe, view, group, .. } = &lookups[index];
                let (view, (placement, change)) = (usize::from(*view) % VIEWS, probe.finish());
                child.state.placements[view][usize::from(*group)] = placement;
                child.state.sums[view] = child.state.sums[view].wrapping_add_signed(change);
            }
        }
    }
}

impl<'a, const GROUPS: usize, const VIEWS: usize> Guide for PatternGuide<'a, GROUPS, VIEWS> {
    type State = State<GROUPS, VIEWS>;
    type Scratch = Scratch<'a, VIEWS>;

    fn root(&self, problem: &Problem) -> Self::State {
        let placements = self.views.map(|view| {
            let turned = view.turn(problem);
            self.tables.map(|table| table.placement(turned.homes(), turned.blank()))
        });
        State { placements, sums: placements.map(|groups| groups.iter().map(|group| group.moves()).sum()) }
    }

    fn estimate(state: &Self::State) -> u32 {
        state.sums.into_iter().max().unwrap_or(0).into()
    }

    fn scratch(&self) -> Self::Scratch {
        let idle =
            Lookup { location: Location::IDLE, probe: Probe::IDLE, view: 0, group: 0, from: 0, slack: 0 };
        Scratch { lookups: [[idle; MAX_STEPS]; VIEWS], alive: [0; MAX_STEPS] }
    }

    fn expand(
        &self,
        parents: &Parents<GROUPS, VIEWS>,
        steps: &[Step],
        bound: u16,
        scratch: &mut Self::Scratch,
        children: &mut Vec<Node<Self::State>>,
    ) {
        // For POPCNT and the BMI shifts, which baseline x86-64 lacks.
        dispatch!(self.level, _simd => self.expand_inline((parents, steps, bound), scratch, children));
    }
}
