//! Finds the credits around a note: its own pull request and commit, and its authors.

use alloc::vec::Vec;
use core::ops::Range;

use super::mentions::{Mention, Target};
use crate::text::scan::{after_last, at, before, has_word, run};
use crate::text::words::{Note, Word, gap, shape};
use crate::types::RefType;
use crate::vocabulary::markers::{CREDIT_WORDS, CreditWord};
use crate::vocabulary::prose::{PROSE_WORDS, ProseWord};

/// A shorter note keeps a bare reference at its end.
const MIN_NOTE_WORDS: usize = 2;

/// Marks the mentions that are credits, and adds the stretches of text that they take up to `cuts`.
pub(super) fn find_credits(note: Note<'_>, mentions: &mut [Mention], cuts: &mut Vec<Range<usize>>) {
    if mentions.is_empty() {
        return;
    }
    let lead_end = find_lead(note, mentions, cuts);
    let in_lead = mentions.iter().take_while(|mention| mention.credited).count();
    if !find_full_credits(note.text, &mut mentions[in_lead..], cuts) {
        find_trailers(note, lead_end, mentions, cuts);
    }
    // Some projects link the note's own words to its pull request.
    if !mentions.iter().any(|mention| mention.own) {
        let mut worded = mentions.iter_mut().filter(|mention| mention.target == Target::Ref(RefType::Pull));
        if let (Some(only), None) = (worded.next(), worded.next()) {
            // A link on a word or two, such as "this PR", is as likely to point elsewhere.
            only.own = only.is_worded && !(1..=12).contains(&only.range.len());
        }
    }
}

/// `(#12, @a)`, wherever it stands: a pull request and an author in brackets, and nothing else.
fn find_full_credits(text: &str, mentions: &mut [Mention], cuts: &mut Vec<Range<usize>>) -> bool {
    let (mut first, known) = (0, cuts.len());
    while first < mentions.len() {
        let is_joint = |between: &str| {
            let is_sign = |byte| matches!(byte, b',' | b';' | b'[' | b']' | b'(' | b')' | b' ');
            between.len() < 8 && matches!(&between[run(between.as_bytes(), is_sign)..], "" | "by " | "and ")
        };
        let count = 1 + mentions[first..]
            .windows(2)
            .take_while(|pair| is_joint(&text[pair[0].range.end..pair[1].range.start]))
            .count();
        let run = &mut mentions[first..first + count];
        first += count;
        let Some(author) = run.iter().position(|mention| mention.target == Target::Handle) else { continue };
        // In `Revert #1 (#2, @a)`, the credit starts at the last bracket before the author.
        let opens = |mention: &Mention| {
            mention.is_tracked() && text[..mention.range.start].trim_end_matches(' ').ends_with('(')
        };
        let Some(opening) = run[..author].iter().rposition(opens) else { continue };
        let last = run.iter().rposition(|mention| mention.target == Target::Handle).unwrap_or(author);
        let (start, end) = (run[opening].range.start, run[last].range.end);
        let closing = text[end..].bytes().take(3).take_while(|byte| matches!(byte, b')' | b']')).count();
        if closing == 0 && !matches!(&text.as_bytes()[end..], [] | [b'\n', ..] | [b',', b' ', b'[', ..]) {
            continue;
        }
        for mention in &mut run[opening..=last] {
            mention.credited = true;
            mention.own = mention.is_tracked() && mention.target != Target::Ref(RefType::Issue);
        }
        let comma = usize::from(closing == 0 && at(text, end) == b',');
        cuts.push(text[..start].trim_end_matches(' ').len() - 1..end + closing + comma);
    }
    cuts.len() > known
}

