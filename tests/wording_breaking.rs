//! `likely` breaking changes, from the wording alone: examples and counterexamples for each rule.

mod wording;

use changelens::{Breaking, Classification, parse};
use wording::{assert_flagged, assert_unflagged};

fn under(heading: &str, note: &str) -> Classification {
    let changelog = parse(&format!("## 1.0.0\n\n### {heading}\n\n- {note}\n")).unwrap();
    changelog.releases[0].entries[0].classification.clone()
}

#[test]
fn removals() {
    assert_flagged(&[
        ("Removed `--a`; use `--b`", "Removed --a"),
        ("Remove `Dial.spin`, use `Dial.turn`", "Remove Dial.spin"),
        ("router: remove the XML export option", "remove the XML export option"),
        ("We have also removed the unused `--tick` flag.", "removed the unused --tick flag"),
        ("Drop support for Node 16", "Drop support for Node 16"),
        ("Dropped Python 3.7.", "Dropped Python 3.7"),
        ("Add `--level` and remove `--loud`", "remove --loud"),
        ("The `--tick` flag has been removed.", "--tick flag has been removed"),
        ("The `Dials` gate, which went GA in v1.20, is now removed.", "is now removed"),
        ("The old importer was removed.", "was removed"),
        ("Fixed the clock. The `--tick` flag is removed.", "--tick flag is removed"),
        ("The `--tick` flag has done nothing since v1.20 and is removed.", "is removed"),
    ]);
    assert_unflagged(&[
        "Fixed a crash when a node is removed",
        "Removed a restriction on the length of names",
        "The limitation that names be lower case has been removed.",
        "The `--tick` flag will be removed in a future release",
        "`Dial.spin` is deprecated and is going to be removed in 3.0.",
        "The `--tick` flag is not removed after all.",
        "Remove unused imports",
        "Removed a noisy warning",
        "Remove the need to restart after a change",
        "Remove the internal `Cursor` class",
        "Add a button to remove a row",
        "Drop packets that fail their checksum",
        "The `tmp` files are deleted when the job ends.",
        "A `Lease` may be renewed by its holder or dropped.",
        "Show the removed rows in red",
        "ci: remove the nightly job",
    ]);
}

#[test]
fn no_longer_offered() {
    assert_flagged(&[
        ("The `dials/v1beta1` API is no longer served.", "no longer served"),
        ("Windows 7 is no longer supported", "no longer supported"),
        ("Ruby 2.6 is not supported anymore", "not supported anymore"),
        ("The proxy no longer sets `X-Real-Port`.", "no longer sets X-Real-Port"),
        ("The gate can no longer be disabled.", "no longer be disabled"),
        ("Stop publishing 32-bit images", "Stop publishing 32-bit images"),
    ]);
    assert_unflagged(&[
        "`Dial.turn` no longer crashes on empty input",
        "`Dial.turn` no longer ignores its timeout",
        "The `--tick` flag is no longer required",
        "You no longer need to restart",
        "You no longer have to set `--tick`",
        "Clean up volumes that are no longer available",
        "The `dials/v1beta1` API is deprecated, and will no longer be served from 1.40.",
    ]);
}

#[test]
fn renames() {
    assert_flagged(&[
        ("Rename `max_items` to `limit`", "Rename max_items to limit"),
        ("`Reader` has been renamed to `Source`.", "Reader has been renamed to Source"),
        ("Move `Clock` to `time.Clock`", "Move Clock to time.Clock"),
        ("`--out` is replaced by `--output`", "--out is replaced by --output"),
    ]);
    assert_unflagged(&[
        "Add a command to rename a branch",
        "Fixed a hang after a file is renamed",
        "Rename an internal helper",
        "Renamed `--out` to `--output`; the old name still works as an alias",
        "Move the button to the left",
    ]);
}

#[test]
fn changed_defaults() {
    assert_flagged(&[
        ("Change the default timeout to 30 seconds", "Change the default"),
        ("`strict` now defaults to true", "now defaults"),
        ("The default port is now 8443", "default port is now"),
        ("The default of `--burst` was increased from 10 to 100.", "default of --burst was increased"),
        ("Telemetry is now disabled by default", "now disabled by default"),
        ("Batching is off by default.", "off by default"),
        ("Use UTF-8 as the default", "Use UTF-8 as the default"),
        ("Enable compression by default", "Enable compression by default"),
    ]);
    assert_unflagged(&[
        "Add `--burst`, which defaults to 10",
        "Added a dark theme, disabled by default",
        "Allow users to change the default branch",
        "Promoted `Dials` to beta; it is now enabled by default.",
        "Knobs have reached alpha, and are now off by default.",
        "Updated the description of default values",
        "Update the default etcd version to 3.5.1",
        "The default will change to `strict` in a future release",
    ]);
}

