//! The first step: decides which mark of a reply holds its answer.
//!
//! The last mark counts. A later mark is passed over only if it is plainly no attempt at an answer: a
//! heading, a picture, or a comment such as "The answer is optimal".

use super::answer::{Answer, Flaw, Form, Step, Unreadable};
use super::boards;
use super::context::{Context, Extent};
use super::keywords::{before, head, is_among, tail, words};
use super::marks::{Kind, Mark, Marks};
use super::words::is_prose;
use super::{passage, retraction};
use crate::puzzle::quoted;

/// A reply that mentions more different answers than this has none.
const MAX_RIVALS: usize = 4;
/// Nor has one whose last labels, more than this many, are all followed by prose. Only a model that is caught in
/// a loop writes that, and each label costs a pass of the grammar.
const MAX_COMMENTS: usize = 1000;

/// Reads the answer after the caller's own marker.
pub fn after_marker(text: &str, marker: &str, context: Context<'_>) -> Result<Answer, Unreadable> {
    let found = memchr::memmem::rfind(text.as_bytes(), marker.as_bytes());
    let passage = &text[found.map_or(0, |at| at + marker.len())..];
    let answer = match found {
        Some(_) => {
            passage::read(passage, Extent::Labelled, context).map_err(|flaw| explain(flaw, passage, context))
        }
        None => unmarked(text, Unreadable::NoMarker, context),
    }?;
    let mut later = Later::default();
    Marks::new(passage, context).for_each(|mark| later.note_retraction(&mark));
    if closes_with_other(passage, &answer, context) { Err(Unreadable::Several) } else { later.allow(answer) }
}

/// Reads the answer at the last of the built-in marks.
pub fn by_marks(text: &str, context: Context<'_>) -> Result<Answer, Unreadable> {
    let (mut marks, mut later) = (Marks::new(text, context), Later::default());
    // These count only if no earlier mark holds an answer.
    let (mut doubtful, mut fault) = (None, None);
    // After "Answer: see above", only an answer that is set off from the prose can be the one meant.
    let mut needs_enclosure = false;
    let mut comments = 0;
    while let Some(mark) = marks.next() {
        later.note_retraction(&mark);
        if needs_enclosure && matches!(mark.kind, Kind::Label { .. }) {
            continue;
        }
        match judge(&mark, text, context) {
            Finding::Nothing => {}
            Finding::Answer(answer) => {
                // A label's span runs on to the end of the prose after it.
                let from =
                    if matches!(mark.kind, Kind::Label { .. }) { mark.span.start } else { mark.span.end };
                if stands_beside_other(text, &mark, &answer, &mut marks, context) {
                    return Err(Unreadable::Several);
                }
                let answer = later.allow(answer)?;
                let has_other = closes_with_other(&text[from..], &answer, context);
                return if has_other { Err(Unreadable::Several) } else { Ok(answer) };
            }
            Finding::Unreadable(why) => return Err(why),
            Finding::Doubtful(answer) => doubtful = doubtful.or_else(|| Some(later.allow(answer))),
            Finding::Rival(answer) => {
                if mark.kind == Kind::Conditional && doubtful.is_none() {
                    doubtful = Some(later.allow(answer.clone()));
                } else if doubtful
                    .as_ref()
                    .is_some_and(|first| first.as_ref().is_ok_and(|first| first.differs_from(&answer)))
                {
                    doubtful = Some(Err(Unreadable::Several));
                }
                if later.rivals.len() == MAX_RIVALS {
                    return Err(Unreadable::Several);
                } else if !later.rivals.contains(&answer) {
                    later.rivals.push(answer);
                }
            }
            Finding::Comment(flaw) if comments == MAX_COMMENTS => {
                return Err(explain(flaw, &mark.passage, context));
            }
            Finding::Comment(flaw) => {
                comments += 1;
                needs_enclosure |= mark.kind == Kind::Label { says_answer: true, has_colon: true };
                fault = fault.or_else(|| Some(Err(explain(flaw, &mark.passage, context))));
            }
        }
    }
    doubtful.or(fault).unwrap_or_else(|| later.allow(unmarked(text, Unreadable::Unmarked, context)?))
}

/// On a board with labels, capital letters may be tiles.
fn closes_with_other(text: &str, answer: &Answer, context: Context<'_>) -> bool {
    !context.start.is_labelled() && retraction::closes_with_other_moves(text, answer)
}

