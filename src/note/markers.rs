//! What a note declares about itself: `fix(parser)!:`, `[BUGFIX]`, `Kubeadm:`, gitmoji, "ACTION REQUIRED".

use alloc::string::String;
use core::ops::Range;

use crate::advisory_id::scan_advisory_id;
use crate::break_signs::{opening_sign, opening_warning, openings};
use crate::text::lexicon::{Lexicon, hash};
use crate::text::scan::{
    at, before, find_byte, find_word, head, is_any, is_number, offset_of, starts_with_any, strip_word,
};
use crate::text::words::{Note, Word, gap, shape};
use crate::types::Kind;
use crate::vocabulary::markers::{BREAKING_EMOJI, EMOJI_KINDS, NOT_SCOPES, WARNING_EMOJI};
use crate::vocabulary::prose::{PROSE_WORDS, ProseWord};
use crate::vocabulary::sections::{SECTION_WORDS, SectionWord};

/// A tag or scope is no longer than this.
const MAX_PREFIX_BYTES: usize = 60;

#[derive(Default)]
pub(crate) struct Markers<'a> {
    pub(crate) kind: Option<(Kind, &'a str)>,
    pub(crate) breaking: Option<&'a str>,
    /// A warning sign, which hints at breakage without declaring it.
    pub(crate) caution: Option<&'a str>,
    pub(crate) security: Option<&'a str>,
    pub(crate) scope: Option<&'a str>,
}

/// `emphasis` holds the bold and italic runs of the note.
pub(super) fn find_markers<'a>(note: Note<'a>, emphasis: &[Range<usize>]) -> Markers<'a> {
    let mut markers = Markers::default();
    let mut rest = note.text;
    // `💥 [FEATURE] parser: text` has three.
    for _ in 0..4 {
        let emphasised = emphasis
            .iter()
            .take(4)
            .find(|run| run.start == offset_of(note.text, rest))
            .and_then(|run| note.text.get(run.clone()));
        let Some(length) = markers
            .emoji(rest)
            .or_else(|| markers.bracketed(rest))
            .or_else(|| markers.prefix(rest, emphasised))
        else {
            break;
        };
        rest = rest[length..].trim_start_matches([' ', ':', '-']);
    }
    let (breaking, caution) = find_signs(note);
    markers.breaking = markers.breaking.or_else(|| find_warning(note, emphasis)).or(breaking);
    markers.caution = markers.caution.or(caution);
    markers
}

impl<'a> Markers<'a> {
    fn declare(&mut self, kind: Kind, marker: &'a str) {
        if kind == Kind::Security {
            self.security = Some(marker);
        }
        // In `chore(deps):` and `[CHANGE] deps:`, the second word says more.
        if self.kind.is_none_or(|(known, _)| known == Kind::Chore && kind == Kind::Dependency) {
            self.kind = Some((kind, marker));
        }
    }

    fn emoji(&mut self, text: &'a str) -> Option<usize> {
        let length = match at(text, 0) {
            0xe2 | 0xf0 => text.chars().next().filter(|&symbol| symbol > '\u{2100}')?.len_utf8(),
            b':' => 2 + find_byte(&head(text, 30)[1..], b':')?,
            _ => return None,
        };
        let symbol = &text[..length];
        if BREAKING_EMOJI.contains(&symbol) {
            self.breaking = Some(symbol);
        } else if WARNING_EMOJI.contains(&symbol) {
            self.caution = Some(symbol);
        } else if let Some(&(kind, _)) =
            EMOJI_KINDS.iter().find(|(_, symbols)| symbols.split(' ').any(|known| known == symbol))
        {
            self.declare(kind, symbol);
        }
        Some(length + if text[length..].starts_with('\u{fe0f}') { 3 } else { 0 })
    }

    /// `[BUGFIX]`, `[breaking]`, `[kubelet]` or `(parser)`.
    fn bracketed(&mut self, text: &'a str) -> Option<usize> {
        let closer = match at(text, 0) {
            b'[' => b']',
            b'(' => b')',
            _ => return None,
        };
        let close = find_byte(head(text, MAX_PREFIX_BYTES), closer)?;
        let name = &text[1..close];
        if is_any(name, &["!", "major", "bc"]) {
            self.caution = Some(&text[..=close]);
            return Some(close + 1);
        }
        let is_scope =
            closer == b')' && at(name, 0).is_ascii_lowercase() && !starts_with_any(name, &["break"]);
        if is_scope || !self.declaring_tag(name, &text[..=close]) {
            self.name_scope(name);
        }
        Some(close + 1)
    }