#[test]
fn raised_minimums() {
    assert_flagged(&[
        ("The minimum supported Go version is now 1.22", "minimum supported Go"),
        ("Raise the minimum version of CMake to 3.20", "minimum version"),
        ("Bump MSRV to 1.70", "MSRV"),
        ("Minimum supported Terraform version increased to v1.9", "increased to v1.9"),
        ("minimum node version v24", "minimum node version"),
        ("Dial 3 requires Node.js v24", "requires Node.js v24"),
        ("Support for `python 3.9` has been dropped", "has been dropped"),
        ("Ship the plugin as ESM-only", "ESM-only"),
        ("Helm 3.8 or later is required", "later is required"),
        ("Only v2 manifests are supported", "Only v2 manifests are supported"),
        ("Require Python 3.9", "Require Python 3.9"),
        ("The agent now requires a kernel with BPF", "now requires"),
        ("The `name` field is now required", "now required"),
    ]);
    assert_unflagged(&[
        "Lower the minimum Go version to 1.18",
        "Add a flag for the minimum TLS version",
        "Add sparse checkouts, which require Git 2.25 or later",
        "A restart is not required",
    ]);
}

#[test]
fn demands_on_the_reader() {
    assert_flagged(&[
        ("You must regenerate your certificates.", "You must regenerate"),
        ("Callers need to update their imports.", "Callers need to update"),
        ("Names must now be lower case.", "must now"),
        ("If you mount the socket, please add the new group.", "please add the new"),
        ("For plugin developers: hooks run in order.", "For plugin developers"),
        ("Before upgrading, drain each node.", "Before upgrading"),
        ("Ports are picked at random. If you rely on the old order, set `--port`.", "you rely"),
        ("The label is spelled differently. Update your dashboards.", "Update your dashboards"),
    ]);
    assert_unflagged(&[
        "Added `--burst`. The value must be positive.",
        "`Dial.spin` is deprecated; users should migrate to `Dial.turn`.",
        "Dials are in beta. Users need to enable the gate to try them.",
        "You can rely on the order of keys",
        "If you miss the old look, please file an issue.",
        "If you have questions, please see the guide.",
    ]);
}

#[test]
fn stricter_or_different_behaviour() {
    assert_flagged(&[
        ("The parser now rejects duplicate keys", "now rejects"),
        ("An empty name is now an error", "now an error"),
        ("`fetch` now returns a list instead of a tuple", "now returns a list instead of a tuple"),
        ("`Dial.turn` now takes radians rather than degrees", "now takes radians rather than degrees"),
        ("`Dial.spin` is now private", "now private"),
        ("Make `Dial.spin` private", "Make Dial.spin private"),
        ("`dial.size` is now `dial.width`", "now dial.width"),
        ("Do not allow empty names", "not allow empty names"),
        ("Disallow tabs in names", "Disallow tabs in names"),
        ("Change the signature of `Dial.turn`", "Change the signature of Dial.turn"),
        ("The format of the state file has changed.", "format of the state file has changed"),
    ]);
    assert_unflagged(&[
        "Fixed a panic: `Dial.turn` now returns an error",
        "`Dial.turn` now correctly rejects NaN",
        "Change the format of the `retry` log message",
        "`Dial.turn` now accepts a list",
        "`Dial.turn` now waits instead of crashing",
        "`Dial.spin` is now deprecated in favor of `Dial.turn`",
        "Changed the `--tick` flag to beta",
        "Disallowed values are shown in red",
    ]);
}

#[test]
fn other_ways_to_say_it() {
    assert_flagged(&[
        ("End support for Ruby 2.6", "End support for Ruby"),
        ("Java 17 is required", "Java 17 is required"),
        ("Windows 7 is now unsupported", "now unsupported"),
        ("The agent now supports Linux only", "now supports Linux only"),
        ("Switch to ESM", "Switch to ESM"),
        ("Move `Clock` to a crate of its own", "Move Clock"),
        ("Change `Dial.turn` to accept a list", "Change Dial.turn to accept a list"),
        ("`Dial.open` now returns a promise", "now returns a promise"),
        ("Throw an error if a name is empty", "Throw an error"),
        ("Empty names now fail instead of logging a warning", "now fail"),
        ("UTF-8 is the new default", "is the new default"),
    ]);
    assert_unflagged(&[
        "End the session on logout",
        "Move `Dials` to beta",
        "Move `zstd` to the dev dependencies",
        "Raise an error instead of crashing on empty files",
        "Error messages show the line",
    ]);
}