/// `#12: text`, `a1b2c3d: text` or `#12 a1b2c3d Thanks @a! - text`. Returns where the text starts.
fn find_lead(note: Note<'_>, mentions: &mut [Mention], cuts: &mut Vec<Range<usize>>) -> usize {
    let (mut taken, mut first_word) = (0, note.words.len());
    for (index, word) in note.words.iter().enumerate() {
        let mentioned_until = mentions[..taken].last().map_or(0, |last| last.range.end);
        if mentioned_until >= word.end as usize {
            continue;
        }
        // A mention that ends within a word, as in `a#1-b`, is part of the sentence.
        if mentioned_until > word.start as usize {
            return 0;
        }
        let is_closed = taken > 0
            && (word.follows(gap::COLON) || has_word(&note.text[mentioned_until..word.start as usize], "- "));
        if mentions
            .get(taken)
            .is_some_and(|next| next.range.start <= word.start as usize && is_creditable(next))
            && !is_closed
        {
            taken += 1;
        } else if taken == 0
            || is_closed
            || !matches!(CREDIT_WORDS.get(word.hash), Some(CreditWord::By | CreditWord::Joins))
        {
            first_word = index;
            break;
        }
    }
    let (Some(last), Some(word)) = (mentions[..taken].last(), note.words.get(first_word)) else { return 0 };
    let between = &note.text[last.range.end..word.start as usize];
    let is_set_apart = between.contains([':', '-', ']', ')'])
        || !between.is_ascii()
        || mentions[0].target == Target::Ref(RefType::Commit)
        || at(note.text, word.start as usize).is_ascii_uppercase()
        || at(note.text, word.end as usize) == b':';
    if !is_set_apart || !mentions[0].is_tracked() || between.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return 0;
    }
    let end = last.range.end + run(between.as_bytes(), |byte| b"!:-]), \n".contains(&byte));
    for mention in &mut mentions[..taken] {
        mention.credited = true;
        mention.own = mention.is_tracked() && mention.target != Target::Ref(RefType::Issue);
    }
    cuts.push(0..end);
    end
}

fn is_creditable(mention: &Mention) -> bool {
    !mention.is_worded
        && !matches!(
            mention.target,
            Target::Ref(RefType::Cve | RefType::Ghsa | RefType::Kep | RefType::Other)
        )
}

/// The credit at the end of each line: `(#12) (a1b2c3d)`, `by @a in #12`, `. PR #12 by @a.`
fn find_trailers(
    note: Note<'_>,
    lead_end: usize,
    mut mentions: &mut [Mention],
    cuts: &mut Vec<Range<usize>>,
) {
    let mut words = &note.words[note.words.partition_point(|word| (word.start as usize) < lead_end)..];
    let mut is_first_line = true;
    while !words.is_empty() && !mentions.is_empty() {
        let length =
            1 + words[1..].iter().position(|word| word.follows(gap::LINE)).unwrap_or(words.len() - 1);
        let (line, rest) = words.split_at(length);
        let line_end = line[length - 1].end as usize;
        let count = mentions.iter().take_while(|mention| mention.range.start < line_end).count();
        let (on_line, later) = mentions.split_at_mut(count);
        let has_lead_pull = lead_end > 0;
        cuts.extend(find_trailer(note.text, line, on_line, is_first_line, has_lead_pull));
        (words, mentions, is_first_line) = (rest, later, false);
    }
}

