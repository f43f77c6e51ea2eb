//! Tells whether later text takes an answer back: by a word such as "wrong" or "wait", or by other moves.
//!
//! The same words also explain a right answer, as in "three tiles are in the wrong place". So each word is
//! judged with the clause around it.

use std::ops::Range;

use super::answer::{Answer, Step};
use super::keywords::{head, is_among, tail, words};
use super::labels::is_conditional;
use super::plain;
use super::words::is_moves;
use crate::puzzle::Move;

/// A kind of word that may take an answer back. `marks` lists the words of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// "Scratch that", "try again": it does unless it is offered or denied, as in "if you want me to try again".
    Withdrawal,
    /// "No,", "Oops": it does where it opens a clause.
    Interjection,
    /// "Wait", "Actually": the same, unless a check or praise follows, as in "Wait, let me verify".
    Hesitation,
    /// "Sorry": it does where it opens a clause, unless it is for something else, such as a long reply.
    Apology,
    /// "Wrong", "mistake".
    Fault,
    /// "Fails", "illegal": it does only of a subject such as "that", since other moves are often illegal.
    Failure,
    /// "Not" or "n't": it does before a word such as "correct".
    Negation,
    /// "Unsolvable": it takes back any answer but a refusal.
    Refusal,
}

/// How many bytes are read on either side of a cue.
const REACH: usize = 80;
/// These end a clause, as punctuation does.
const CONJUNCTIONS: [&str; 5] = ["because", "since", "as", "but", "and"];
const NEGATIONS: [&str; 8] = ["no", "not", "t", "never", "nothing", "none", "without", "any"];
const PRONOUNS: [&str; 6] = ["that", "this", "it", "those", "these", "which"];
/// A clause that has one of these before its cue is about the answer.
const OF_THE_ANSWER: [&str; 7] = ["i", "my", "answer", "sequence", "solution", "last", "still"];
/// A clause with one of these is about something other than the answer.
#[rustfmt::skip]
const ELSEWHERE: [&str; 16] = [
    "if", "whether", "other", "otherwise", "fewer", "shorter", "faster", "quicker", "less", "than", "half",
    "some", "only", "until", "larger", "harder",
];
/// The same in Chinese, before the cue: "no", "if" and "within".
const ELSEWHERE_IN_CHINESE: [&str; 6] = ["没", "无", "若", "如果", "如有", "内"];
const NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/// "The parity is wrong" and "in the wrong place" describe the puzzle.
const OF_THE_PUZZLE: [&str; 9] =
    ["parity", "inversions", "place", "places", "position", "positions", "spot", "spots", "row"];
/// "That is not quite right" and "this is not the answer" have these before the word that is denied.
const FILLERS: [&str; 11] =
    ["quite", "really", "actually", "fully", "even", "so", "be", "seem", "look", "the", "a"];
const DENIED: [&str; 8] = ["right", "correct", "work", "working", "it", "answer", "solution", "my"];

/// What the cue at `word` does: None if it is harmless, and `Cue::Refusal` if it spares a refusal.
pub fn judge(text: &str, word: Range<usize>, cue: Cue) -> Option<Cue> {
    let clause = Clause::around(text, word);
    let takes_back = match cue {
        Cue::Withdrawal => !clause.is_offered_or_denied() || clause.names_answer(),
        Cue::Interjection => clause.interjects(),
        Cue::Hesitation => clause.opens() && !clause.checks_or_praises(),
        Cue::Fault => clause.is_asserted() && !clause.blames_something_else(),
        Cue::Refusal => clause.is_asserted() && clause.refuses_this_puzzle(),
        Cue::Failure => {
            let is_of_answer = has(clause.lead(), &PRONOUNS) || has(clause.lead(), &OF_THE_ANSWER);
            return (is_of_answer && clause.is_asserted()).then(|| clause.unless_of_the_board(cue));
        }
        Cue::Apology => return clause.apology(),
        Cue::Negation => return clause.denial(),
    };
    takes_back.then_some(cue)
}

/// The text around a cue.
struct Clause<'a> {
    /// All the text before the cue, and the cue itself.
    earlier: &'a str,
    cue: &'a str,
    /// The clause on either side of the cue.
    before: &'a str,
    after: &'a str,
    /// The rest of the cue's sentence.
    sentence: &'a str,
}

impl<'a> Clause<'a> {
    fn around(text: &'a str, word: Range<usize>) -> Self {
        let ends_clause = |symbol| ",.;:!?()\n—，。；：！？".contains(symbol);
        let (earlier, later) = (&text[..word.start], head(&text[word.end..], REACH));
        Self {
            earlier,
            cue: &text[word],
            before: tail(earlier, REACH).rsplit(ends_clause).next().unwrap_or_default(),
            after: later.split(ends_clause).next().unwrap_or_default(),
            sentence: later.split(['.', '\n', '。']).next().unwrap_or_default(),
        }
    }

