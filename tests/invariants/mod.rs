//! What holds for the result of any text. The property tests and the fuzzer share it.

use changelens::{Changelog, Span, classify, parse};

pub fn check(text: &str) -> Changelog {
    let changelog = parse(text).unwrap();
    let within = |span: Span, outer: Span| {
        assert!(
            outer.start <= span.start && span.start <= span.end && span.end <= outer.end,
            "{span:?} in {outer:?}"
        );
        assert!(
            text.is_char_boundary(span.start) && text.is_char_boundary(span.end),
            "{span:?} splits a character"
        );
    };
    let in_order = |spans: &mut dyn Iterator<Item = Span>, outer: Span| {
        spans.fold(outer.start, |start, span| {
            within(span, Span { start, end: outer.end });
            span.end
        });
    };
    let whole = Span { start: 0, end: text.len() };
    in_order(&mut changelog.releases.iter().map(|release| release.span), whole);
    in_order(&mut changelog.skipped.iter().map(|skipped| skipped.span), whole);
    changelog
        .diagnostics
        .iter()
        .filter_map(|diagnostic| diagnostic.span)
        .for_each(|span| within(span, whole));
    for release in &changelog.releases {
        in_order(&mut release.entries.iter().map(|entry| entry.span), release.span);
        in_order(&mut release.downloads.iter().map(|download| download.span), release.span);
        let refs = release.entries.iter().flat_map(|entry| &entry.refs);
        let downloads = release.downloads.iter().map(|download| &download.url);
        for url in refs.map(|reference| &reference.url).chain(downloads).chain([&release.url]).flatten() {
            let url = url.to_ascii_lowercase();
            assert!(url.starts_with("https://") || url.starts_with("http://"), "{url}");
        }
    }
    assert!((0.0..=1.0).contains(&classify(text).unwrap().0.confidence));
    changelog
}

/// The text as another system would save it gives the same notes.
pub fn check_line_ends(text: &str) {
    let notes = |text: &str| {
        let releases = parse(text).unwrap().releases.into_iter().map(|release| {
            let entries = release
                .entries
                .into_iter()
                .map(|entry| (entry.text, entry.section, entry.refs, entry.classification));
            (release.version, release.date, release.intro, entries.collect::<Vec<_>>())
        });
        releases.collect::<Vec<_>>()
    };
    let unix = text.replace("\r\n", "\n").replace('\r', "\n");
    let expected = notes(&unix);
    assert_eq!(notes(&unix.replace('\n', "\r\n")), expected);
    assert_eq!(notes(&unix.replace('\n', "\r")), expected);
}