fn find_trailer(
    text: &str,
    line: &[Word],
    mentions: &mut [Mention],
    is_first_line: bool,
    has_lead: bool,
) -> Option<Range<usize>> {
    let line_end = line.last()?.end as usize;
    let line_end = line_end + run(&text.as_bytes()[line_end..], |byte| byte != b'\n');
    // Walks back over mentions and the words of credits, keeping the earliest place where a credit can start.
    let (mut left, mut unclosed, mut start) = (mentions.len(), 0i32, None);
    let mut position = line_end;
    let mut index = line.len();
    while index > 0 {
        let word = &line[index - 1];
        let mention = left
            .checked_sub(1)
            .map(|last| &mentions[last])
            .filter(|mention| mention.range.end > word.start as usize);
        let (token, credit_word) = match mention {
            Some(mention) if !is_creditable(mention) || mention.credited => break,
            Some(mention) => (mention.range.clone(), None),
            None if CREDIT_WORDS.get(word.hash).is_some() && left < mentions.len() => {
                (word.range(), CREDIT_WORDS.get(word.hash))
            }
            None => break,
        };
        unclosed += bracket_balance(&text[token.end.min(position)..position]);
        left -= usize::from(mention.is_some());
        position = token.start;
        index = line[..index].partition_point(|word| word.end as usize <= position);
        let gap_start = match index.checked_sub(1) {
            Some(previous) => line[previous].end as usize,
            None => position - after_last(&text[..position], b'\n').len(),
        };
        let gap = &text[gap_start..position];
        let opener = gap.len() - gap.bytes().rev().take_while(|byte| b"([ ".contains(byte)).count();
        let is_balanced = unclosed + bracket_balance(&gap[opener..]) <= 0;
        let is_set_apart =
            gap[opener..].contains(['(', '[']) || gap.contains(['.', '!', '-', ';']) || !gap.is_ascii();
        let can_start = match credit_word {
            _ if index == 0 => !is_first_line,
            Some(CreditWord::By) => true,
            Some(CreditWord::Related) => is_set_apart && !gap.contains('.') || gap.contains(','),
            Some(CreditWord::Own | CreditWord::Joins) => is_set_apart,
            // In "Undo #4", the reference is the point.
            None => {
                // "Text, #12 by @a".
                let precedes_author = start.is_some() && gap == ", ";
                is_set_apart
                    || precedes_author
                        && !line[index - 1].has(shape::DIGIT)
                        && mentions.get(left + 1).is_some_and(|next| next.target == Target::Handle)
                    || index >= MIN_NOTE_WORDS
                        && !gap.contains([',', ':', '/'])
                        && !leads_to_object(&line[index - 1])
            }
        };
        if can_start && is_balanced {
            start = Some((gap_start + opener, left));
        }
    }
    let (start, first) = start?;
    mark_trailer(text, line, &mut mentions[first..], start, has_lead);
    let start = text[..start].trim_end_matches([' ', '-', ',', ';']);
    let start = start.strip_suffix('–').or(start.strip_suffix('—')).unwrap_or(start).len();
    Some(start..line_end)
}

fn bracket_balance(text: &str) -> i32 {
    text.bytes()
        .map(|byte| i32::from(matches!(byte, b')' | b']')) - i32::from(matches!(byte, b'(' | b'[')))
        .sum()
}

/// After "in", "fixes" or "revert", a reference is part of the sentence.
fn leads_to_object(word: &Word) -> bool {
    let is_verb = |meaning| meaning == ProseWord::Imperative && word.follows(gap::SENTENCE | gap::COLON);
    CREDIT_WORDS.get(word.hash).is_some()
        || PROSE_WORDS
            .get(word.hash)
            .is_some_and(|meaning| meaning == ProseWord::Connective || is_verb(meaning))
}

/// In a trailer, what follows "closes" or "see" is not the change's own.
fn mark_trailer(text: &str, line: &[Word], mentions: &mut [Mention], start: usize, has_lead: bool) {
    let has_commit = mentions.iter().any(|mention| mention.target == Target::Ref(RefType::Commit));
    let mut words = line[line.partition_point(|word| (word.start as usize) < start)..].iter().peekable();
    let mut is_related = false;
    for mention in mentions {
        while let Some(word) = words.next_if(|word| (word.start as usize) < mention.range.start) {
            is_related = CREDIT_WORDS.get(word.hash).map_or(is_related, |meaning| {
                meaning == CreditWord::Related || is_related && meaning == CreditWord::Joins
            });
        }
        let is_bracketed = before(text, mention.range.start) == b'(';
        is_related &= !is_bracketed;
        // Generators link a squashed pull's `(#12)` as an issue, and GitHub redirects.
        if mention.target == Target::Ref(RefType::Issue) && has_commit && is_bracketed {
            mention.target = Target::Ref(RefType::Pull);
        }
        mention.credited = true;
        mention.own = mention.is_tracked()
            && !is_related
            && mention.target != Target::Ref(RefType::Issue)
            && !(has_lead && mention.target == Target::Number);
    }
}