    /// `type(scope)!:`, `Scope:` or a bold word that names a kind.
    fn prefix(&mut self, text: &'a str, emphasised: Option<&'a str>) -> Option<usize> {
        let start = head(text, MAX_PREFIX_BYTES);
        let colon =
            find_byte(start, b':').filter(|&colon| matches!(at(text, colon + 1), b' ' | b'\n' | 0 | 0x80..));
        let may_shout = at(text, 1).is_ascii_uppercase();
        let shouted = ["BREAKING CHANGE", "BREAKING", "SECURITY"]
            .into_iter()
            .find(|word| may_shout && text.starts_with(word) && at(text, word.len()) == b' ');
        // "Breaking fix - text".
        let dashed = strip_word(text, "breaking ").and_then(|_| Some(&start[..find_word(start, " - ")?]));
        let word = emphasised
            .or(shouted)
            .or(dashed)
            .filter(|word| word.len() < MAX_PREFIX_BYTES && colon.is_none_or(|colon| colon > word.len() + 1));
        if let Some(word) = word.filter(|word| self.declaring_tag(word, word)) {
            return Some(word.len());
        }
        let colon = colon.filter(|&colon| !start[..colon].contains('\n'))?;
        let (marker, name) = (&text[..=colon], text[..colon].trim_ascii());
        let (name, shouts) = name.strip_suffix('!').map_or((name, false), |name| (name, true));
        let (name, scope) = name
            .strip_suffix(')')
            .and_then(|name| name.split_once('('))
            .map_or((name, None), |(name, scope)| (name.trim_ascii(), Some(scope)));
        if shouts && !name.contains(' ') {
            self.breaking = Some(marker);
        }
        let is_type = self.declaring_tag(name, marker);
        match scope.filter(|_| is_type || is_any(name, &["style", "improvement"])) {
            Some(scope) => {
                if is_any(scope, &["deps", "deps-dev", "dependencies"]) {
                    self.declare(Kind::Dependency, marker);
                }
                self.scope = self.scope.or(Some(scope).filter(|scope| !scope.is_empty()));
            }
            // Generators set the scope in bold, and it may be called "docs" or "deps", though not "added".
            None if is_type
                && emphasised.is_some()
                && at(name, 0).is_ascii_lowercase()
                && !name.ends_with("ed")
                && !starts_with_any(name, &["breaking"]) =>
            {
                self.scope = self.scope.or(Some(name))
            }
            None if is_type => {}
            None => return self.name_scope(name).then_some(colon + 1),
        }
        Some(colon + 1)
    }

    /// Takes `name` if it is a word or two from the headings' vocabulary: "Bug fix", "BUG #12", "Breaking change".
    fn declaring_tag(&mut self, name: &'a str, marker: &'a str) -> bool {
        // BC is backward compatibility.
        let warns_of_compatibility = strip_word(name, "bc ").is_some_and(|word| !word.contains(' '));
        if is_any(name, &["semver-major"]) || warns_of_compatibility {
            self.breaking = Some(marker);
            return true;
        }
        let (mut kind, mut breaking, mut count) = (None, false, 0);
        for word in name
            .split([' ', '-', '/', '_'])
            .map(|word| word.trim_matches(['#', ',', ':', '!', '.']))
            .filter(|word| !word.is_empty() && !is_number(word))
        {
            count += 1;
            match SECTION_WORDS.lookup(word) {
                // "Fix tests: …" starts a sentence.
                Some(SectionWord::Names(named))
                    if kind.is_none_or(|known| {
                        known == named || known == Kind::Security || named == Kind::Change
                    }) =>
                {
                    kind = kind.or(Some(named))
                }
                Some(SectionWord::Names(Kind::Security)) if name.contains('/') => kind = Some(Kind::Security),
                Some(SectionWord::Breaking) => breaking = true,
                // "Break" alone starts sentences, and names a statement.
                Some(SectionWord::Break) if count > 1 && kind.is_none() => breaking = true,
                Some(SectionWord::General | SectionWord::Filler)
                    if kind.is_none() || is_any(word, &["improvement", "changes"]) => {}
                _ => return false,
            }
        }
        if count > 3 {
            return false;
        }
        if breaking {
            self.breaking = Some(marker);
        } else if let Some(kind) = kind {
            self.declare(kind, marker);
        }
        breaking || kind.is_some()
    }

    fn name_scope(&mut self, name: &'a str) -> bool {
        let is_part = |word: &str| {
            let is_verb = name.contains(' ')
                && matches!(PROSE_WORDS.lookup(word), Some(ProseWord::Imperative | ProseWord::Change));
            NOT_SCOPES.lookup(word).is_none()
                && !is_verb
                && !word.contains(['#', '"', '=', '('])
                && !word.ends_with('.')
        };
        let is_name = name.split(' ').count() <= 3
            && name.split(' ').all(is_part)
            && name.bytes().any(|byte| byte.is_ascii_alphabetic())
            && !b"-[".contains(&at(name, 0))
            && !name.starts_with("http")
            && scan_advisory_id(name).is_none();
        if is_name {
            self.scope = self.scope.or(Some(name));
        }
        is_name
    }
}

