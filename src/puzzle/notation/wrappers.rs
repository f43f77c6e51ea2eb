//! Finds the answer that a language model marked out within its reply.

use std::ops::Range;

/// What stands in the last `\boxed{…}`, `<answer>…</answer>` or code fence; with none, the whole text.
/// Where wrappers nest, the inner one opens last, so it is the one found.
pub(super) fn unwrapped(text: &str) -> &str {
    if !text.contains(['\\', '<', '`']) {
        return text;
    }
    let last =
        [boxed(text), tagged(text), fenced(text)].into_iter().flatten().max_by_key(|inside| inside.start);
    last.map_or(text, |inside| &text[inside])
}

fn boxed(text: &str) -> Option<Range<usize>> {
    const OPENER: &str = "\\boxed{";
    let start = text.rfind(OPENER)? + OPENER.len();
    let mut depth = 1usize;
    let closes = |byte: u8| {
        depth = depth + usize::from(byte == b'{') - usize::from(byte == b'}');
        depth == 0
    };
    Some(start..start + text[start..].bytes().position(closes)?)
}

fn tagged(text: &str) -> Option<Range<usize>> {
    const OPENER: &[u8] = b"<answer>";
    let last = |tag: &[u8], end: usize| {
        text.as_bytes()[..end].windows(tag.len()).rposition(|at| at.eq_ignore_ascii_case(tag))
    };
    let end = last(b"</answer>", text.len())?;
    Some(last(OPENER, end)? + OPENER.len()..end)
}

fn fenced(text: &str) -> Option<Range<usize>> {
    const FENCE: &str = "```";
    let fences: Vec<usize> = text.match_indices(FENCE).map(|(at, _)| at).collect();
    let &[open, close] = fences.as_chunks().0.last()?;
    let start = open + FENCE.len();
    // A word on the fence's own line names a language, unless it is made of moves.
    let language = text[start..close].split_once('\n').map(|(first, _)| first).filter(|first| {
        let word = first.trim();
        word.chars().all(|c| c.is_ascii_lowercase())
            && !word.chars().all(|c| "udlr".contains(c))
            && !["up", "down", "left", "right", "unsolvable", "impossible"].contains(&word)
    });
    Some(start + language.map_or(0, str::len)..close)
}
