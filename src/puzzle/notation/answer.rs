//! Reads an answer: moves, numbers or a refusal.
//!
//! All of the text must be the answer. Prose is never searched, or "No idea. Really" would be two moves.

use super::{plain, wrappers};
use crate::puzzle::{Direction, Move};

const MAX_ANSWER_MOVES: usize = 1_000_000;
const MAX_ANSWER_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Named directions, read as the blank's.
    Letters(Vec<Move>),
    /// Tiles, or indices of actions.
    Numbers(Vec<u16>),
    Refusal,
    Unreadable,
}

#[rustfmt::skip]
const NAMES: [(Move, &[&str]); 4] = [
    (Move::Down, &["down", "\\downarrow", "↓", "⬇", "向下", "下"]),
    (Move::Left, &["left", "\\leftarrow", "←", "⬅", "向左", "左"]),
    (Move::Right, &["right", "\\rightarrow", "→", "➡", "向右", "右"]),
    (Move::Up, &["up", "\\uparrow", "↑", "⬆", "向上", "上"]),
];
/// Markup and joiners that mean nothing, the longer of two that start alike first.
#[rustfmt::skip]
const NOISE: [&str; 15] = [
    "\\texttt", "\\textbf", "\\text", "\\mathrm", "\\mathtt", "\\mathbf", "\\quad", "\\to", "\\,", "\\;", "\\ ", "->", "=>",
    "np.int64", "np.str_",
];
#[rustfmt::skip]
const REFUSALS: [&str; 21] = [
    "unsolvable", "unsolveable", "insoluble", "not solvable", "impossible", "not possible", "impossible to solve", "infeasible",
    "unreachable", "no solution", "no solutions", "no solution exists", "no solution found", "no solution possible",
    "no path", "cannot be solved", "can t be solved",
    "无解", "不可解", "无法求解", "没有解",
];
#[rustfmt::skip]
const REFUSAL_LEADS: [&str; 16] = [
    "the", "this", "that", "it", "there", "puzzle", "board", "position", "state", "configuration", "goal", "given", "is", "s",
    "has", "are",
];

impl Answer {
    /// With `digits_are_actions`, a lone run of digits such as `0312` is an action a digit.
    pub fn from_text(text: &str, digits_are_actions: bool) -> Self {
        if text.len() <= MAX_ANSWER_MOVES
            && let Some(moves) = bare_letters(text)
        {
            return Self::Letters(moves);
        }
        if text.len() > MAX_ANSWER_BYTES {
            return Self::Unreadable;
        }
        let text = plain(text);
        let text = wrappers::unwrapped(&text).to_ascii_lowercase();
        let text =
            text.strip_prefix("array(").and_then(|list| Some(&list[..=list.rfind(']')?])).unwrap_or(&text);
        let text = NOISE.iter().fold(text.to_owned(), |text, noise| {
            if text.contains(noise) { text.replace(noise, " ") } else { text }
        });
        let tokens = text
            .split(is_separator)
            .map(|token| token.trim_end_matches(['.', '!']))
            .filter(|token| !token.is_empty());
        let tokens: Vec<&str> = tokens.take(MAX_ANSWER_MOVES + 1).collect();
        if tokens.len() > MAX_ANSWER_MOVES {
            Self::Unreadable
        } else if is_refusal(&tokens) {
            Self::Refusal
        } else if tokens.first().is_some_and(|token| token.starts_with(|c: char| c.is_ascii_digit())) {
            // In a list, `[10]` is one number.
            numbers(&tokens, digits_are_actions && !text.contains('['))
                .map_or(Self::Unreadable, Self::Numbers)
        } else if tokens.is_empty() && text.contains(['.', '!']) {
            Self::Unreadable
        } else {
            letters(&tokens).map_or(Self::Unreadable, Self::Letters)
        }
    }
}

/// The usual answer, read without a branch on each letter.
fn bare_letters(text: &str) -> Option<Vec<Move>> {
    static MOVE_OF: [Option<Move>; 256] = {
        let (mut table, mut index) = ([None; 256], 0);
        while index < 8 {
            table[b"DLRUdlru"[index] as usize] = Some(Move::ALL[index % 4]);
            index += 1;
        }
        table
    };
    let moves = text.bytes().map(|letter| MOVE_OF[usize::from(letter)]);
    moves.clone().all(|step| step.is_some()).then(|| moves.map(|step| step.unwrap_or(Move::Down)).collect())
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|/[](){}'\"`*$\u{fe0f}".contains(symbol)
}

