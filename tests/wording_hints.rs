//! `likely` breaking changes that a heading, a sign or a word of alarm hints at.

use changelens::Breaking;

fn first_mark(body: &str) -> Option<Breaking> {
    let changelog = changelens::parse(&format!("## 2.0.0\n\n{body}")).unwrap();
    changelog.releases[0].entries[0].classification.breaking
}

#[test]
fn a_heading_may_hint_at_breakage() {
    let under = |heading: &str| first_mark(&format!("### {heading}\n\n- The dial is round"));
    let hints = "Migration|Migration guide|Upgrade considerations|Porting to 2.0|Default option changes|Heads up|\
                 Important|Disruptive changes|End of support|No longer supported";
    for heading in hints.split('|') {
        assert_eq!(under(heading), Some(Breaking::Likely), "{heading}");
    }
    for heading in ["Flash attention", "Migrations", "Important fixes", "No migration needed", "Defaults"] {
        assert_eq!(under(heading), None, "{heading}");
    }
    assert!(first_mark("### Upgrade steps\n\n```sh\nwidget reindex\n```").is_some());
}

#[test]
fn a_sign_may_hint_at_breakage() {
    for sign in ["❗", "🧨", "[!]", "(!)", "[MAJOR]", "[BC]"] {
        let mark = first_mark(&format!("- {sign} The dial is round"));
        assert_eq!(mark, Some(Breaking::Likely), "{sign}");
    }
    assert_eq!(first_mark("- [MINOR] The dial is round"), None);
}

#[test]
fn a_word_of_alarm_is_a_reason_to_read_first() {
    let evidence = |body: &str| {
        let mut changelog = changelens::parse(&format!("## 2.0.0\n\n{body}")).unwrap();
        changelog.releases.remove(0).entries.remove(0).classification.breaking_evidence
    };
    assert_eq!(evidence(":::danger\nThe first start is slow.\n:::").as_deref(), Some("danger"));
    assert_eq!(evidence("> [!WARNING]\n> The first start is slow.").as_deref(), Some("WARNING"));
    assert_eq!(evidence("Heads up! The first start is slow.").as_deref(), Some("Heads up"));
    assert_eq!(evidence("- IMPORTANT: The first start is slow.").as_deref(), Some("IMPORTANT"));
    assert_eq!(evidence("- warning: show the line number"), None);
    assert_eq!(evidence("- WARNING lines are shorter"), None);
    assert_eq!(evidence("Important: this is not a breaking change."), None);
}
