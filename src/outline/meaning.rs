//! What a section's heading says about the notes under it.

use super::words::words;
use crate::break_signs::opening_sign;
use crate::house_style::HouseStyle;
use crate::text::lexicon::hash;
use crate::text::scan::{has_word, is_any, is_number, starts_with_any};
use crate::types::Kind;
use crate::version::find::find_version;
use crate::vocabulary::markers::WARNING_EMOJI;
use crate::vocabulary::sections::{CAUTIONS, CJK_SECTION_WORDS, Caution, SECTION_WORDS, SectionWord};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    #[default]
    Notes,
    KnownIssues,
    Contributors,
    Downloads,
    Contents,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Meaning {
    pub(crate) kind: Option<Kind>,
    pub(crate) breaking: bool,
    /// It tells what breaks, as in "BREAKING: The dial is round", and so is a note too.
    pub(crate) states_break: bool,
    /// It hints at breakage without declaring it: "Upgrade notes", "Changes in behaviour".
    pub(crate) cautions: bool,
    pub(crate) security: bool,
    pub(crate) purpose: Purpose,
    /// It is made of the words of categories alone. Any other heading names a topic or a component.
    pub(crate) is_category: bool,
    /// It has "no", "none" or the like.
    pub(crate) negated: bool,
    pub(crate) words: usize,
}

/// Where a heading such as "Security fixes" has two kinds, the earlier in this list wins.
const PRECEDENCE: [Kind; 10] = [
    Kind::Security,
    Kind::Docs,
    Kind::Performance,
    Kind::Dependency,
    Kind::Deprecation,
    Kind::Removal,
    Kind::Chore,
    Kind::Fix,
    Kind::Feature,
    Kind::Change,
];

/// What the words of one heading add up to.
#[derive(Default)]
struct Tally {
    meaning: Meaning,
    kinds: [bool; PRECEDENCE.len()],
    /// The kind of the first word, or failing that of the last.
    edge_kind: Option<Kind>,
    unknown: usize,
    /// By [`Caution`].
    cautions: [bool; 3],
    /// The unknown words that are no caution either.
    unknown_but_cautions: usize,
    significant: bool,
    joined: bool,
    general_after_joint: bool,
    is_new: bool,
    breaks: bool,
    action: bool,
    urges: bool,
    negates_next: bool,
}

impl Tally {
    fn add(&mut self, word: SectionWord) {
        let meaning = &mut self.meaning;
        match word {
            SectionWord::Names(kind) => {
                self.kinds[PRECEDENCE.iter().position(|&known| known == kind).unwrap_or(0)] = true
            }
            SectionWord::Breaking => meaning.breaking |= !self.negates_next,
            SectionWord::Break => self.breaks |= !self.negates_next,
            SectionWord::Action => self.action = true,
            SectionWord::Urges => self.urges = true,
            SectionWord::Negates => meaning.negated = true,
            SectionWord::Conjunction => self.joined = true,
            SectionWord::General => self.general_after_joint |= self.joined,
            SectionWord::Known => meaning.purpose = Purpose::KnownIssues,
            SectionWord::Thanks => meaning.purpose = Purpose::Contributors,
            SectionWord::Downloads => meaning.purpose = Purpose::Downloads,
            SectionWord::Contents => meaning.purpose = Purpose::Contents,
            SectionWord::Filler => {}
        }
        self.significant |= !matches!(
            word,
            SectionWord::Filler | SectionWord::Conjunction | SectionWord::Negates | SectionWord::Urges
        );
        self.negates_next = word == SectionWord::Negates || self.negates_next && word == SectionWord::Filler;
    }

    /// "Cache behaviour changes" and "Attention" warn, but "Flash attention" names a component.
    fn cautions(&self) -> bool {
        let has = |caution: Caution| self.cautions[caution as usize];
        let is_pair = (has(Caution::Topic) || has(Caution::Alarm)) && has(Caution::Noun);
        !self.meaning.negated
            && (is_pair && self.unknown_but_cautions <= 1
                || has(Caution::Alarm) && self.unknown_but_cautions == 0)
    }

    fn kind(&self, title: &str) -> Option<Kind> {
        let mut named = PRECEDENCE.iter().zip(self.kinds).filter(|(_, named)| *named).map(|(&kind, _)| kind);
        let Some(kind) = named.next() else { return self.is_new.then_some(Kind::Feature) };
        let is_list = self.joined || title.contains(['/', ',', '&', '+']);
        // "Deprecations and Removals" and "Fixes and Other Changes" leave each note's kind open.
        if is_list && (named.next().is_some() || self.general_after_joint && kind != Kind::Feature) {
            return None;
        }
        // "Removed deprecations" and "Deprecation removals" are done, where "Deprecated for removal" is to come.
        if kind == Kind::Deprecation
            && named.next() == Some(Kind::Removal)
            && self.unknown == 0
            && !words(title).any(|word| is_any(word, &["for", "to", "future", "upcoming", "pending", "next"]))
        {
            return Some(Kind::Removal);
        }
        // "Changed" is a kind, but "What's Changed", "API Change" and "Change Log" name none.
        if kind == Kind::Change
            && (!starts_with_any(title, &["chang", "modif", "revert"]) && self.meaning.words > 1
                || has_word(title, "log"))
        {
            return None;
        }
        if self.unknown == 0 {
            return Some(kind);
        }
        // "Removed metrics" declares a kind, but "Pod Security" and "Build cache" name components.
        self.edge_kind.filter(|&edge| {
            self.meaning.words <= 5
                && matches!(edge, Kind::Feature | Kind::Fix | Kind::Deprecation | Kind::Removal)
        })
    }
}