/// What one mark turns out to hold.
enum Finding {
    Answer(Answer),
    /// It reads as an answer, but may as well be a remark on an earlier one: "The answer is right", "Moves: 3".
    Doubtful(Answer),
    /// An answer that is only mentioned. An earlier answer that differs from it does not count.
    Rival(Answer),
    /// Prose that leaves an earlier answer standing.
    Comment(Flaw),
    Unreadable(Unreadable),
    Nothing,
}

fn judge(mark: &Mark<'_>, text: &str, context: Context<'_>) -> Finding {
    let passage = &*mark.passage;
    let extent = match mark.kind {
        Kind::Retraction { .. } => return Finding::Nothing,
        Kind::CutOff => return Finding::Unreadable(Unreadable::CutOff),
        Kind::Fence if boards::is_picture(passage, context) => return Finding::Nothing,
        Kind::Hashes if is_heading(passage) => return Finding::Nothing,
        Kind::Fence | Kind::Hashes => Extent::Whole,
        Kind::Enclosure | Kind::Key { .. } => Extent::Enclosed,
        Kind::Label { .. } | Kind::Conditional | Kind::Mention => Extent::Labelled,
    };
    let is_impossible = || passage.starts_with(" impossible") || passage.starts_with(" not possible");
    match (passage::read(passage, extent, context), mark.kind) {
        // "A shorter solution is impossible" and "A 2-move solution is impossible" refuse nothing.
        (Ok(Answer::Refusal), Kind::Mention) if is_impossible() => Finding::Nothing,
        (Ok(Answer::Refusal), Kind::Label { .. })
            if is_impossible() && text[..mark.span.start].ends_with('-') =>
        {
            Finding::Nothing
        }
        (Ok(answer), Kind::Conditional | Kind::Mention) if !is_doubtful(&answer, mark) => {
            Finding::Rival(answer)
        }
        (Ok(_) | Err(Flaw::Prose | Flaw::Empty | Flaw::Broken), Kind::Conditional | Kind::Mention) => {
            Finding::Nothing
        }
        (Ok(answer), _) if is_doubtful(&answer, mark) => Finding::Doubtful(answer),
        (Ok(answer), _) => Finding::Answer(answer),
        // A fence of numbers and words is usually a diagram.
        (Err(Flaw::Broken), Kind::Fence | Kind::Hashes) if passage.contains(|c: char| c.is_ascii_digit()) => {
            Finding::Nothing
        }
        (Err(Flaw::Prose | Flaw::Empty | Flaw::Coordinates), Kind::Fence | Kind::Hashes) => Finding::Nothing,
        (Err(Flaw::Empty), Kind::Label { .. }) if mark.span.end == text.len() => {
            Finding::Unreadable(Unreadable::Empty)
        }
        (
            Err(flaw @ (Flaw::Prose | Flaw::Empty)),
            Kind::Label { says_answer, .. } | Kind::Key { says_answer },
        ) if passage::is_comment(passage, says_answer, context) => Finding::Comment(flaw),
        (Err(flaw), _) => Finding::Unreadable(explain(flaw, passage, context)),
    }
}

/// Whether the text after `####` is a heading, such as "2. Right" or "Move right".
fn is_heading(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '*']);
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    after_number.len() < text.len() && (after_number.starts_with(". ") || after_number.starts_with(") "))
        || words(text).next().is_some_and(|word| is_among(word, &["step", "move", "slide", "swap", "tile"]))
        || text.starts_with('第')
}

fn is_doubtful(answer: &Answer, mark: &Mark<'_>) -> bool {
    let Answer::Steps(steps) = answer else { return false };
    match (mark.kind, &steps.list[..]) {
        (
            Kind::Enclosure
            | Kind::Key { says_answer: true }
            | Kind::Label { says_answer: true, has_colon: true },
            _,
        ) => false,
        // A picture of the start and the goal reads as a leap.
        (_, [] | [Step::Leap]) => true,
        (Kind::Fence | Kind::Hashes, _) => false,
        (
            Kind::Label { says_answer: false, .. } | Kind::Key { .. },
            [Step::Tile { heading: None, .. } | Step::Action(_)],
        ) => true,
        (_, [_]) => mark.passage.trim_start().starts_with("right"),
        _ => false,
    }
}

/// What the reply says after the mark that is being judged.
#[derive(Default)]
struct Later {
    /// The first words that take any answer back, and the first that take back any but a refusal.
    retraction: Option<String>,
    refusal: Option<String>,
    rivals: Vec<Answer>,
}

impl Later {
    fn note_retraction(&mut self, mark: &Mark<'_>) {
        if let Kind::Retraction { spares_refusal } = mark.kind {
            let words = if spares_refusal { &mut self.refusal } else { &mut self.retraction };
            *words = Some(mark.passage.to_string());
        }
    }

