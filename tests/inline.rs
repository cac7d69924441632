//! A note's inline markup. `tests/api/commonmark.test.mjs` compares it with CommonMark's own parser.

use changelens::{Breaking, Entry, RefType, parse};

fn entry(note: &str) -> Entry {
    let text = format!("## 1.0.0\n- {note}\n\n[guide]: https://example.com/guide\n");
    parse(&text).unwrap().releases.remove(0).entries.remove(0)
}

#[test]
fn removes_markup_and_keeps_what_only_looks_like_it() {
    for (source, expected) in [
        ("**Bold** _it_ `a*b*` __strong__ ***both***", "Bold it a*b* strong both"),
        ("[a](https://example.com/x_(y)) [b][guide] [guide] [other]", "a b guide [other]"),
        ("[![badge](x.svg)](https://example.com) and it\\![a](/b)", "badge and it!a"),
        (
            "<b>x</b> <name> <!-- hidden --> a&lt;b \\#1  <https://example.com>",
            "x <name> a<b #1 https://example.com",
        ),
        (":func:`~pkg.run` {pr}`3` `docs <https://example.com>`_ ``lit``", "pkg.run #3 docs lit"),
        ("Show <mark>this</mark> <img src=\"a.png\" alt=\"new dial\"><img src=b.png>", "Show this new dial"),
        ("**注意：**旋钮已删除", "注意：旋钮已删除"),
        ("Oil the dial[^1] and match [^a-z]", "Oil the dial and match [^a-z]"),
    ] {
        assert_eq!(entry(source).text, expected);
    }
    for literal in [
        "Keep snake_case_name, __init__, __set_name__ and __turn__()",
        "Keep 2*3*4, a*b + c*d, *.go and *.rs, []string",
        "Keep dial_*_total and knob_*, src/**/*.ts and lib/**/*.js, --keep-* and --drop-*",
        "Keep *Dial and func(*Knob), ~/a and ~/b",
    ] {
        assert_eq!(entry(literal).text, literal);
    }
}

#[test]
fn struck_text_is_not_said() {
    for source in [
        "~~BREAKING~~ Oil it",
        "<s>**BREAKING:**</s> Oil it",
        "Oil <del>and remove `--knob`</del> it",
        "Oil it ~~[a](https://example.com)~~",
    ] {
        let entry = entry(source);
        assert_eq!(
            (&*entry.text, entry.classification.breaking, entry.links.len()),
            ("Oil it", None, 0),
            "{source}"
        );
    }
}

#[test]
fn a_mark_in_bold_declares_a_break_wherever_it_stands() {
    for (source, is_declared) in [
        ("Dial: *breaking :warning:* oil it", true),
        ("Add a lid, **breaking** needs a hinge", true),
        ("Dial : breaking change : oil it", true),
        ("Oil it; this is not a **breaking change**", false),
        ("Fix **breaking long lines** in the log", false),
    ] {
        assert_eq!(
            entry(source).classification.breaking == Some(Breaking::Declared),
            is_declared,
            "{source}"
        );
    }
}

#[test]
fn a_badge_declares_a_break() {
    for source in [
        "![breaking](https://example.com/b.svg) Oil it",
        "Oil it ![Breaking change][guide]",
        "![](https://example.com/badge/-breaking-red) Oil it",
        "<img alt=\"breaking\" src=\"b.svg\"> Oil it",
        "<mark>Breaking</mark> Oil it",
    ] {
        assert_eq!(entry(source).classification.breaking, Some(Breaking::Declared), "{source}");
    }
    assert_eq!(entry("![](https://example.com/non-breaking.svg) Oil it").classification.breaking, None);
}

#[test]
fn keeps_each_sort_of_link_in_order_but_not_the_credits() {
    let entry = entry(
        "[#3](https://example.com/pull/3): see **the [`dial` page](https://example.com/a?b=1&amp;c=2)**, \
         https://example.com/bare, [guide], <https://example.com/auto> and <a href='https://example.com/tag'>this</a>, \
         not `https://example.com/code`, [that](javascript:run) or [it](./a.md) ([#4](https://example.com/pull/4), @user-a)",
    );
    let links: Vec<_> = entry.links.iter().map(|link| (&*link.text, &*link.url)).collect();
    assert_eq!(
        links,
        [
            ("dial page", "https://example.com/a?b=1&c=2"),
            ("https://example.com/bare", "https://example.com/bare"),
            ("guide", "https://example.com/guide"),
            ("https://example.com/auto", "https://example.com/auto"),
            ("this", "https://example.com/tag"),
        ]
    );
}

#[test]
fn says_which_lines_are_code() {
    let entry =
        entry("Set it so (#1, @user-a):\n\n  ```yaml\n  dial:\n    stop: 10\n  ```\n\n  Then restart.");
    assert_eq!(entry.text, "Set it so:\ndial:\n  stop: 10\nThen restart.");
    assert_eq!(entry.code_lines, [1, 2]);
}

#[test]
fn every_sort_of_advisory_id_is_a_reference() {
    let entry = entry("Fix cve-2024-0001, GHSA-aaaa-bbbb-cccc, RUSTSEC-2024-0002 and GO-2024-3");
    let refs: Vec<_> =
        entry.refs.iter().map(|found| (found.ref_type, found.url.as_deref().unwrap())).collect();
    assert_eq!(
        refs,
        [
            (RefType::Cve, "https://www.cve.org/CVERecord?id=CVE-2024-0001"),
            (RefType::Ghsa, "https://github.com/advisories/GHSA-aaaa-bbbb-cccc"),
            (RefType::Other, "https://osv.dev/vulnerability/RUSTSEC-2024-0002"),
            (RefType::Other, "https://osv.dev/vulnerability/GO-2024-3"),
        ]
    );
}
