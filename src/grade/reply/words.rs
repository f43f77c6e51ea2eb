//! The words that the grammar knows. All are in lower case.

use peg::RuleResult;

use crate::puzzle::Move;

#[rustfmt::skip]
const DIRECTIONS: [(Move, &[&str]); 4] = [
    (Move::Down, &["downwards", "downward", "down", "↓", "⬇", "下"]),
    (Move::Left, &["leftwards", "leftward", "left", "←", "⬅", "左"]),
    (Move::Right, &["rightwards", "rightward", "right", "→", "➡", "右"]),
    (Move::Up, &["upwards", "upward", "up", "↑", "⬆", "上"]),
];

/// The move that `text` starts with (`u`, `left2`, `→`, `上`), how often it is made, and the rest.
pub fn first_move(text: &str) -> Option<(Move, usize, &str)> {
    let (step, rest) = match text.as_bytes() {
        [b'd' | b'l' | b'r' | b'u', b'o' | b'e' | b'i' | b'p', ..] | [0x80..=0xff, ..] => {
            DIRECTIONS.iter().find_map(|(step, names)| {
                Some((
                    *step,
                    names
                        .iter()
                        .filter(|name| name.as_bytes()[0] == text.as_bytes()[0])
                        .find_map(|name| text.strip_prefix(name))?,
                ))
            })?
        }
        [b'd', ..] => (Move::Down, &text[1..]),
        [b'l', ..] => (Move::Left, &text[1..]),
        [b'r', ..] => (Move::Right, &text[1..]),
        [b'u', ..] => (Move::Up, &text[1..]),
        _ => return None,
    };
    let (digits, rest) = split_digits(rest);
    let times = if digits.is_empty() { 1 } else { to_number(digits) as usize };
    (times > 0).then_some((step, times, rest))
}

/// Whether the word is nothing but moves, such as `rdr` or `r2d`.
pub fn is_moves(mut word: &str) -> bool {
    if word.bytes().all(|byte| matches!(byte, b'd' | b'l' | b'r' | b'u')) {
        return true;
    }
    while let Some((.., rest)) = first_move(word) {
        word = rest;
    }
    word.is_empty()
}

/// Whether these moves are spelled as letters, and not as words or arrows.
pub fn is_letters(moves: &str) -> bool {
    moves.bytes().all(|byte| matches!(byte, b'd' | b'l' | b'r' | b'u' | b'0'..=b'9'))
}

/// The move that `text` names, if it names just one.
pub fn only_move(text: &str) -> Option<Move> {
    first_move(text).and_then(|(step, times, rest)| (times == 1 && rest.is_empty()).then_some(step))
}

/// The value of digits, or the largest `u32` if they exceed it.
pub fn to_number(digits: &str) -> u32 {
    digits.parse().unwrap_or(u32::MAX)
}

pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

pub fn names_blank(word: &str) -> bool {
    matches!(word, "blank" | "empty" | "space" | "gap" | "hole" | "zero")
}

/// The words of a step besides its direction or tile, as in "slide the tile".
#[rustfmt::skip]
pub fn is_filler(word: &str) -> bool {
    matches!(word,
        "move" | "moves" | "moved" | "slide" | "slides" | "shift" | "push" | "swap" | "go" | "goes"
        | "first" | "number" | "square" | "cell" | "spot" | "the" | "to" | "into" | "with" | "once" | "one"
        | "direction" | "action"
    )
}

/// The words before a refusal, as in "this puzzle is".
#[rustfmt::skip]
pub fn is_subject(word: &str) -> bool {
    matches!(word,
        "the" | "this" | "that" | "it" | "there" | "puzzle" | "board" | "position" | "state"
        | "configuration" | "goal" | "given" | "is" | "s" | "has" | "are"
    )
}

/// The words between a label and its answer, as in "Answer: The puzzle can be solved with".
#[rustfmt::skip]
pub fn leads_in(word: &str) -> bool {
    matches!(word,
        "the" | "a" | "an" | "my" | "this" | "it" | "here" | "s" | "puzzle" | "board" | "can" | "be" | "is"
        | "are" | "solved" | "solve" | "to" | "in" | "with" | "by" | "of" | "using" | "takes" | "requires"
        | "required" | "needs" | "needed" | "shortest" | "optimal" | "minimal" | "minimum" | "fewest"
        | "final" | "correct" | "sequence" | "list" | "move" | "moves" | "moved" | "step" | "steps"
        | "solution" | "path" | "answer" | "as" | "follows" | "following" | "tile" | "tiles" | "slide"
        | "order" | "therefore" | "thus" | "simply" | "start" | "reach" | "goal" | "for" | "number"
        | "length" | "distance" | "exactly" | "total" | "direction" | "state"
    )
}

