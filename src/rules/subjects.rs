//! The names that a user would search for, each once, with what happens to it.

use alloc::{string::String, vec, vec::Vec};

use crate::groups::sort_by_key;
use crate::language::{Action, Form, Name, Noun, Reading, Sense, Statement, When};
use crate::text::scan::at;
use crate::types::{Fate, Subject, SubjectType};

/// The fate that each statement gives. Where a note says several things of a name, the first is the news.
const FATES: [(Action, When, Fate); 14] = [
    (Action::Remove, When::Now, Fate::Removed),
    (Action::Rename, When::Now, Fate::Renamed),
    (Action::Deprecate, When::Now, Fate::Deprecated),
    (Action::Stable, When::Now, Fate::Stable),
    (Action::Beta, When::Now, Fate::Beta),
    (Action::Alpha, When::Now, Fate::Alpha),
    (Action::Add, When::Now, Fate::Added),
    (Action::Restore, When::Now, Fate::Added),
    (Action::Lock, When::Now, Fate::Stable),
    (Action::Remove, When::Future, Fate::Deprecated),
    (Action::Deprecate, When::Earlier, Fate::Deprecated),
    (Action::Replace, When::Future, Fate::Deprecated),
    (Action::Replace, When::Now, Fate::Renamed),
    (Action::ChangeDefault, When::Now, Fate::DefaultChanged),
];

const UNDEPRECATION: &[Sense] = &[Sense::Deprecate, Sense::Deprecation, Sense::Undeprecate];

/// What the statements say of one name.
#[derive(Clone, Copy, Default)]
struct Said {
    /// One bit for each row of `FATES`.
    rows: u16,
    /// In `Reading::names`.
    replacement: Option<usize>,
    /// The word that gives the version of an announced removal.
    removal: Option<usize>,
}

impl Said {
    fn join(&mut self, other: Self) {
        self.rows |= other.rows;
        self.replacement = self.replacement.or(other.replacement);
        self.removal = self.removal.or(other.removal);
    }

    fn actions(self) -> impl Iterator<Item = (Action, Fate)> {
        let rows = FATES.iter().enumerate().take_while(move |(row, _)| self.rows >> row != 0);
        rows.filter(move |(row, _)| self.rows >> row & 1 != 0).map(|(_, &(action, _, fate))| (action, fate))
    }

    fn has(self, wanted: Action) -> bool {
        self.actions().any(|(action, _)| action == wanted)
    }

    fn fate(self, is_gate: bool) -> Option<Fate> {
        let is_news = |&(action, _): &(Action, Fate)| match action {
            // Every gate is deprecated once its feature is stable.
            Action::Deprecate => !(is_gate && self.has(Action::Stable)),
            Action::Alpha | Action::Beta | Action::Stable => is_gate || !self.has(Action::Add),
            Action::Lock => is_gate,
            _ => true,
        };
        self.actions().find(is_news).map(|(_, fate)| fate)
    }
}

pub(super) fn find_subjects(reading: Reading<'_>) -> Vec<Subject> {
    if reading.names.is_empty() {
        return Vec::new();
    }
    let mut said = vec![Said::default(); reading.names.len()];
    for statement in reading.statements.iter().filter(|it| !it.negated && !it.conditional) {
        for index in statement.targets.clone() {
            said[index].join(said_by(reading, statement, index));
        }
    }
    let mut found = Vec::new();
    for (index, name) in reading.names.iter().enumerate() {
        let subject_type = subject_type(reading, name);
        if is_searchable(reading, name, subject_type, said[index]) {
            let name = full_name(reading, name, subject_type);
            let subject =
                Subject { subject_type, name, fate: None, replacement: None, removal_version: None };
            found.push((index, subject));
        }
    }
    if found.len() > 1 {
        merge_repeats(&mut found, &mut said);
    }
    found.into_iter().map(|(index, subject)| with_news(reading, subject, said[index])).collect()
}

/// Leaves the first mention of each name, with all that is said of the others.
fn merge_repeats(found: &mut Vec<(usize, Subject)>, said: &mut [Said]) {
    let mut order = Vec::from_iter(0..found.len());
    sort_by_key(&mut order, |&place| &found[place].1.name);
    let mut first = order[0];
    for &place in &order[1..] {
        if found[place].1.name != found[first].1.name {
            first = place;
            continue;
        }
        said[found[first].0].join(said[found[place].0]);
        if found[first].1.subject_type == SubjectType::Symbol {
            found[first].1.subject_type = found[place].1.subject_type;
        }
        found[place].1.name.clear();
    }
    found.retain(|(_, subject)| !subject.name.is_empty());
}

