//! The links in a note's own text.

use alloc::vec::Vec;

use super::kept::Kept;
use crate::markup::plain::Plain;
use crate::text::scan::is_http;
use crate::text::words::{Note, shape};
use crate::types::Link;

/// Written links and bare addresses, in the order of the text. An address in code is an example, and no link.
pub(super) fn find_links(note: Note<'_>, plain: &Plain, kept: &Kept) -> Vec<Link> {
    let mut bare = note.words.iter().filter(|word| word.has(shape::URL) && !word.has(shape::CODE)).peekable();
    let mut links = Vec::new();
    let mut add = |text: &str, url: &str| {
        if !text.is_empty() && is_http(url) {
            links.push(Link { text: text.into(), url: url.into() });
        }
    };
    for link in &plain.links {
        let label = kept.moved(link.label.clone());
        while let Some(word) = bare.next_if(|word| (word.start as usize) < label.end) {
            if (word.start as usize) < label.start || !is_http(plain.url(link)) {
                add(note.spelling(word), note.spelling(word));
            }
        }
        add(note.text[label].trim_ascii(), plain.url(link));
    }
    bare.for_each(|word| add(note.spelling(word), note.spelling(word)));
    links
}