/// `Kubeadm` and `kubeadm` are one scope; `InputNumber` keeps its capitals.
pub(crate) fn normalise_scope(scope: &str) -> String {
    let mut scope = String::from(scope);
    if !scope.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_uppercase())
    {
        scope.make_ascii_lowercase();
    }
    scope
}

#[derive(Clone, Copy)]
enum Cue {
    Action,
    ActionRequired,
    Backward,
    Breaking,
}

static CUES: Lexicon<Cue, 256> = Lexicon::new(&[
    (Cue::Action, "action"),
    (Cue::ActionRequired, "action-required"),
    (Cue::Backward, "backward backwards"),
    (
        Cue::Breaking,
        "breaking breaking-change incompatible backward-incompatible backwards-incompatible incompatibility
         backward-incompatibility backwards-incompatibility",
    ),
]);

/// A marker further in: "ACTION REQUIRED", `BREAKING CHANGE:`, `(breaking)`. "A breaking change" is wording.
fn find_warning<'a>(note: Note<'a>, emphasis: &[Range<usize>]) -> Option<&'a str> {
    const REQUIRED: u32 = hash("required");
    const INCOMPATIBLE: u32 = hash("incompatible");
    const CHANGE: [u32; 2] = [hash("change"), hash("changes")];
    const NEGATIONS: [u32; 5] = [hash("no"), hash("not"), hash("non"), hash("without"), hash("any")];
    note.words.iter().enumerate().find_map(|(index, word)| {
        let cue = CUES.get(word.hash).filter(|_| !word.has(shape::CODE))?;
        let next = note.words.get(index + 1);
        let last: &Word = match cue {
            Cue::Action => next.filter(|next| next.hash == REQUIRED)?,
            Cue::Backward => next.filter(|next| next.hash == INCOMPATIBLE)?,
            Cue::ActionRequired => word,
            Cue::Breaking => next.filter(|next| CHANGE.contains(&next.hash)).unwrap_or(word),
        };
        let (start, end) = (word.start as usize, last.end as usize);
        let is_shouted = !word.has(shape::LOWER);
        // "(technically breaking)".
        let is_hedged = at(note.text, end) == b')'
            && note
                .words
                .get(index.wrapping_sub(1))
                .is_some_and(|adverb| adverb.follows(gap::OPEN) && note.spelling(adverb).ends_with("ly"));
        // Set in bold by itself, or with a sign: `**breaking**`, `*breaking :warning:*`.
        let run = emphasis.get(emphasis.partition_point(|run| run.end < end));
        let is_badge = run.is_some_and(|run| {
            let after = note.text.get(end..run.end).unwrap_or_default().trim_ascii();
            run.start == start && !at(after, 0).is_ascii_alphanumeric()
        });
        let is_bracketed = is_hedged
            || is_badge
            || matches!((before(note.text, start), at(note.text, end)), (b'[', b']') | (b'(', b')' | b':'));
        let is_label = word.follows(gap::SENTENCE | gap::COLON | gap::OPEN | gap::QUOTE)
            && (matches!(cue, Cue::Action | Cue::ActionRequired)
                || matches!(at(note.text, end), b':' | b'!' | b'.' | b',' | b'\n' | 0)
                || note.text[end..].starts_with(" : "));
        // "Breaking – text", or the first word of a sub-bullet.
        let opens_line = word.follows(gap::LINE)
            && word.has(shape::CAPITALISED)
            && (before(note.text, start.wrapping_sub(1)) == b'-'
                || next.is_some_and(|next| next.follows(gap::OTHER)));
        let sentence = note.words[..=index].iter().rev().scan(false, |ended, word| {
            (!core::mem::replace(ended, word.follows(gap::SENTENCE | gap::COLON | gap::SEMICOLON)))
                .then_some(word)
        });
        // In "is not supported (breaking change)", the denial stays outside the brackets.
        let reach = if is_bracketed && !is_badge { 2 } else { 4 };
        let is_negated = sentence.take(reach).any(|word| NEGATIONS.contains(&word.hash));
        ((is_shouted || is_bracketed || is_label || opens_line && last.start == word.start) && !is_negated)
            .then(|| &note.text[start..end])
    })
}

/// The first sign of a break, and the first of caution, that open a line or a table's cell outside code.
fn find_signs(note: Note<'_>) -> (Option<&str>, Option<&str>) {
    let (mut breaking, mut caution) = (None, None);
    for opening in openings(note.text) {
        let start = offset_of(note.text, opening);
        let is_prose = |_: &&str| {
            let next = note.words.get(note.words.partition_point(|word| word.range().start < start));
            next.is_none_or(|word| {
                !(word.has(shape::CODE_BLOCK) || word.has(shape::CODE) && word.range().start == start)
            })
        };
        breaking = breaking.or(opening_sign(opening).filter(is_prose));
        caution = caution.or(opening_warning(opening).filter(is_prose));
    }
    // At the end of a note, it may only be cheering.
    (breaking, caution.or(BREAKING_EMOJI.iter().copied().find(|emoji| note.text.ends_with(emoji))))
}