    /// The answer, unless it is taken back or has a rival.
    fn allow(&self, answer: Answer) -> Result<Answer, Unreadable> {
        let refusal = self.refusal.as_ref().filter(|_| answer != Answer::Refusal);
        if self.rivals.iter().any(|rival| rival.differs_from(&answer)) {
            Err(Unreadable::Several)
        } else if let Some(words) = self.retraction.as_ref().or(refusal) {
            Err(Unreadable::TakenBack(quoted(words.trim_end())))
        } else {
            Ok(answer)
        }
    }
}

/// Whether the mark is one of two choices, as in `\boxed{DRU} \boxed{RDR}` and `\boxed{RDR} or DRU`.
fn stands_beside_other(
    text: &str,
    mark: &Mark<'_>,
    answer: &Answer,
    earlier: &mut Marks<'_>,
    context: Context<'_>,
) -> bool {
    let is_closed = matches!(mark.kind, Kind::Enclosure | Kind::Key { .. });
    if (is_closed || mark.kind == Kind::Fence)
        && passage::opens_with_choice(&text[mark.span.end..], answer, context)
    {
        return true;
    }
    // Searching for the mark before this one takes time, so look at the words between them first.
    let lead = tail(&text[..mark.span.start], 64);
    let (rest, says_or) = without_joiners(lead);
    let may_follow_enclosure = is_closed && lead[rest.len()..].contains(['}', '>', ']']);
    if !says_or && !may_follow_enclosure {
        return false;
    }
    let joiners_from = mark.span.start - (lead.len() - rest.len());
    let mut earlier = earlier.filter(|other| other.span.start < mark.span.start);
    earlier.find_map(|other| {
        let is_adjacent = says_or
            || other.span.end > joiners_from && matches!(other.kind, Kind::Enclosure | Kind::Key { .. });
        match judge(&other, text, context) {
            Finding::Answer(other) => Some(is_adjacent && other.differs_from(answer)),
            Finding::Unreadable(why) => Some(is_adjacent && why == Unreadable::Several),
            _ => None,
        }
    }) == Some(true)
}

/// The text without the punctuation, markup and words such as "and" at its end, and whether those say "or".
fn without_joiners(mut text: &str) -> (&str, bool) {
    let mut says_or = false;
    loop {
        text = text.trim_end_matches(|symbol: char| !symbol.is_alphanumeric());
        let without = |word: &&str| {
            before(text, word)
                .filter(|rest| !word.is_ascii() || !rest.ends_with(|c: char| c.is_ascii_alphabetic()))
        };
        if let Some(rest) = ["or", "alternatively", "或", "或者"].iter().find_map(without) {
            (text, says_or) = (rest, true);
        } else if let Some(rest) = ["and", "和", "text", "quad", "qquad"].iter().find_map(without) {
            text = rest;
        } else {
            return (text, says_or);
        }
    }
}

/// Without a mark, all of the text must be the answer. Otherwise "No idea. Really" would be two moves.
fn unmarked(text: &str, fault: Unreadable, context: Context<'_>) -> Result<Answer, Unreadable> {
    // Long prose is told by its first words, at no cost for the rest.
    let opening = head(text.trim_start(), 64);
    if text.len() > 256
        && !context.start.is_labelled()
        && !opening.contains(['\n', '('])
        && words(opening).any(is_prose)
    {
        return Err(fault);
    }
    let fits_other_form = || {
        context.form != Form::Auto
            && passage::read(text, Extent::Whole, Context { form: Form::Auto, ..context }).is_ok()
    };
    passage::read(text, Extent::Whole, context).map_err(|flaw| match flaw {
        Flaw::Prose | Flaw::Broken if !fits_other_form() => fault,
        _ => explain(flaw, text, context),
    })
}

fn explain(flaw: Flaw, passage: &str, context: Context<'_>) -> Unreadable {
    match flaw {
        Flaw::Prose | Flaw::Broken => {
            let text = passage.trim_start_matches(|c: char| c.is_whitespace() || c == '*').trim_end();
            Unreadable::NotInForm { text: quoted(text), form: context.form }
        }
        Flaw::Empty => Unreadable::Empty,
        Flaw::Several => Unreadable::Several,
        Flaw::Coordinates => Unreadable::Coordinates,
        Flaw::SeveralBlanks => Unreadable::SeveralBlanks,
        Flaw::TooLong => Unreadable::TooLong,
    }
}
