//! Moves, and the letters that spell them.

/// Where the blank goes.
///
/// The variants are in *tie order*, the order of their letters. Of several shortest solutions, jiugong gives
/// the one that comes first in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Down,
    Left,
    Right,
    Up,
}

impl Move {
    pub const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }
}

/// Whose motion a letter describes: the blank's, or that of the tile it trades places with.
///
/// ```
/// # use jiugong::puzzle::{Direction, Move};
/// assert_eq!(Direction::Blank.spell(&[Move::Up, Move::Left]), "UL");
/// assert_eq!(Direction::Tile.spell(&[Move::Up, Move::Left]), "DR");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Blank,
    Tile,
}

impl Direction {
    const LETTERS: [char; 4] = ['D', 'L', 'R', 'U'];

    fn orient(self, way: Move) -> Move {
        match self {
            Self::Blank => way,
            Self::Tile => way.opposite(),
        }
    }

    pub fn letter(self, way: Move) -> char {
        Self::LETTERS[self.orient(way) as usize]
    }

    pub fn spell(self, moves: &[Move]) -> String {
        let letters = moves.iter().map(|&way| self.letter(way) as u8).collect();
        String::from_utf8(letters).expect("the letters are ASCII")
    }

    /// The move that a letter of either case names.
    pub fn read(self, letter: char) -> Option<Move> {
        let index = Self::LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter))?;
        Some(self.orient(Move::ALL[index]))
    }
}

/// A set of the four moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveSet(u8);

impl MoveSet {
    pub fn insert(&mut self, way: Move) {
        self.0 |= 1 << way as u8;
    }

    pub fn contains(self, way: Move) -> bool {
        self.0 >> way as u8 & 1 == 1
    }

    /// The letters of the moves, sorted.
    pub fn spell(self, direction: Direction) -> String {
        let member = |letter: &char| direction.read(*letter).is_some_and(|way| self.contains(way));
        Direction::LETTERS.into_iter().filter(member).collect()
    }
}

impl FromIterator<Move> for MoveSet {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut set = Self::default();
        moves.into_iter().for_each(|way| set.insert(way));
        set
    }
}
