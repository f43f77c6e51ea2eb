//! The quick way to read the contest's own spelling: nine characters, one a cell.

/// The cells that nine bytes of text spell, with 0 for the blank. They are not yet checked as a board.
#[inline]
pub fn nine_cells(text: &[u8]) -> Option<[u8; 9]> {
    const OTHER: u8 = 0x80;
    static CELL_OF: [u8; 256] = {
        let mut table = [OTHER; 256];
        let mut tile = 1;
        while tile <= 8 {
            table[(b'0' + tile) as usize] = tile;
            tile += 1;
        }
        let mut blanks: &[u8] = b"09._-*xX";
        while let [blank, rest @ ..] = blanks {
            table[*blank as usize] = 0;
            blanks = rest;
        }
        table
    };
    let text: &[u8; 9] = text.try_into().ok()?;
    let cells: [u8; 9] = std::array::from_fn(|cell| CELL_OF[usize::from(text[cell])]);
    (cells.iter().fold(0, |all, cell| all | cell) & OTHER == 0).then_some(cells)
}