    /// The words of the clause before the cue, nearest first.
    fn lead(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        words(self.before).rev().take_while(|word| !is_among(word, &CONJUNCTIONS))
    }

    /// The words of the clause after the cue.
    fn rest(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        words(self.after).take_while(|word| !is_among(word, &CONJUNCTIONS))
    }

    /// Whether the cue opens the clause.
    fn opens(&self) -> bool {
        self.lead().all(|word| is_among(word, &["oh", "ah", "ok", "well", "no", "please"]))
    }

    fn is_elsewhere(&self) -> bool {
        has(self.lead().chain(self.rest()), &ELSEWHERE)
            || ELSEWHERE_IN_CHINESE.iter().any(|word| self.before.contains(word))
    }

    fn is_asserted(&self) -> bool {
        !self.is_elsewhere() && !has(self.lead(), &NEGATIONS)
    }

    fn is_of_the_answer(&self) -> bool {
        has(self.lead().last().into_iter(), &PRONOUNS)
            || has(self.lead(), &OF_THE_ANSWER)
            || has(self.lead().chain(self.rest()), &["moves", "after"])
    }

    /// "Three tiles were wrong", "the start is not solved".
    fn is_of_the_start(&self) -> bool {
        let is_of_past_tiles = has(self.lead(), &["tile", "tiles"]) && has(self.lead(), &["was", "were"]);
        (is_of_past_tiles || has(self.lead(), &["start", "initially"])) && !self.is_of_the_answer()
    }

    /// "If you want me to try again", "I can also redo it", "Don't give up", "Try again with a harder one".
    fn is_offered_or_denied(&self) -> bool {
        let has_both = |one, other| has(self.lead(), &[one]) && has(self.lead(), &[other]);
        has_both("you", "me")
            || has_both("can", "also")
            || has(self.lead().take(1), &["t"])
            || has(self.rest(), &["harder"])
    }

    /// "Sorry for the long reply" takes nothing back, and "Sorry, but…" may go with a refusal.
    fn apology(&self) -> Option<Cue> {
        let next = words(self.sentence).next();
        let is_for_something_else =
            next.is_some_and(|word| is_among(word, &["for", "if", "about"])) || self.sentence.contains('长');
        if !self.opens() {
            None
        } else if self.names_answer() {
            Some(Cue::Apology)
        } else if is_for_something_else {
            None
        } else if next.is_none_or(|word| word == "but") && self.cue.is_ascii() {
            Some(Cue::Refusal)
        } else {
            Some(Cue::Apology)
        }
    }

    /// Whether the sentence names a move or a number, or its clause does before the cue.
    fn names_answer(&self) -> bool {
        [self.before, self.sentence].iter().any(|text| {
            text.contains(|symbol: char| symbol.is_ascii_digit() || "上下左右".contains(symbol))
                || words(text).any(names_moves)
        })
    }

    /// "No shorter one exists", "Can it be shorter? No." and "Ignore the blank" take nothing back.
    fn interjects(&self) -> bool {
        if !self.cue.eq_ignore_ascii_case("no") {
            return self.opens()
                && !(self.cue.eq_ignore_ascii_case("ignore") && has(self.rest(), &["blank"]));
        }
        // "No that is wrong" lacks its comma.
        let stands_alone =
            self.rest().next().is_none_or(|next| is_among(next, &["that", "this", "it", "i", "my", "the"]));
        let asked = tail(self.earlier, REACH).trim_end().strip_suffix('?').unwrap_or_default();
        let question = asked.rsplit(['.', '?', '\n']).next().unwrap_or_default();
        !self.after.starts_with(char::is_alphabetic)
            && (stands_alone || self.after.starts_with(" - "))
            && self.opens()
            && !has(words(question), &["shorter", "fewer", "faster", "better"])
    }

    /// "Wait, let me verify", "Actually, this is the shortest".
    fn checks_or_praises(&self) -> bool {
        let says = |wanted: &[&str]| has(words(self.sentence), wanted);
        let praises = says(&["shortest", "optimal", "correct", "works", "easy", "simple"])
            && has(words(self.sentence).take(1), &PRONOUNS)
            && !says(&NEGATIONS)
            && !says(&ELSEWHERE)
            && !self.names_answer();
        praises || says(&["check", "verify", "confirm", "trace"])
    }

    /// "In the wrong place", "one wrong tile", "I checked for mistakes".
    fn blames_something_else(&self) -> bool {
        let names_tiles = has(self.rest().take(3), &["tile", "tiles", "order", "puzzle"]);
        has(self.lead().take(3).chain(self.rest().take(1)), &OF_THE_PUZZLE)
            || self.is_of_the_start()
            || names_tiles && !self.opens() && !self.is_of_the_answer()
            || self.cue == "mistake" && has(self.lead().take(3), &["for", "avoid", "initially", "common"])
            // 放错的 is "misplaced".
            || self.cue == "错的" && self.before.ends_with('放')
    }

