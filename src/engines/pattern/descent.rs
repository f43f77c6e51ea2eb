//! Looks up a board's full table entries from scratch.
//!
//! A table stores only one bit of each entry, which tells whether a move raises or lowers it. The full value
//! is found by following lowering moves to the goal and counting them. The walks of all the groups advance
//! together, so that their cache misses overlap.

use fearless_simd::dispatch;
use smallvec::SmallVec;

use super::lanes::{LaneTables, Lookup};
use super::partition::{MAX_GROUPS, MAX_VIEWS};
use super::table::{GroupTable, Placement};
use crate::puzzle::Problem;
use crate::runtime::simd_level;

const MAX_WALKS: usize = MAX_VIEWS * MAX_GROUPS;
/// The moves that a walk tries per round. One of them nearly always lowers the entry; if none does, the next
/// round tries the following moves.
const TRIES: usize = 6;
/// A safe limit: more than the largest entry times the rounds that one move can take.
const MAX_ROUNDS: usize = 1 << 13;

/// The descent of one group to its goal.
struct Walk {
    /// The placement being looked up. Its `moves` counts the moves made so far.
    start: Placement,
    here: Placement,
    blank: usize,
    /// How many of the moves from `here` have been tried.
    tried: usize,
    has_arrived: bool,
}

/// Returns each problem's placement in the table that it is paired with, including the full entry. `lanes`
/// must have all the groups of the tables' database.
pub(super) fn descend<'a>(
    lanes: &LaneTables<'_>,
    lookups: impl Iterator<Item = (GroupTable<'a>, &'a Problem)>,
) -> Vec<Placement> {
    let (mut tables, mut walks) = (SmallVec::<[_; MAX_WALKS]>::new(), SmallVec::<[_; MAX_WALKS]>::new());
    for (table, problem) in lookups {
        let (here, blank) = (table.placement_mod_4(problem.homes(), problem.blank()), problem.blank());
        let start = Placement { moves: 0, ..here };
        walks.push(Walk { start, here, blank, tried: 0, has_arrived: table.is_goal(here, blank) });
        tables.push(table);
    }
    walk_down(&mut walks, &tables, lanes);
    walks.iter().map(|walk| walk.start).collect()
}

fn walk_down(walks: &mut [Walk], tables: &[GroupTable<'_>], lanes: &LaneTables<'_>) {
    // Compiles this with POPCNT and the BMI shifts, which baseline x86-64 lacks.
    dispatch!(simd_level(), _simd => walk_down_inline(walks, tables, lanes));
}

#[inline(always)]
fn walk_down_inline(walks: &mut [Walk], tables: &[GroupTable<'_>], lanes: &LaneTables<'_>) {
    // Each move that is tried, with the number of its walk and the blank's new cell.
    let mut tries = [(Lookup::default(), 0, 0); MAX_WALKS * TRIES];
    for _ in 0..MAX_ROUNDS {
        let mut count = 0;
        for (number, walk) in walks.iter_mut().enumerate().filter(|(_, walk)| !walk.has_arrived) {
            let (sets, occupied) = (tables[number].layouts.sets, walk.here.occupied);
            for (from, to) in
                sets.moves_into(occupied, sets.region(occupied, walk.blank)).skip(walk.tried).take(TRIES)
            {
                tries[count] = (lanes.start(tables[number].index, walk.here, (from, to)), number, from);
                count += 1;
            }
            walk.tried += TRIES;
        }
        if count == 0 {
            break;
        }
        lanes.locate_all(&mut tries[..count], |(lookup, ..)| lookup);
        for (lookup, number, blank) in &mut tries[..count] {
            let (walk, table) = (&mut walks[*number], &tables[*number]);
            if lanes.finish(lookup) & (walk.tried > 0) {
                (walk.here, walk.blank, walk.tried) = (lookup.placement, *blank, 0);
                walk.start.moves += 1;
                walk.has_arrived = table.is_goal(walk.here, walk.blank);
            }
        }
    }
}
