//! Chooses the pattern database for a shape and goal: its key, and its partition of the tiles into groups.

use std::fmt;

use crate::engines::exact::MAX_EXACT_CELLS;
use crate::puzzle::{Shape, Symmetry};

pub const MAX_PATTERN_CELLS: usize = 25;
/// The most groups in a partition, and the most views in which a board is looked up.
pub const MAX_GROUPS: usize = 5;
pub const MAX_VIEWS: usize = 2;

/// The two sizes of database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// Built when needed, in a fraction of a second.
    Small,
    /// Built in seconds, and cached on disk.
    Large,
}

/// A partition of the tiles into groups, for the goal that has its blank on `goal_blank`.
pub(super) struct Partition {
    pub goal_blank: usize,
    /// The goal cells of each group, as bit sets.
    pub groups: Vec<u32>,
}

impl Partition {
    /// Parses a drawing of the goal, in which a letter names each tile's group and a dot is the blank.
    fn drawn(drawing: &str) -> Self {
        let letters = drawing.replace(' ', "").into_bytes();
        let cells_with = |letter| letters.iter().rev().fold(0, |set, &at| set << 1 | u32::from(at == letter));
        let groups = (b'a'..=b'z').map(cells_with).take_while(|&group| group != 0).collect();
        Self { goal_blank: cells_with(b'.').trailing_zeros() as usize, groups }
    }
}

/// Identifies a database: a shape and the blank's goal cell, in canonical form, so that symmetric problems
/// share their tables. The shape is no wider than tall, and the cell is the lowest that a symmetry can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key {
    shape: Shape,
    goal_blank: usize,
}

impl Key {
    /// The key for this shape and goal, or None if the solver uses no pattern database for the shape.
    pub fn new(shape: Shape, goal_blank: usize) -> Option<Self> {
        (shape.cells() > MAX_EXACT_CELLS).then(|| Self::of_any_size(shape, goal_blank))?
    }

    /// Like [`Self::new`], but also for the small shapes that have exact tables. Only the textbook searches
    /// use pattern databases there.
    pub fn of_any_size(shape: Shape, goal_blank: usize) -> Option<Self> {
        let covered = !shape.is_line() && shape.cells() <= MAX_PATTERN_CELLS;
        let images = Symmetry::all().map(|symmetry| Self::image(shape, goal_blank, symmetry));
        covered.then(|| images.filter(|key| key.shape.cols() <= key.shape.rows()).min())?
    }

    fn image(shape: Shape, goal_blank: usize, symmetry: Symmetry) -> Self {
        Self { shape: symmetry.shape(shape), goal_blank: symmetry.cell(shape, goal_blank) }
    }

    pub fn shape(self) -> Shape {
        self.shape
    }

    pub fn goal_blank(self) -> usize {
        self.goal_blank
    }

    /// One or two partitions, with the same number of groups. A group that is in both has only one table.
    pub(super) fn partitions(self, strength: Strength) -> Vec<Partition> {
        let first = Partition { goal_blank: self.goal_blank, groups: self.groups(strength) };
        [first].into_iter().chain(self.second_drawing(strength).map(Partition::drawn)).collect()
    }

    fn groups(self, strength: Strength) -> Vec<u32> {
        match self.drawing(strength) {
            Some(drawing) => Partition::drawn(drawing).groups,
            None => {
                let mut cells = (0..self.shape.cells()).filter(|&cell| cell != self.goal_blank);
                let band = |&tiles: &usize| cells.by_ref().take(tiles).map(|cell| 1 << cell).sum();
                self.band_sizes(strength).iter().map(band).collect()
            }
        }
    }

    /// The partitions of the square boards, drawn row by row. Compact groups capture the most conflicts
    /// between tiles, and an asymmetric partition makes the reflected lookup worth its cost.
    fn drawing(self, strength: Strength) -> Option<&'static str> {
        Some(match (self.shape.rows(), self.shape.cols(), self.goal_blank, strength) {
            (4, 4, 0, Strength::Small) => ".ccc aabb aabb aabb",
            (4, 4, 1, Strength::Small) => "c.cc aabb aabb aabb",
            (4, 4, 5, Strength::Small) => "aaab c.ab caab cbbb",
            (5, 5, 0, Strength::Small) => ".aabb aaabb ccddb ccdde cdeee",
            (5, 5, 0, Strength::Large) => ".aaab aaabb ccbbb ccddd ccddd",
            (5, 5, 1, Strength::Large) => "a.abb aaabb ccabb ccddd ccddd",
            (5, 5, 2, Strength::Large) => "aa.bb aaabb ccabb ccddd ccddd",
            (5, 5, 6, Strength::Large) => "aaabb a.abb ccabb ccddd ccddd",
            (5, 5, 7, Strength::Large) => "aaabb aa.bb ccabb ccddd ccddd",
            (5, 5, 12, Strength::Large) => "aaabb aaabb cc.bb ccddd ccddd",
            _ => return None,
        })
    }

    /// A second partition for a blank that is on an edge. No reflection fixes such a cell, so the first
    /// partition gives only one view. This one is for the transposed board, and differs only in the group
    /// around the blank, so that a second view costs just one more table.
    fn second_drawing(self, strength: Strength) -> Option<&'static str> {
        match (self.shape.rows(), self.shape.cols(), self.goal_blank, strength) {
            (4, 4, 1, Strength::Large) => Some("aaaa .aaa bbbb bbbb"),
            (5, 5, 1, Strength::Large) => Some("aaabb .aabb ccabb ccddd ccddd"),
            _ => None,
        }
    }

    /// The group sizes for the boards without a drawing. Their groups are runs of cells in reading order,
    /// which are compact on a narrow board.
    fn band_sizes(self, strength: Strength) -> &'static [usize] {
        let (small, large): (&[usize], &[usize]) = match self.shape.cells() {
            4 => (&[1, 1, 1], &[]),
            6 => (&[2, 3], &[]),
            8 => (&[3, 4], &[]),
            9 => (&[4, 4], &[]),
            10 => (&[4, 5], &[]),
            12 => (&[5, 6], &[3, 8]),
            14 => (&[3, 4, 6], &[5, 8]),
            15 => (&[2, 6, 6], &[6, 8]),
            16 => (&[3, 6, 6], &[7, 8]),
            18 => (&[3, 4, 5, 5], &[3, 7, 7]),
            20 => (&[4, 5, 5, 5], &[6, 6, 7]),
            21 => (&[5, 5, 5, 5], &[2, 6, 6, 6]),
            22 => (&[4, 4, 4, 4, 5], &[3, 6, 6, 6]),
            24 => (&[4, 4, 5, 5, 5], &[5, 6, 6, 6]),
            _ => (&[4, 5, 5, 5, 5], &[6, 6, 6, 6]),
        };
        if strength == Strength::Small { small } else { large }
    }

    /// The inverse of `to_string`.
    pub fn parse(name: &str) -> Option<Self> {
        let (shape, blank) = name.split_once("-blank")?;
        let (rows, cols) = shape.split_once('x')?;
        let shape = Shape::new(rows.parse().ok()?, cols.parse().ok()?).ok()?;
        let goal_blank = blank.parse().ok().filter(|&cell| cell < shape.cells())?;
        Self::new(shape, goal_blank).filter(|key| key.to_string() == name)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-blank{}", self.shape, self.goal_blank)
    }
}
