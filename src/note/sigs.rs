//! Kubernetes SIGs, from `[SIG A, B and C]`, "Courtesy of SIG A" or a "SIG A" heading.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use crate::text::lexicon::hash;
use crate::text::scan::{after_last, at, before, find_word, run, strip_word};
use crate::text::words::Note;

const SIG: u32 = hash("sig");
/// Kubernetes has about thirty SIGs, and a list of them all is shorter than this.
const MAX_LIST_BYTES: usize = 600;
const MAX_SIGS: usize = 100;

/// The SIGs that the note's credits name. Their places are added to `cuts`.
pub(super) fn find_sigs(note: Note<'_>, cuts: &mut Vec<Range<usize>>) -> Vec<String> {
    let (text, mut sigs, mut taken_until) = (note.text, Vec::new(), 0);
    for word in note.words.iter().filter(|word| word.hash == SIG) {
        let (start, end) = (word.start as usize, word.end as usize);
        let opener = match before(text, start) {
            _ if start < taken_until || at(text, end) != b' ' => continue,
            b'[' => "[",
            _ if text[..start].ends_with("Courtesy of ") => "Courtesy of ",
            _ => continue,
        };
        let length =
            run(&text.as_bytes()[end..], |byte| byte.is_ascii_alphanumeric() || b" ,-".contains(&byte));
        let list = &text[end..end + length];
        taken_until = end + length;
        if length > MAX_LIST_BYTES {
            continue;
        }
        // A list that is cut off ends in part of a name.
        let is_whole =
            opener != "[" || at(text, taken_until) == b']' || !text[taken_until..].starts_with("..");
        let list = if is_whole { list } else { &list[..length - after_last(list, b',').len()] };
        push_names(list, &mut sigs);
        taken_until += run(&text.as_bytes()[taken_until..], |byte| matches!(byte, b']' | b')' | b'.'));
        cuts.push(start - opener.len()..taken_until);
    }
    sigs
}

/// The SIG of a heading such as "SIG Auth" or "SIG-node".
pub(crate) fn heading_sigs(title: &str) -> Vec<String> {
    let mut sigs = Vec::new();
    if let Some(name) = strip_word(title, "SIG").and_then(|rest| rest.strip_prefix([' ', '-'])) {
        let is_name =
            |word: &&str| !at(word, 0).is_ascii_lowercase() && at(word, 0) != b'(' || name.starts_with(*word);
        let length: usize = name.split(' ').take_while(is_name).take(3).map(|word| word.len() + 1).sum();
        push_names(name[..length.min(name.len())].trim_end_matches([' ', ':']), &mut sigs);
    }
    sigs
}

fn push_names(list: &str, sigs: &mut Vec<String>) {
    for mut names in list.split(',') {
        while !names.is_empty() {
            let joint = find_word(names, " and ").unwrap_or(names.len());
            let name = names[..joint].trim_ascii();
            let name = name.strip_prefix("SIG ").unwrap_or(name);
            let mut label = name.replace(' ', "-");
            label.make_ascii_lowercase();
            if !label.is_empty() && !sigs.contains(&label) && sigs.len() < MAX_SIGS {
                sigs.push(label);
            }
            names = names.get(joint + 4..).unwrap_or_default();
        }
    }
}
