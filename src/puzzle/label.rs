//! What a cell of a labelled board holds, and the plain form of text in which labels are compared.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Fault, quoted};

const MAX_LABEL_CHARACTERS: usize = 100;

/// The text with full-width forms, typographic punctuation and box drawing replaced by ASCII.
#[inline]
pub fn plain(text: &str) -> Cow<'_, str> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    if text.is_ascii() {
        return text.into();
    }
    let ascii = |symbol: char| match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - FULL_WIDTH_OFFSET),
        '。' => Some('.'),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '−' | '–' => Some('-'),
        '│' | '┃' | '║' => Some('|'),
        '\u{2500}'..='\u{257f}' => Some('+'),
        '“' | '”' | '‘' | '’' => Some('"'),
        '\u{feff}' | '\u{200b}' => None,
        _ if symbol.is_whitespace() && !symbol.is_ascii() => Some(' '),
        _ => Some(symbol),
    };
    text.chars().filter_map(ascii).collect::<String>().into()
}

/// The text on a tile. The number 7 and the text "7" are the same label.
///
/// ```
/// # use jiugong::puzzle::Label;
/// assert_eq!(Label::new("７"), Ok(Label::number(7)));
/// assert!(Label::new("").is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Label(Text);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
// A wide tag aligns the bytes of a short label. Unaligned, they are copied in pieces, three times as slowly.
#[repr(u64)]
enum Text {
    /// Up to 8 bytes, padded with zeros. These need no allocation, and compare as one integer.
    Short([u8; 8]),
    Long(Arc<String>),
}

impl Label {
    pub const DOT: Self = Self::ascii(b'.');
    pub const ZERO: Self = Self::ascii(b'0');
    pub const WALL: Self = Self::ascii(b'#');
    pub const ANYTHING: Self = Self::ascii(b'?');

    /// The label of one printable ASCII character.
    pub(crate) const fn ascii(symbol: u8) -> Self {
        Self(Text::Short([symbol, 0, 0, 0, 0, 0, 0, 0]))
    }

    /// Checks the text, and makes it [`plain`].
    pub fn new(text: &str) -> Result<Self, Fault> {
        let bad = |reason| Err(Fault::NotALabel { text: quoted(text), reason });
        if text.chars().nth(MAX_LABEL_CHARACTERS).is_some() {
            return bad("it has more than 100 characters");
        }
        let text = plain(text);
        if text.is_empty() {
            return bad("it is empty");
        }
        if text.contains(|symbol: char| symbol.is_control() || matches!(symbol, '\u{fffd}'..='\u{ffff}')) {
            return bad("it has a control character, or one that was not decoded");
        }
        let mut bytes = [0; 8];
        Ok(Self(match bytes.get_mut(..text.len()) {
            Some(used) => {
                used.copy_from_slice(text.as_bytes());
                Text::Short(bytes)
            }
            None => Text::Long(Arc::new(text.into_owned())),
        }))
    }

    #[inline]
    pub fn number(number: i64) -> Self {
        match number {
            0..=9 => Self::ascii(b'0' + number as u8),
            10..=99 => {
                let [tens, units] = [number / 10, number % 10].map(|digit| b'0' + digit as u8);
                Self(Text::Short([tens, units, 0, 0, 0, 0, 0, 0]))
            }
            _ => Self::new(&number.to_string()).expect("digits are a label"),
        }
    }

    /// The number from 1 up that this is the label of.
    #[inline]
    pub fn tile_number(&self) -> Option<usize> {
        let digit = |byte: u8| usize::from(byte - b'0');
        match self.0 {
            Text::Short([a @ b'1'..=b'9', 0, ..]) => Some(digit(a)),
            Text::Short([a @ b'1'..=b'9', b @ b'0'..=b'9', 0, ..]) => Some(digit(a) * 10 + digit(b)),
            Text::Short([a @ b'1'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', 0, ..]) => {
                Some(digit(a) * 100 + digit(b) * 10 + digit(c))
            }
            Text::Short([b'1'..=b'9', ..]) => self.as_str().parse().ok(),
            _ => None,
        }
    }

    pub fn as_str(&self) -> &str {
        match &self.0 {
            Text::Short(bytes) => str::from_utf8(bytes).unwrap_or_default().trim_end_matches('\0'),
            Text::Long(text) => text,
        }
    }

    pub(crate) fn is_number(&self) -> bool {
        self.as_str().parse::<i64>().is_ok()
    }
}

/// What one cell of a labelled board holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Blank,
    Wall,
    /// In a goal: any tile, or a blank.
    Anything,
    Tile(Label),
}

impl Mark {
    /// What a cell with this label holds. The blank is checked first, so its mark may be `#` or `?`.
    #[inline(always)]
    pub fn of(label: Label, blank: &Label) -> Self {
        if label == *blank {
            Self::Blank
        } else if label == Label::WALL {
            Self::Wall
        } else if label == Label::ANYTHING {
            Self::Anything
        } else {
            Self::Tile(label)
        }
    }

    /// A number that only equal marks share. Long labels are numbered by their place in `long`, to which
    /// new ones are added.
    #[inline]
    pub(super) fn key<'a>(&'a self, long: &mut Vec<&'a str>) -> u64 {
        // These keys have a zero low byte, which no short label's key has, since no label is empty.
        let special = |number: usize| (number as u64) << 8;
        match self {
            Self::Tile(Label(Text::Short(bytes))) => u64::from_le_bytes(*bytes),
            Self::Blank => special(0),
            Self::Wall => special(1),
            Self::Anything => special(2),
            Self::Tile(Label(Text::Long(text))) => special(
                3 + long.iter().position(|known| *known == **text).unwrap_or_else(|| {
                    long.push(text);
                    long.len() - 1
                }),
            ),
        }
    }

    /// How the cell is written. `blank` is the blank's mark, if that is not a dot.
    pub fn text<'a>(&'a self, blank: Option<&'a Label>) -> &'a str {
        match self {
            Self::Blank => blank.map_or(".", Label::as_str),
            Self::Wall => "#",
            Self::Anything => "?",
            Self::Tile(label) => label.as_str(),
        }
    }
}