fn is_refusal(tokens: &[&str]) -> bool {
    const LONGEST: usize = 10;
    if tokens.len() > LONGEST {
        return false;
    }
    let words = tokens
        .iter()
        .flat_map(|token| token.split(['_', '-']))
        .skip_while(|word| REFUSAL_LEADS.contains(word));
    matches!(tokens, ["-1" | "-1.0"]) || REFUSALS.contains(&words.collect::<Vec<_>>().join(" ").as_str())
}

fn numbers(tokens: &[&str], digits_are_actions: bool) -> Option<Vec<u16>> {
    let whole = |token: &str| {
        let digits = token.strip_suffix(".0").unwrap_or(token);
        (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| digits.parse().unwrap_or(u16::MAX))
    };
    match tokens {
        [run] if digits_are_actions && run.bytes().all(|byte| byte.is_ascii_digit()) => (run.len()
            <= MAX_ANSWER_MOVES)
            .then(|| run.bytes().map(|digit| u16::from(digit - b'0')).collect()),
        _ => tokens.iter().filter(|&&token| token != "→").map(|token| whole(token)).collect(),
    }
}

fn letters(tokens: &[&str]) -> Option<Vec<Move>> {
    // In "U → L" the arrow joins two moves; only among other arrows is it a move itself.
    let is_joiner = |name: &str| matches!(name, "→" | "\\rightarrow");
    let is_arrow = |name: &str| name.starts_with(['\\', '←', '↑', '→', '↓', '⬅', '⬆', '➡', '⬇']);
    let mut named = Vec::new();
    for token in tokens {
        let mut rest = *token;
        while !rest.is_empty() && named.len() <= MAX_ANSWER_MOVES {
            let (step, name) = first_move(rest)?;
            rest = &rest[name.len()..];
            let (digits, after) =
                rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
            let repeats =
                if digits.is_empty() { 1 } else { digits.parse().ok().filter(|&repeats| repeats > 0)? };
            named.push((step, repeats, name));
            rest = after.strip_prefix('-').unwrap_or(after);
        }
    }
    let arrows_join = named.iter().any(|&(.., name)| !is_arrow(name));
    let mut moves = Vec::new();
    for (index, &(step, repeats, name)) in named.iter().enumerate() {
        if arrows_join && is_joiner(name) {
            let is_word = |at: Option<&(Move, usize, &str)>| at.is_some_and(|&(.., name)| !is_arrow(name));
            (repeats == 1 && is_word(named.get(index.wrapping_sub(1))) && is_word(named.get(index + 1)))
                .then_some(())?;
        } else if repeats > MAX_ANSWER_MOVES - moves.len() {
            return None;
        } else {
            moves.resize(moves.len() + repeats, step);
        }
    }
    (named.len() <= MAX_ANSWER_MOVES).then_some(moves)
}

/// The move that `text` starts with, and its spelling there.
fn first_move(text: &str) -> Option<(Move, &str)> {
    let word = NAMES
        .iter()
        .find_map(|(step, names)| Some((*step, *names.iter().find(|name| text.starts_with(**name))?)));
    word.or_else(|| Some((Direction::Blank.read(text.chars().next()?)?, &text[..1])))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(30_000))]

        #[test]
        fn any_text_is_read_within_the_limits(
            text in r#"\PC{0,12}|([udlrUR0-9 ,.\n{}\[\]→上-]|up|left|\\boxed\{|\\text\{|</?answer>|```|array\(){0,14}"#,
            actions: bool,
        ) {
            match Answer::from_text(&text, actions) {
                Answer::Letters(moves) => prop_assert!(moves.len() <= MAX_ANSWER_MOVES),
                Answer::Numbers(numbers) => prop_assert!(!numbers.is_empty() && numbers.len() <= text.len()),
                Answer::Refusal | Answer::Unreadable => prop_assert!(!text.is_empty()),
            }
        }
    }
}