pub(crate) fn meaning_of(title: &str, house_style: &HouseStyle) -> Meaning {
    if let Some(rule) = house_style.section(title.trim_end_matches(':')) {
        let security = rule.kind == Some(Kind::Security);
        return Meaning {
            kind: rule.kind,
            breaking: rule.breaking,
            security,
            is_category: true,
            words: 1,
            ..Meaning::default()
        };
    }
    let whole = meaning_of_words(title);
    // In "Deprecations (to go in the next release)", the rest only explains.
    match title.find(" (").filter(|_| whole.kind.is_none()).map(|bracket| meaning_of_words(&title[..bracket]))
    {
        Some(lead) if lead.is_category && lead.kind.is_some() => Meaning { breaking: whole.breaking, ..lead },
        _ => whole,
    }
}

fn meaning_of_words(title: &str) -> Meaning {
    let version = find_version(title).map_or(0..0, |found| found.start..found.number.end);
    let (mut tally, mut last_kind) = (Tally::default(), None);
    for word in
        words(&title[..version.start]).chain(words(&title[version.end..])).filter(|word| !is_number(word))
    {
        let hash = hash(word);
        let known = SECTION_WORDS.get(hash).or_else(|| cjk_word(word));
        last_kind = if let Some(SectionWord::Names(kind)) = known { Some(kind) } else { None };
        if tally.meaning.words == 0 {
            tally.edge_kind = last_kind;
        }
        tally.meaning.words += 1;
        tally.is_new = tally.meaning.words == 1 && word.eq_ignore_ascii_case("new");
        match CAUTIONS.get(hash) {
            Some(caution) => tally.cautions[caution as usize] = true,
            None => tally.unknown_but_cautions += usize::from(known.is_none()),
        }
        match known {
            Some(known) => tally.add(known),
            None => tally.unknown += 1,
        }
    }
    tally.edge_kind = tally.edge_kind.or(last_kind);

    let mut meaning = Meaning {
        kind: tally.kind(title),
        is_category: tally.unknown == 0 && tally.significant,
        ..tally.meaning
    };
    let is_warning = has_word(title, "before");
    meaning.breaking |= tally.action && tally.urges && (!meaning.negated || is_warning);
    // Changesets files the changes that need a major version under this heading.
    meaning.breaking |= title.eq_ignore_ascii_case("major changes");
    meaning.breaking |= tally.breaks
        && (tally.unknown == 0 || starts_with_any(title, &["breaks from ", "breaks since "]))
        || ["not backward", "non-backward", "semver-major"].iter().any(|cue| has_word(title, cue));
    // Before a category, as in "💥 New features", a sign may be only an ornament.
    let has_sign = opening_sign(title).is_some();
    meaning.breaking |= has_sign && !meaning.is_category;
    let is_marked = has_sign
        || title.contains(": ")
        || title.contains("] ")
        || title.starts_with('(')
        || has_word(title, " is a ")
        || title.starts_with("BREAKING ") && !title.contains("CHANGE");
    meaning.states_break =
        meaning.breaking && !meaning.is_category && is_marked && tally.unknown > 1 && !title.ends_with(':');
    let is_alarmed = meaning.purpose == Purpose::Notes && starts_with_any(title, WARNING_EMOJI);
    meaning.cautions = (tally.cautions() || has_sign || is_alarmed)
        && matches!(meaning.kind, None | Some(Kind::Change))
        || starts_with_any(title, &["end of support", "end of life", "no longer support"]);
    meaning.security = tally.kinds[0] && meaning.is_category;
    let names_people = meaning.purpose == Purpose::Contributors
        && meaning.kind.is_none()
        && words(title).next().is_some_and(|first| is_any(first, &["thanks", "thank"]));
    match meaning.purpose {
        // A known bug is not a fixed one.
        Purpose::KnownIssues => meaning.kind = Some(Kind::Change),
        _ if names_people => {}
        _ if !meaning.is_category || meaning.kind.is_some() || meaning.breaking || names_changes(title) => {
            meaning.purpose = Purpose::Notes
        }
        _ => {}
    }
    meaning
}

/// "Image updates" holds notes, where "Images" lists downloads.
fn names_changes(title: &str) -> bool {
    words(title).any(|word| {
        !word.eq_ignore_ascii_case("new") && SECTION_WORDS.lookup(word) == Some(SectionWord::General)
    })
}

/// A run of Chinese or Japanese is a category's name only if it is about as short as one.
fn cjk_word(word: &str) -> Option<SectionWord> {
    const MAX_BYTES: usize = 24;
    if word.len() > MAX_BYTES || word.is_ascii() {
        return None;
    }
    CJK_SECTION_WORDS
        .iter()
        .find(|(_, cues)| cues.split(' ').any(|cue| word.contains(cue)))
        .map(|&(meaning, _)| meaning)
}
