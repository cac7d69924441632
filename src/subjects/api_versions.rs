//! An API's group and version that are written apart: "the v1beta1 version of the batch API group".

use core::ops::Range;

use super::forms::ending;
use super::mentions::MAX_NAME;
use super::vocabulary::{CUES, Cue, Ending, Noun};
use crate::text::words::{Note, gap, shape};

/// How many words may stand between a version and its group.
const REACH: usize = 7;

/// The group, in the note's text, of the version at the word `version`.
pub(super) fn group_beside(note: Note<'_>, version: usize) -> Option<Range<usize>> {
    let starts_sentence = |index: usize| note.words.get(index).is_none_or(|word| word.follows(gap::SENTENCE));
    let (mut ahead, mut behind) = (true, true);
    for distance in 1..=REACH {
        behind = behind && !starts_sentence(version + 1 - distance);
        if behind && is_group(note, version - distance) {
            return Some(note.words[version - distance].range());
        }
        ahead = ahead && !starts_sentence(version + distance);
        if ahead && is_group(note, version + distance) {
            return Some(note.words[version + distance].range());
        }
    }
    None
}

fn is_group(note: Note<'_>, index: usize) -> bool {
    let word = &note.words[index];
    if word.range().len() > MAX_NAME
        || word.has(!(shape::LOWER | shape::CODE | shape::DOT | shape::DIGIT | shape::HYPHEN))
    {
        return false;
    }
    if word.has(shape::DOT) {
        return ending(note.spelling(word)) == Some(Ending::Domain);
    }
    let cue = |index: usize| note.words.get(index).and_then(|word| CUES.get(word.hash));
    let says_api_group = |index: usize| {
        cue(index) == Some(Cue::Noun(Noun::Api)) && cue(index + 1) == Some(Cue::Noun(Noun::Group))
    };
    !word.has(shape::DIGIT)
        && cue(index).is_none()
        && (says_api_group(index + 1) || word.has(shape::CODE) && index > 1 && says_api_group(index - 2))
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn joins_a_group_and_its_version() {
        check(&[
            ("The v1beta1 version of the batch API group is no longer served.", "Api batch/v1beta1 Removed"),
            (
                "Removed the `v1alpha2` version of `widgets.example.io`.",
                "Api widgets.example.io/v1alpha2 Removed",
            ),
            (
                "The widgets.example.io v1beta1 API is deprecated.",
                "Api widgets.example.io/v1beta1 Deprecated",
            ),
            ("Deprecate API group `apps` version v1beta2.", "Api apps/v1beta2 Deprecated"),
        ]);
    }

    #[test]
    fn a_bare_version_counts_only_when_it_goes() {
        check(&[
            ("The v1beta2 config API has been removed.", "Api v1beta2 Removed"),
            ("Fixed defaulting in v1beta2 and v1.", ""),
            ("Removed v1.", ""),
        ]);
    }
}
