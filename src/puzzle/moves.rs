//! Moves, and the letters that spell them.

/// Where the blank goes. The variants are in tie order, which is that of their letters.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Blank,
    Tile,
}

impl Direction {
    const LETTERS: [char; 4] = ['D', 'L', 'R', 'U'];

    fn orient(self, step: Move) -> Move {
        match self {
            Self::Blank => step,
            Self::Tile => step.opposite(),
        }
    }

    pub fn letter(self, step: Move) -> char {
        Self::LETTERS[self.orient(step) as usize]
    }

    pub fn spell(self, moves: &[Move]) -> String {
        moves.iter().map(|&step| self.letter(step)).collect()
    }

    /// The move that a letter of either case names.
    pub fn read(self, letter: char) -> Option<Move> {
        let index = Self::LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter))?;
        Some(self.orient(Move::ALL[index]))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveSet(u8);

impl MoveSet {
    pub fn insert(&mut self, step: Move) {
        self.0 |= 1 << step as u8;
    }

    pub fn contains(self, step: Move) -> bool {
        self.0 >> step as u8 & 1 == 1
    }

    /// The letters of the moves, sorted.
    pub fn spell(self, direction: Direction) -> String {
        let member = |letter: &char| direction.read(*letter).is_some_and(|step| self.contains(step));
        Direction::LETTERS.into_iter().filter(member).collect()
    }
}

impl FromIterator<Move> for MoveSet {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut set = Self::default();
        moves.into_iter().for_each(|step| set.insert(step));
        set
    }
}
