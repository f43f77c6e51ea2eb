//! The alphabet of `tiles="any"`: every word is a label, apart from the blank's mark, `#` and `?`.

use unicode_segmentation::UnicodeSegmentation;

use super::grid::{Alphabet, Outline, Token};
use super::written::{Written, WrittenLabels};
use crate::puzzle::{Fault, Label, Mark, Marks};

/// Beyond this, two different labels may have become the same 32-bit float.
const MAX_FLOAT_LABEL: f64 = 1e7;

/// The cells of a labelled board so far.
#[derive(Default)]
pub(super) struct Labels {
    marks: Marks,
    has_zero_for_blank: bool,
    /// The place of a cell that was left empty, and the fault to report if it cannot be the blank.
    empty: Option<(usize, Box<Fault>)>,
}

/// Reads cells as labels. Unless the rules name a mark, the blank is a dot in text and 0 among numbers.
/// On a board that shows no blank, one empty cell is the blank.
#[derive(Clone, Copy)]
pub(super) struct Labelled<'a> {
    blank: Option<&'a Label>,
}

impl<'a> Labelled<'a> {
    pub fn new(blank: Option<&'a Label>) -> Self {
        Self { blank }
    }

    /// The label of any token that is not empty.
    fn label(token: Token<'_>) -> Result<Label, Fault> {
        let refuse = |text: &str, reason| Err(Fault::NotALabel { text: text.into(), reason });
        match token {
            Token::Word(" ") => Label::new(" "),
            Token::Word(word) => Label::new(word.trim()),
            Token::Whole(number) => Ok(Label::number(number)),
            Token::Float(number) if number.fract() == 0.0 && number.abs() < MAX_FLOAT_LABEL => {
                Ok(Label::number(number as i64))
            }
            Token::Float(number) => refuse(&format!("{number:?}"), "give it as text"),
            Token::Huge => refuse("a huge number", "give it as text"),
            Token::Missing => refuse("a missing value", "write the blank's mark in its place"),
            Token::Other(name) => {
                refuse(&format!("a value of type {name}"), "labels are text or whole numbers")
            }
        }
    }

    #[inline(always)]
    fn mark_of(&self, label: Label) -> Mark {
        Mark::of(label, self.blank.unwrap_or(&Label::DOT))
    }

    /// The mark of any token. It notes in `cells` a 0 that it takes for the blank, and an empty cell.
    fn mark(&self, cells: &mut Labels, token: Token<'_>) -> Result<Mark, Fault> {
        let is_empty = match token {
            Token::Word(word) => word.trim().is_empty(),
            _ => matches!(token, Token::Missing),
        };
        match Self::label(token) {
            Ok(label) if label == Label::ZERO && self.blank.is_none() && !matches!(token, Token::Word(_)) => {
                cells.has_zero_for_blank = true;
                Ok(Mark::Blank)
            }
            Ok(label) => Ok(self.mark_of(label)),
            Err(fault) if is_empty && cells.empty.is_none() => {
                cells.empty = Some((cells.marks.len(), Box::new(fault)));
                // A wall holds the place until `board` has seen whether another cell is the blank.
                Ok(Mark::Wall)
            }
            Err(fault) => Err(fault),
        }
    }

    /// Whether it has a blank, a `?`, or a 0 that the start of its pair may show to be the blank.
    #[inline]
    fn may_have_blank(&self, labels: &WrittenLabels) -> bool {
        labels.has_blank() || (self.blank.is_none() && labels.marks.contains(&Mark::Tile(Label::ZERO)))
    }

    /// Whether one of the words is a whole cell that the blank may be on.
    fn shows_blank(&self, words: &[&str]) -> bool {
        let blank = Mark::Blank.text(self.blank);
        let is_blank = |word| [blank, "?", ""].contains(&word) || (word == "0" && self.blank.is_none());
        words.iter().any(|word| *word == blank || is_blank(word.trim()))
    }
}

fn are_characters(words: &[&str]) -> bool {
    words.iter().all(|word| word.trim().graphemes(true).nth(1).is_none())
}

impl Alphabet for Labelled<'_> {
    const IS_NUMBERED: bool = false;

    type Cells = Labels;

    #[inline]
    fn blank(&self) -> Option<&str> {
        self.blank.map(Label::as_str)
    }

    #[inline(always)]
    fn push(&self, cells: &mut Labels, token: Token<'_>) -> Result<(), Fault> {
        let mark = match token {
            // The two commonest cells need none of the checks.
            Token::Word(word) if word.len() == 1 && word.as_bytes()[0].is_ascii_graphic() => {
                self.mark_of(Label::ascii(word.as_bytes()[0]))
            }
            Token::Whole(number @ 1..) => self.mark_of(Label::number(number)),
            _ => self.mark(cells, token)?,
        };
        cells.marks.push(mark);
        Ok(())
    }

    #[inline]
    fn board(&self, cells: &mut Labels, outline: Outline) -> Result<Written, Fault> {
        let mut labels = Box::new(WrittenLabels {
            marks: std::mem::take(&mut cells.marks),
            shape: outline.shape,
            may_be_flat: outline.may_be_flat,
            has_zero_for_blank: cells.has_zero_for_blank,
        });
        let is_number_or_wall = |mark: &Mark| match mark {
            Mark::Tile(label) => label.is_number(),
            _ => *mark == Mark::Wall,
        };
        let has_zero =
            self.blank.is_none() && !outline.is_packed && labels.marks.contains(&Mark::Tile(Label::ZERO));
        if has_zero && labels.marks.iter().all(is_number_or_wall) {
            labels.take_zero_for_blank();
        }
        if let Some((place, fault)) = cells.empty.take() {
            if self.may_have_blank(&labels) {
                return Err(*fault);
            }
            labels.marks[place] = Mark::Blank;
        }
        Ok(Written::Labelled(labels))
    }

    #[inline]
    fn is_plausible(&self, board: &Written) -> bool {
        matches!(board, Written::Labelled(labels) if self.may_have_blank(labels))
    }

    fn are_cells(&self, strings: &[&str]) -> bool {
        self.shows_blank(strings) || are_characters(strings)
    }

    /// They are if one is the blank, and they would be ragged or have no blank as packed rows.
    fn is_column(&self, rows: &[&str]) -> bool {
        let are_numbers = || self.blank.is_none() && rows.iter().all(|row| row.trim().parse::<i64>().is_ok());
        self.shows_blank(rows) && (!are_characters(rows) || are_numbers())
    }
}