fn with_news(reading: Reading<'_>, subject: Subject, said: Said) -> Subject {
    let fate = said.fate(subject.subject_type == SubjectType::FeatureGate);
    let is_retired = matches!(fate, Some(Fate::Removed | Fate::Renamed | Fate::Deprecated));
    let new = said.replacement.filter(|_| is_retired).map(|new| &reading.names[new]);
    let new = new.map(|new| full_name(reading, new, subject_type(reading, new)));
    let removal = said.removal.filter(|_| fate != Some(Fate::Removed));
    let removal = removal.map(|word| reading.words.spelling(word).trim_start_matches(['v', 'V']));
    Subject {
        fate,
        replacement: new.filter(|new| *new != subject.name),
        removal_version: removal.map(String::from),
        ..subject
    }
}

/// What `statement` says of its target `index`.
fn said_by(reading: Reading<'_>, statement: &Statement, index: usize) -> Said {
    let &Statement { action, when, ref targets, ref replacements, .. } = statement;
    let is_void = match action {
        // What is "no longer deprecated" has been there all along.
        Action::Restore => reading.says(statement, UNDEPRECATION) && !reading.says(statement, &[Sense::Back]),
        // "Replace `a` with something faster" gives `a` no new name.
        Action::Replace if when == When::Now && replacements.is_empty() => true,
        // To take a flag out of the tests leaves it in the program. A private symbol does go.
        _ if action.retires() && !statement.topic.is_public() => {
            subject_type(reading, &reading.names[index]) != SubjectType::Symbol
        }
        _ => false,
    };
    let row = FATES.iter().position(|row| (row.0, row.1) == (action, when));
    let Some(row) = row.filter(|_| !is_void) else { return Said::default() };
    // Lists of one length pair up.
    let offset = if targets.len() == replacements.len() { index - targets.start } else { 0 };
    let removal = statement.version.filter(|_| (action, when) == (Action::Remove, When::Future));
    Said { rows: 1 << row, replacement: replacements.clone().nth(offset), removal }
}

fn subject_type(reading: Reading<'_>, name: &Name) -> SubjectType {
    match (name.form, name.noun) {
        (Form::Flag | Form::ShortFlag, _) => SubjectType::Flag,
        (Form::Api | Form::Version, _) => SubjectType::Api,
        (Form::Call | Form::Package, _) => SubjectType::Symbol,
        (Form::Constant | Form::Capitals | Form::Snake, Some(Noun::Env)) => SubjectType::Env,
        (Form::Capitals | Form::LowerCamel, _) if !name.is_code => SubjectType::Symbol,
        _ if name.is_gate() => SubjectType::FeatureGate,
        (Form::Kebab | Form::Plain, Some(Noun::Flag))
            if at(reading.spelling(name), 0).is_ascii_lowercase() =>
        {
            SubjectType::Flag
        }
        (Form::Snake | Form::Qualified, Some(Noun::Metric)) => SubjectType::Metric,
        _ => SubjectType::Symbol,
    }
}

fn is_searchable(reading: Reading<'_>, name: &Name, subject_type: SubjectType, said: Said) -> bool {
    // "Replace `a` with `b`" is as often about a project's own code.
    let has_fate = said.actions().any(|(action, _)| action != Action::Replace || name.noun.is_some());
    match name.form {
        Form::Flag | Form::Api => true,
        // A bare `v1beta1` stands in too many files to be reported for less than its removal.
        Form::Version => (said.has(Action::Remove) || said.has(Action::Deprecate)) && name.text.len() > 3,
        Form::ShortFlag => has_fate || name.noun.is_some(),
        _ if name.is_common => has_fate && (name.noun.is_some() || said.replacement.is_some()),
        Form::Plain | Form::Kebab if subject_type == SubjectType::Flag => name.is_code || has_fate,
        _ if name.is_evident() || subject_type != SubjectType::Symbol => true,
        Form::UpperCamel => {
            let is_switched = reading.words.before(name.words.end - 1, 2, &[Sense::Enable]);
            has_fate
                || name.noun.is_some_and(Noun::is_member)
                || has_three_words(reading.spelling(name))
                || is_switched
        }
        Form::Kebab => has_fate || name.is_code && name.noun.is_some_and(Noun::is_member),
        Form::Plain if !name.is_code => has_fate,
        _ => name.is_code && (has_fate || matches!(name.noun, Some(Noun::Function | Noun::Method))),
    }
}

/// Three words run together are seldom a product or an everyday kind.
fn has_three_words(name: &str) -> bool {
    let starts_word = |pair: &&[u8]| pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase();
    name.as_bytes().windows(2).filter(starts_word).count() > 2
}

/// As a user would write it: a flag with its dashes, and an API version with its group.
fn full_name(reading: Reading<'_>, name: &Name, subject_type: SubjectType) -> String {
    let (group, own) = (&reading.words.note.text[name.api_group.clone()], reading.spelling(name));
    match subject_type {
        SubjectType::Flag if at(own, 0) != b'-' => ["--", own].concat(),
        // A group is capitalised only because it opens a sentence.
        SubjectType::Api => {
            [group, if group.is_empty() { "" } else { "/" }, own].concat().to_ascii_lowercase()
        }
        _ => own.into(),
    }
}
