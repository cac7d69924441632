//! A program written against 0.1.0, which must go on compiling and passing: never edit it, only add to it.

use std::cmp::Ordering;
use std::sync::Arc;

use changelens::*;

const CHANGELOG: &str =
    "## 2.0.0 - 2024-03-14\n### Removed\n- BREAKING: The `--knob` flag (#9, @user-a)\n## 1.0.0\n- Start";
type Text = Option<String>;

/// Compiles only while the type has each of these fields, with its type.
macro_rules! has_fields {
    ($type:ty { $($field:ident: $field_type:ty),* $(,)? }) => {
        const _: fn($type) = |value| { $(let _: $field_type = value.$field;)* };
    };
}

/// Compiles only while the enum has just these variants, since programs match on them all.
macro_rules! has_variants {
    ($type:ident: $($variant:ident)*) => {
        const _: fn($type) = |value| match value { $($type::$variant => {})* };
    };
}

has_fields!(Changelog { releases: Vec<Release>, skipped: Vec<Skipped>, diagnostics: Vec<Diagnostic> });
has_fields!(Release {
    version: Text, other_versions: Vec<String>, package: Text, date: Option<Date>, prerelease: bool,
    yanked: bool, title: Text, url: Text, intro: String, span: Span, heading: Option<Span>,
    entries: Vec<Entry>, dependencies: Vec<Dependency>, downloads: Vec<Download>,
});
has_fields!(Dependency { name: String, from: Text, to: Text });
has_fields!(Download { name: String, url: Text, checksum: Text, algorithm: Option<&'static str>, span: Span });
has_fields!(Skipped { content: Content, span: Span });
has_fields!(Diagnostic { code: &'static str, message: String, span: Option<Span> });
has_fields!(Entry {
    text: String, span: Span, section: Arc<[String]>, scope: Text, refs: Vec<Ref>, authors: Vec<String>,
    sigs: Vec<String>, advisory: Option<Box<Advisory>>, classification: Classification,
});
has_fields!(Ref { ref_type: RefType, id: String, url: Text, own: bool });
has_fields!(Advisory {
    affected: Vec<String>, fixed: Vec<String>, rating: Option<&'static str>, score: Option<f64>, vector: Text,
});
has_fields!(Classification {
    kind: Kind, basis: Basis, confidence: f32, evidence: Vec<String>, breaking: Option<Breaking>,
    breaking_evidence: Text, security: bool, security_basis: Option<Basis>, security_evidence: Text,
    subjects: Vec<Subject>,
});
has_fields!(Subject {
    subject_type: SubjectType, name: String, fate: Option<Fate>, replacement: Text, removal_version: Text,
});
has_fields!(Upgrade {
    from: Text, to: Text, versions: Vec<String>, entries: Vec<UpgradeEntry>, subjects: Vec<UpgradeSubject>,
    dependencies: Vec<Dependency>, intros: Vec<Intro>, diagnostics: Vec<UpgradeDiagnostic>,
});
has_fields!(UpgradeEntry {
    entry: Entry, source: usize, package: Text, version: Text, versions: Vec<String>, touches: Vec<String>,
    urgency: Urgency, already_in: Text, not_until: Text,
});
has_fields!(UpgradeSubject {
    subject_type: SubjectType, name: String, used: bool, history: Vec<Milestone>, replacement: Text,
    removal_version: Text,
});
has_fields!(Milestone { version: Text, fate: Fate });
has_fields!(Intro { version: Text, text: String });
has_fields!(UpgradeDiagnostic { diagnostic: Diagnostic, source: Option<usize> });

has_variants!(Kind: Feature Fix Change Deprecation Removal Security Performance Docs Dependency Chore);
has_variants!(Basis: Heading Marker Wording);
has_variants!(Breaking: Declared Likely);
has_variants!(Content: Change Prose Code Markup Data);
has_variants!(SubjectType: Flag FeatureGate Api Metric Env Symbol);
has_variants!(Fate: Added Alpha Beta Stable Deprecated Removed Renamed DefaultChanged);
has_variants!(Urgency: Touches Breaking Security LikelyBreaking Deprecation Other);

#[test]
fn reads_a_changelog() -> Result<(), Error> {
    let options = Options::new().version("3.0.0")?.repository("acme/widget")?;
    let changelog = parse_with(CHANGELOG, &options)?;
    let release = &changelog.releases[0];
    assert_eq!(release.date, Some(Date { year: 2024, month: 3, day: 14 }));
    assert_eq!(release.entries[0].refs[0].ref_type, RefType::Pull);
    assert_eq!(Span { start: 0, end: 2 }.range(), 0..2);

    let mut parts = (0, 0);
    parse_each(CHANGELOG, &Options::default(), &mut |part| match part {
        Part::Entry(_) => parts.0 += 1,
        Part::Release(_) => parts.1 += 1,
    })?;
    assert_eq!(parts, (2, parse(CHANGELOG)?.releases.len()));

    let (classification, content) = classify("fix: a crash")?;
    assert_eq!((classification.kind, content), (Kind::Fix, Content::Change));
    assert_eq!(release_notes(CHANGELOG, Some("1.0.0"))?.as_deref().map(str::trim), Some("- Start"));
    assert_eq!(compare_versions("1.10", "1.9"), Ordering::Greater);
    Ok(())
}

#[test]
fn plans_an_upgrade() -> Result<(), Error> {
    let range = UpgradeOptions::new().from("1.0.0").to("2.0.0").package("");
    let result = upgrade(&[(CHANGELOG, &Options::new())], &range.uses("widget --knob=3"))?;
    assert_eq!(
        (&result.entries[0].touches[..], result.entries[0].urgency),
        (&["--knob".into()][..], Urgency::Touches)
    );
    // The options are `Copy`.
    assert!(upgrade(&[(CHANGELOG, &Options::new())], &range)?.entries[0].urgency > Urgency::Touches);
    Ok(())
}

#[test]
fn refuses_with_the_same_errors() {
    assert_eq!(parse(&" ".repeat(MAX_INPUT_BYTES + 1)), Err(Error::TooLarge));
    let error = Options::new().repository("no such thing").err();
    assert!(matches!(error, Some(Error::InvalidOption { option: "repository", .. })));
    let boxed: Box<dyn std::error::Error + Send + Sync> = Error::TooManyNotes.into();
    assert!(boxed.to_string().contains("limit"));
}

#[test]
#[cfg(feature = "patterns")]
fn takes_a_house_style() -> Result<(), Error> {
    let options = Options::new()
        .release_pattern(r"^Sprint (\d+)")?
        .ref_pattern(r"WID-\d+", "https://tracker.example/$0")?
        .section_pattern("heads up", Some(Kind::Change), true)?;
    let changelog = parse_with("## Sprint 41\n### Heads up\n- Settings moved (WID-12)", &options)?;
    assert_eq!(changelog.releases[0].entries[0].classification.breaking, Some(Breaking::Declared));
    Ok(())
}