#[test]
fn idioms() {
    assert_flagged(&[
        ("`Dial.turn` now takes a `Duration`", "now takes a Duration"),
        ("Flags now take precedence", "now take precedence"),
        ("`Dial.turn` is now async", "now async"),
        ("`spin` is now called `turn`", "now called turn"),
        ("`--tick` now has no effect", "now has no effect"),
        ("Make `Dial.inner` internal", "Make Dial.inner internal"),
        ("Don't export `Dial`", "Don't export Dial"),
        ("Split `Dial` into `Knob` and `Needle`", "Split Dial into Knob"),
        ("Swap the arguments of `turn`", "Swap the arguments"),
        ("Redesign the plugin API", "Redesign the plugin"),
        ("Set `strict` to true by default", "Set strict to true by default"),
        ("Require a name for each dial", "Require a name"),
        ("Only support Node 18 and later", "Only support"),
        ("Return `Result` from `Dial.turn`", "Return Result from Dial.turn"),
    ]);
    assert_unflagged(&[
        "`Dial.turn` now takes an optional timeout",
        "Fixed a hang: `Dial.turn` is now async",
        "Add a command to split `a` into `b`",
        "tests: swap the arguments of `check`",
    ]);
}

#[test]
fn said_outright() {
    assert_flagged(&[
        ("Keys are sorted, which may break snapshot tests.", "may break"),
        ("The new index is not backward compatible.", "not backward compatible"),
    ]);
    assert_unflagged(&[
        "Renamed `Dial.spin` to `Dial.turn`. This is not a breaking change.",
        "Moved `Clock` to `time.Clock`; the change is fully backward compatible.",
        "Improve line breaking in tables",
        "Fixed a bug that could break the build",
        "The plugin is not compatible with Safari",
    ]);
}

#[test]
fn wording_counts_under_any_heading() {
    for heading in ["Other (Cleanup or Flake)", "Bug Fixes", "Documentation", "Added"] {
        let got = under(heading, "The `--tick` flag has been removed.");
        assert_eq!(got.breaking, Some(Breaking::Likely), "{heading}");
    }
}

#[test]
fn a_declared_removal_is_likely_breaking_unless_harmless() {
    let bare = under("Removed", "The XML exporter.");
    assert_eq!((bare.breaking, bare.breaking_evidence.as_deref()), (Some(Breaking::Likely), Some("Removed")));
    assert_eq!(under("Removed", "Remove the unused `Dial.spin`.").breaking, Some(Breaking::Likely));
    assert_eq!(under("Removed", "Remove dead code.").breaking, None);
    assert_eq!(under("Removed", "The old logo. This is not a breaking change.").breaking, None);
}

#[test]
fn maintainers_have_the_last_word() {
    assert_eq!(under("Breaking Changes", "Remove dead code.").breaking, Some(Breaking::Declared));
}

#[test]
fn rules_read_to_the_end_of_a_long_note() {
    let note = format!("{}The `--tick` flag has been removed.", "Dials turn more smoothly. ".repeat(2000));
    assert_flagged(&[(&note, "--tick flag has been removed")]);
}

#[test]
fn terse_statements_of_a_new_contract() {
    assert_flagged(&[
        ("Spin mode removed, use `turn` for that", "mode removed"),
        ("Helper functions renamed: `a` is `b` from here on", "functions renamed"),
        ("`dial.size` is now an object", "now an object"),
        ("`spin` is now known as `turn`", "now known as turn"),
        ("`turn` now doesn't accept strings", "now doesn't accept"),
        ("`turn` will throw on a negative angle", "will throw"),
        ("Two dials with one name will result in an error", "will result in an error"),
        ("`turn` takes a list instead of a tuple", "takes a list instead of a tuple"),
        ("The `cache` option is true by default", "true by default"),
        ("`turn` and `spin` are stricter about angles", "are stricter about angles"),
        ("The syntax has changed", "has changed"),
    ]);
    assert_unflagged(&[
        "Add a `strict` option, with which `turn` will throw on a negative angle",
        "Fixed a crash when the label has changed",
    ]);
}

#[test]
fn a_soothing_word_does_not_hide_a_break() {
    for note in [
        "Fix the layout of `Cell`. This fix contains breaking changes.",
        "Raw tables have been made private and the `raw` feature is removed.",
        "All deprecations from 0.4.0 have been removed.",
        "These are removed:\n  - `a`\n  - `b`",
        "⚠️ Labels wrap at ten",
        "Labels wrap at ten, which is possibly BC breaking",
    ] {
        assert_eq!(under("Changed", note).breaking, Some(Breaking::Likely), "{note}");
    }
    let broken = under("Removed", "Removed the broken implementation of `From<A>` for `B`.");
    assert_eq!(broken.breaking, Some(Breaking::Likely));
    assert_unflagged(&["Remove `Box` (non-breaking)", "Remove the `old` shim. This is not a BC break."]);
}
