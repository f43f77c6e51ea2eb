//! Picks the vector kernel for a batch of small numbered boards, and feeds it a block of rows at a time.

use super::matrix::NOT_A_CELL;
use super::{Boards, Puzzles, Question};
use crate::engines::exact::kernel::Rectangles;
use crate::engines::exact::{ExactTable, INVALID, NO_TABLE, Planes};
use crate::engines::homes::{Homes, MAX_HOMES_CELLS};
use crate::notation::{Layout, Written};
use crate::puzzle::{Metric, Pair, Problem, Shape, Task};
use crate::runtime::Job;
use crate::solver::Solver;

/// What one thread needs to answer a block of rows at once. Each thread works on its own clone.
#[derive(Clone)]
pub(super) enum Kernel {
    None,
    ThreeByThree { starts: Box<Planes>, goals: Box<Planes> },
    Rectangles(TableBlock),
    Homes(Loader, Box<[Planes<MAX_HOMES_CELLS>; 2]>),
}

impl Kernel {
    pub fn choose<Q: Question>(
        puzzles: &Puzzles<'_>,
        rows: usize,
        question: &Q,
        solver: &Solver<'_>,
    ) -> Self {
        let (reader, metric) = (puzzles.reader, puzzles.reader.rules.metric);
        if !(question.has_kernel(metric) && reader.takes_usual_spellings()) {
            return Self::None;
        }
        let kernel = match puzzles.typical_pair(rows) {
            Some(pair) if pair.start().shape().is_large() => None,
            Some(pair)
                if Homes::covers(pair.start().shape())
                    && question.has_homes_kernel(pair.start().shape(), metric) =>
            {
                let mut planes = Box::new([Planes::EMPTY; 2]);
                Some(Self::Homes(Loader::new(puzzles, &pair, planes.each_mut()), planes))
            }
            Some(pair) if metric == Metric::Single && question.has_rectangle_kernel() => {
                let goal = Task::SingleTile(Problem::solved(pair.start().shape(), pair.goal().blank()));
                TableBlock::new(puzzles, &pair, question.is_slow(&goal, solver)).map(Self::Rectangles)
            }
            // The planes would take a goal's name for a board, and only a goal may be one.
            None if matches!(puzzles.starts, Boards::One(Written::Named(_))) => None,
            None if reader.allows_three_by_three() => {
                let planes = puzzles.starts.planes().zip(puzzles.goals.planes());
                planes.map(|(starts, goals)| Self::ThreeByThree { starts, goals })
            }
            _ => None,
        };
        kernel.unwrap_or(Self::None)
    }

    /// Whether a row takes nanoseconds, because it is loaded without being read as a board.
    pub fn is_quick(&self) -> bool {
        match self {
            Self::None => false,
            Self::ThreeByThree { .. } => true,
            Self::Rectangles(block) => block.loader.is_in_place,
            Self::Homes(loader, _) => loader.is_in_place,
        }
    }

    /// Whether a row that gets [`NO_TABLE`] has to be searched.
    pub fn searches_without_table(&self) -> bool {
        match self {
            Self::Rectangles(block) => block.searches_without_table,
            _ => matches!(self, Self::Homes(..)),
        }
    }

    /// Whether its table may be missing at first, and be built in the course of the batch.
    pub fn may_gain_a_table(&self) -> bool {
        matches!(self, Self::Rectangles(block) if ExactTable::is_large(block.pairs.shape()))
    }

