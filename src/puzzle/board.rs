//! Boards that are known to be well formed.

use super::{Fault, MAX_CELLS, MAX_LARGE_CELLS, Move, Shape, TileArray};

/// The tiles 1 to n-1 and the blank (0), each exactly once. They have no shape yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tiles {
    cells: TileArray,
    has_highest_for_blank: bool,
}

impl Tiles {
    /// Checks the values of a board's cells. Among n cells, 0, -1 and n all mean the blank.
    pub fn new<T: Copy + Into<i64>>(values: &[T]) -> Result<Self, Fault> {
        let cells = values.len();
        match cells {
            0 => Err(Fault::Empty),
            1 => Err(Fault::TooFewCells),
            // One word stays in a register.
            2..=64 => Self::checked(values, &mut [0]),
            65..=MAX_CELLS => Self::checked(values, &mut [0; MAX_CELLS / 64]),
            _ if cells <= MAX_LARGE_CELLS => Self::checked(values, &mut vec![0; cells.div_ceil(64)]),
            _ => Err(Fault::TooManyCells),
        }
    }

    /// `seen` has a zero bit for each cell.
    #[inline(always)]
    fn checked<T: Copy + Into<i64>>(values: &[T], seen: &mut [u64]) -> Result<Self, Fault> {
        let (cells, mut has_highest_for_blank) = (values.len(), false);
        let tile_of = |value: i64| if value == cells as i64 { 0 } else { value.max(0) as usize };
        for &value in values {
            let value: i64 = value.into();
            if !(-1..=cells as i64).contains(&value) {
                return Err(Fault::OutOfRange { tile: value.to_string(), cells });
            }
            has_highest_for_blank |= value == cells as i64;
            seen[tile_of(value) / 64] |= 1 << (tile_of(value) % 64);
        }
        let tiles = TileArray::new(cells, values.iter().map(|&value| tile_of(value.into())));
        if seen.iter().map(|word| word.count_ones() as usize).sum::<usize>() == cells {
            Ok(Self { cells: tiles, has_highest_for_blank })
        } else if has_highest_for_blank && Shape::square(cells + 1).is_some() {
            // The highest number is more likely a tile of a square board that lost a cell.
            Err(Fault::WrongTiles(format!("there are {cells} cells where {} are needed", cells + 1)))
        } else {
            Err(Fault::WrongTiles(describe_repeats(&tiles)))
        }
    }

    #[inline]
    pub fn array(&self) -> &TileArray {
        &self.cells
    }

    /// Whether the blank was written as n, the number of cells.
    pub fn has_highest_for_blank(&self) -> bool {
        self.has_highest_for_blank
    }

    pub fn in_shape(self, shape: Shape) -> Result<Board, Fault> {
        if self.cells.cells() == shape.cells() {
            Ok(Board { shape, tiles: self.cells })
        } else {
            Err(Fault::CellsDoNotFit { cells: self.cells.cells(), shape })
        }
    }
}

/// Names the first repeated tile and the first missing one. Where one is repeated, another must be missing.
fn describe_repeats(tiles: &TileArray) -> String {
    let mut counts = vec![0u32; tiles.cells()];
    tiles.iter().for_each(|tile| counts[tile] += 1);
    let count = |tile: usize| counts[tile];
    let repeated = (0..counts.len()).find(|&tile| count(tile) > 1).unwrap_or_default();
    let missing = (0..counts.len()).find(|&tile| count(tile) == 0).unwrap_or_default();
    let excess = match (repeated, count(repeated)) {
        (0, 2) => "there are two blanks".to_owned(),
        (0, times) => format!("there are {times} blanks"),
        (tile, 2) => format!("tile {tile} appears twice"),
        (tile, times) => format!("tile {tile} appears {times} times"),
    };
    match missing {
        0 => format!("{excess} and there is no blank"),
        tile => format!("{excess} and tile {tile} is missing"),
    }
}

/// [`Tiles`] laid out in a shape.
///
/// ```
/// # use jiugong::puzzle::{Board, IllegalMove, Move, Shape};
/// let shape = Shape::new(2, 2).unwrap();
/// assert!(Board::new(shape, &[1, 1, 3, 0]).is_err());
/// let mut board = Board::new(shape, &[1, 2, 3, 0]).unwrap();
/// assert_eq!(board.play(&[Move::Up, Move::Left]), Ok(vec![2, 1]));
/// assert_eq!(board.tiles(), [0, 1, 3, 2]);
/// assert_eq!(board.play(&[Move::Up]), Err(IllegalMove(0)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    tiles: TileArray,
}

/// The move at this index of a sequence would take the blank off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove(pub usize);

impl Board {
    pub fn new<T: Copy + Into<i64>>(shape: Shape, values: &[T]) -> Result<Self, Fault> {
        Tiles::new(values)?.in_shape(shape)
    }

    /// `tiles` must hold each of 0 to `shape.cells() - 1` once.
    pub(super) fn from_permutation(shape: Shape, tiles: impl Into<TileArray>) -> Self {
        let tiles = tiles.into();
        debug_assert_eq!(tiles.cells(), shape.cells());
        Self { shape, tiles }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The tiles of a small board, row by row, with 0 for the blank.
    #[inline]
    pub fn tiles(&self) -> &[u8] {
        let tiles = self.tiles.as_bytes();
        assert!(
            tiles.len() <= MAX_CELLS,
            "a large board must be refused before its tiles are taken as bytes"
        );
        tiles
    }

    /// The same for a board of any size.
    #[inline]
    pub fn array(&self) -> &TileArray {
        &self.tiles
    }

    /// The board whose cells were listed column by column in this one.
    pub fn read_by_columns(&self) -> Self {
        let shape = self.shape;
        let places = (0..shape.cells()).map(|cell| shape.row_and_col(cell));
        let tiles = places.map(|(row, col)| self.tiles.get(col * shape.rows() + row));
        Self { shape, tiles: TileArray::new(shape.cells(), tiles) }
    }

    /// The board that has each tile on the cell that this one lists for it.
    pub fn read_as_positions(&self) -> Self {
        let mut tiles = vec![0; self.shape.cells()];
        self.tiles.iter().enumerate().for_each(|(tile, cell)| tiles[cell] = tile);
        Self { shape: self.shape, tiles: TileArray::new(tiles.len(), tiles.into_iter()) }
    }

    /// The blank's cell.
    pub fn blank(&self) -> usize {
        self.tiles.first_zero().unwrap_or_default()
    }

    /// Exchanges what two cells hold.
    pub fn swap(&mut self, one: usize, other: usize) {
        self.tiles.swap(one, other);
    }

    /// Makes the moves, and returns the tiles that slid. At an illegal move it stops, keeping those before.
    pub fn play(&mut self, moves: &[Move]) -> Result<Vec<usize>, IllegalMove> {
        let mut blank = self.blank();
        let slide = |(index, &way): (usize, &Move)| {
            let from = self.shape.neighbour(blank, way).ok_or(IllegalMove(index))?;
            let tile = self.tiles.get(from);
            self.tiles.swap(blank, from);
            blank = from;
            Ok(tile)
        };
        moves.iter().enumerate().map(slide).collect()
    }
}