/// What follows one of these explains the answer, and may name its moves again.
pub fn explains(word: &str) -> bool {
    matches!(word, "which" | "that" | "meaning" | "where" | "because" | "since" | "as" | "due" | "given")
}

/// One of these says that the answer is doubtful, or that more moves belong to it.
#[rustfmt::skip]
pub fn casts_doubt(word: &str) -> bool {
    matches!(word,
        "not" | "t" | "no" | "cannot" | "unable" | "unsure" | "unknown" | "none" | "null" | "too" | "me"
        | "least" | "without" | "again" | "repeat" | "repeated" | "times" | "thrice" | "etc" | "reverse"
        | "reversed" | "else" | "different" | "fails" | "failed"
    )
}

/// Prose under an "Answer:" label with one of these may be a comment on an answer given before.
#[rustfmt::skip]
pub fn approves(word: &str) -> bool {
    matches!(word,
        "solved" | "solves" | "solvable" | "optimal" | "shortest" | "minimal" | "correct" | "valid"
        | "verified" | "confirmed" | "unique" | "above" | "boxed" | "shown" | "given" | "complete" | "done"
        | "found" | "based" | "long" | "written" | "expressed" | "format"
    )
}

/// No answer without a mark has one of these outside parentheses, unless it is a refusal.
pub fn is_prose(word: &str) -> bool {
    matches!(
        word,
        "is" | "are" | "we" | "I" | "Let" | "need" | "has" | "can" | "will" | "in" | "this" | "This" | "We"
    )
}

pub fn is_or(word: &str) -> bool {
    matches!(word, "or" | "either" | "alternatively" | "alternative" | "option" | "vs" | "otherwise")
}

/// A line that starts with one of these may stand between two boards.
#[rustfmt::skip]
pub fn opens_caption(word: &str) -> bool {
    matches!(word,
        "step" | "move" | "after" | "start" | "starting" | "initial" | "state" | "board" | "goal" | "final"
        | "end" | "then" | "next" | "slide" | "swap" | "tile" | "blank" | "result"
    ) || ["第", "步骤", "初始", "目标", "最终", "移动", "空格", "向"].iter().any(|start| word.starts_with(start))
}

/// Chinese words, and the English word that the grammar reads in place of each. Of two that start alike, the longer is first.
#[rustfmt::skip]
const CHINESE: &[(&str, &str)] = &[
    ("把", "move"), ("将", "move"), ("移动", "moved"), ("滑动", "moved"), ("移", "moved"), ("滑", "moved"),
    ("交换", "moved"), ("一格", "once"), ("一步", "once"), ("一次", "once"), ("空格", "blank"),
    ("空位", "blank"), ("空白格", "blank"), ("空白", "blank"), ("数字", "tile"), ("方块", "tile"),
    ("与", "with"), ("和", "and"), ("然后", "then"), ("接着", "then"), ("再", "then"), ("最后", "then"),
    ("首先", "first"), ("先", "first"), ("依次", "first"), ("或者", "or"), ("或", "or"), ("还是", "or"),
    ("第", "step"), ("步骤", "step"), ("步", "steps"), ("次", "times"), ("无解", "unsolvable"),
    ("不可解", "unsolvable"), ("无法求解", "unsolvable"), ("没有解", "unsolvable"), ("不", "not"),
    ("即可", "which"), ("即", "which"), ("共", "in"), ("总共", "in"), ("因为", "because"), ("该", "this"),
    ("此", "this"), ("这个", "this"), ("题", "puzzle"), ("问题", "puzzle"), ("拼图", "puzzle"),
    ("最少", "minimum"), ("需要", "takes"), ("是", "is"), ("为", "is"), ("初始", "start"), ("目标", "goal"),
];

/// Matches an English word at `at`, or a Chinese one, which it translates.
#[inline]
pub fn word_at(text: &str, at: usize) -> RuleResult<&str> {
    let rest = &text[at..];
    let length = rest.bytes().take_while(u8::is_ascii_lowercase).count();
    if length > 0 {
        return RuleResult::Matched(at + length, &rest[..length]);
    }
    // The third byte tells most characters apart, at less cost than comparing the words.
    let third = rest.as_bytes().get(2).filter(|_| rest.as_bytes()[0] >= 0xe0);
    let known = third.and_then(|third| {
        CHINESE.iter().find(|(word, _)| word.as_bytes()[2] == *third && rest.starts_with(word))
    });
    known.map_or(RuleResult::Failed, |(word, english)| RuleResult::Matched(at + word.len(), english))
}

/// Whether the rest of a fence's first line names a language, and is not the answer.
pub fn is_language(line: &str) -> bool {
    let word = line.trim().to_ascii_lowercase();
    word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+#".contains(&byte))
        && !is_moves(&word)
}