    /// Answers the rows from `first` on, and writes their distances. It writes `INVALID` for a row that it
    /// cannot read, or else leaves the distance as it is.
    #[inline]
    pub fn answer<Q: Question>(
        &mut self,
        puzzles: &Puzzles<'_>,
        question: &Q,
        first: usize,
        distances: &mut [i16],
        out: &mut [Q::Answer],
        job: Job<'_>,
    ) {
        match self {
            Self::None => {}
            Self::ThreeByThree { starts, goals } => {
                puzzles.starts.load(first, out.len(), starts);
                puzzles.goals.load(first, out.len(), goals);
                question.block_distances(puzzles.reader.rules.metric, starts, goals, distances);
                question.answer_block(starts, goals, distances, out);
            }
            Self::Rectangles(block) => {
                block.loader.load(
                    puzzles,
                    first,
                    out.len(),
                    [&mut block.pairs.starts, &mut block.pairs.goals],
                );
                block.look_up(distances);
                question.answer_rectangles(&block.pairs, distances, out);
            }
            Self::Homes(loader, planes) => {
                loader.load(puzzles, first, out.len(), planes.each_mut());
                let homes = Homes::new(loader.shape, &planes[0], &planes[1]);
                for (distance, is_valid) in distances.iter_mut().zip(homes.is_valid) {
                    *distance = if is_valid { 0 } else { INVALID };
                }
                question.answer_homes(&homes, distances, out, job);
            }
        }
    }
}

/// A block of pairs of one shape other than 3x3, for the kernel that looks them up in full tables.
#[derive(Clone)]
pub(super) struct TableBlock {
    pairs: Box<Rectangles>,
    loader: Loader,
    searches_without_table: bool,
}

impl TableBlock {
    /// None where the shape has no full tables.
    fn new(puzzles: &Puzzles<'_>, typical: &Pair, searches_without_table: bool) -> Option<Self> {
        let mut pairs = Box::new(Rectangles::new(typical.start().shape())?);
        let loader = Loader::new(puzzles, typical, [&mut pairs.starts, &mut pairs.goals]);
        Some(Self { pairs, loader, searches_without_table })
    }

    /// Writes the block's distances, taking up any table that has been built since the last block.
    fn look_up(&mut self, distances: &mut [i16]) {
        self.pairs.distances(distances);
        if distances.iter().fold(0, |least, &distance| distance.min(least)) == NO_TABLE {
            let held = Solver::held_full_tables(self.pairs.shape());
            if held.len() > self.pairs.large_tables.len() {
                self.pairs.large_tables = held;
                self.pairs.distances(distances);
            }
        }
    }
}

/// Loads the rows of one shape into planes of starts and goals.
#[derive(Clone, Copy)]
pub(super) struct Loader {
    shape: Shape,
    /// Whether the starts and the goals can be copied to the planes without being read row by row.
    is_in_place: bool,
}

impl Loader {
    /// Fills the planes with the typical pair. Where one board serves every row, it then stays in its planes.
    fn new<const CELLS: usize>(
        puzzles: &Puzzles<'_>,
        typical: &Pair,
        planes: [&mut Planes<CELLS>; 2],
    ) -> Self {
        for (planes, board) in planes.into_iter().zip([typical.start(), typical.goal()]) {
            planes.cells.iter_mut().zip(board.tiles()).for_each(|(plane, &tile)| plane.fill(tile));
        }
        let shape = typical.start().shape();
        let is_uniform = |boards: &Boards<'_>| match boards {
            Boards::One(_) | Boards::Matrix(_) => true,
            Boards::Listed(listed) => listed.is_mostly(shape, puzzles.reader),
        };
        let is_in_place = is_uniform(&puzzles.starts)
            && is_uniform(&puzzles.goals)
            && puzzles.reader.layout == Layout::Rows;
        Self { shape, is_in_place }
    }

    /// A row of another shape is loaded as an invalid board.
    fn load<const CELLS: usize>(
        self,
        puzzles: &Puzzles<'_>,
        first: usize,
        rows: usize,
        [starts, goals]: [&mut Planes<CELLS>; 2],
    ) {
        if self.is_in_place {
            for (boards, planes) in [(&puzzles.starts, starts), (&puzzles.goals, goals)] {
                match boards {
                    Boards::One(_) => {}
                    Boards::Matrix(matrix) => matrix.load(first, rows, planes),
                    Boards::Listed(listed) => listed.load_alike(first, rows, planes),
                }
            }
            return;
        }
        for row in 0..rows {
            match puzzles.numbered(first + row).filter(|pair| pair.start().shape() == self.shape) {
                Some(pair) => {
                    starts.set_board(row, pair.start().tiles());
                    goals.set_board(row, pair.goal().tiles());
                }
                None => starts.set_board(row, &[NOT_A_CELL]),
            }
        }
    }
}