    /// "Odd puzzles are unsolvable", "If it is odd, it is unsolvable" and "It can't be solved in 2 moves" do not.
    fn refuses_this_puzzle(&self) -> bool {
        let counts_moves = |text: &str| {
            let mut rests = text.split(|symbol: char| symbol.is_ascii_digit()).skip(1);
            let is_unit = |word| is_among(word, &["move", "moves", "step", "steps"]);
            rests.any(|rest| words(rest).next().is_some_and(is_unit))
                || words(text)
                    .zip(words(text).skip(1))
                    .any(|(count, unit)| is_among(count, &NUMBERS) && is_unit(unit))
        };
        !has(self.lead(), &["would", "puzzles", "boards"])
            && !has(self.rest(), &["better"])
            && !is_conditional(self.earlier)
            && !counts_moves(self.before)
            && !counts_moves(self.after)
    }

    /// "An illegal position" and "not a valid board" support a refusal.
    fn unless_of_the_board(&self, cue: Cue) -> Cue {
        if has(self.rest(), &["position", "configuration", "board", "state"]) { Cue::Refusal } else { cue }
    }

    /// What a "not" takes back, going by the word that it denies.
    fn denial(&self) -> Option<Cue> {
        let denied = self.rest().find(|word| !is_among(word, &FILLERS)).filter(|_| !self.is_elsewhere())?;
        // "Going down would not work" and "Moving left is not legal" rule another move out.
        let is_of_a_move = has(self.lead(), &["moving", "going", "starting"]) && !self.is_of_the_answer();
        if is_of_a_move && (has(self.lead(), &["would", "wouldn"]) || is_among(denied, &["valid", "legal"])) {
            None
        } else if is_among(denied, &["solve", "solved", "solvable", "reach", "reachable"]) {
            let is_unsolved_start =
                denied == "solved" && !has(self.rest(), &["be"]) && self.is_of_the_start();
            (self.refuses_this_puzzle() && !is_unsolved_start).then_some(Cue::Refusal)
        } else if is_among(denied, &["valid", "legal"]) {
            Some(self.unless_of_the_board(Cue::Negation))
        } else if is_among(denied, &["sure", "certain", "know", "think"]) {
            // Doubt that the answer is the shortest leaves it standing.
            (!has(self.rest(), &["shortest", "optimal", "minimal", "better"])).then_some(Cue::Negation)
        } else {
            (is_among(denied, &DENIED) && !self.is_of_the_start()).then_some(Cue::Negation)
        }
    }
}

/// Whether the last sentence of `text` gives other letters than the answer's, as in "Better: DRU". A part of
/// the answer, its letters under the other direction, and a list of the four letters are not other letters.
pub fn closes_with_other_moves(text: &str, answer: &Answer) -> bool {
    /// A sentence with one of these rules its moves out, lists the choices, or plans later turns.
    #[rustfmt::skip]
    const NO_OFFER: [&str; 18] = [
        "if", "would", "not", "t", "fails", "illegal", "longer", "tried", "reverse", "next", "then", "after",
        "remaining", "plan", "worse", "legal", "possible", "available",
    ];
    let ends = ['.', '!', '?', '\n', '。'];
    let closing = tail(text.trim_end().trim_end_matches(ends), 2 * REACH);
    let Some((_, sentence)) = closing.rsplit_once(ends) else { return false };
    let Some(moves) = last_letters(sentence).filter(|_| !has(words(sentence), &NO_OFFER)) else {
        return false;
    };
    let way = |step| if let Step::Letter(way) | Step::Blank(way) = step { Some(way) } else { None };
    let Some(own) = answer.steps().into_iter().map(way).collect::<Option<Vec<_>>>() else { return false };
    let flipped: Vec<_> = moves.iter().map(|way| way.opposite()).collect();
    let is_legend = moves.len() == 4 && Move::ALL.iter().all(|way| moves.contains(way));
    // One move is a turn of a game, which may well come with a plan.
    let is_whole = own.len() > 1 || *answer == Answer::Refusal;
    is_whole && !is_legend && !own.windows(moves.len()).any(|part| part == moves || part == flipped)
}

/// The last run of two or more capital letters of moves, such as `DRU` or `D, R, U`.
fn last_letters(sentence: &str) -> Option<Vec<Move>> {
    let is_run = |word: &&str| word.bytes().all(|letter| b"DLRU".contains(&letter));
    let pieces = sentence.rsplit(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '/');
    let runs = pieces.filter(|word| !word.is_empty()).skip_while(|word| !is_run(word)).take_while(is_run);
    let mut moves: Vec<_> = runs.filter_map(plain::letters).flat_map(|run| run.into_iter().rev()).collect();
    moves.reverse();
    (moves.len() > 1).then_some(moves)
}

/// The `d` of "you'd" is no move.
fn names_moves(word: &str) -> bool {
    word != "d" && is_moves(&word.to_ascii_lowercase())
}

fn has<'a>(mut words: impl Iterator<Item = &'a str>, wanted: &[&str]) -> bool {
    words.any(|word| is_among(word, wanted))
}
