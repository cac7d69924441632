//! Which names a verb is about: lists, pronouns, asides, lead lines and headings.

use crate::{check, check_under};

#[test]
fn pronouns_and_bare_nouns_refer_back() {
    check(&[
        ("`--a` is deprecated. It will be removed in v1.30.", "Flag --a Deprecated @1.30"),
        ("`--a` does nothing. This flag will be removed in 2.0.", "Flag --a Deprecated @2.0"),
        ("`--a` and `--b` do nothing. They have been removed.", "Flag --a Removed, Flag --b Removed"),
        ("`--a` is quicker. The old cache is removed.", "Flag --a"),
    ]);
}

#[test]
fn a_subject_outlasts_its_asides() {
    check(&[
        ("The `--a` flag of the proxy for small clusters was removed.", "Flag --a Removed"),
        ("Support for `--a` has been dropped.", "Flag --a Removed"),
        ("The ability to use `--a` is deprecated.", "Flag --a Deprecated"),
        ("The Row, RowSet, and Cell kinds in apps/v1beta1 are deprecated.", "Api apps/v1beta1 Deprecated"),
        ("Logging in via the `--a` flag is no longer supported.", "Flag --a Removed"),
        ("The `--a` flag that was deprecated in 1.2 has been removed.", "Flag --a Removed"),
        ("`--a` lists the files that are removed.", "Flag --a"),
    ]);
}

#[test]
fn a_heading_speaks_for_a_note_that_has_no_verb() {
    check_under(
        "Removed",
        &[
            ("`parse`", "Symbol parse Removed"),
            ("The deprecated `--a` and `--b` flags of the proxy.", "Flag --a Removed, Flag --b Removed"),
            ("Support for `--a`. Use `--b`.", "Flag --a Removed >--b, Flag --b"),
            ("`row_cache`: the `--a` flag", "Symbol row_cache, Flag --a Removed"),
            ("The old mode. See `--a`.", "Flag --a"),
            ("Caching in `read_rows`.", "Symbol read_rows"),
            ("`--a` is now required.", "Flag --a"),
        ],
    );
    check_under("Deprecated", &[("`--a` in favor of `--b`", "Flag --a Deprecated >--b, Flag --b")]);
}

#[test]
fn a_list_shares_one_fate() {
    check(&[
        ("Removed `--a`, `--b`, and the `--c` flag.", "Flag --a Removed, Flag --b Removed, Flag --c Removed"),
        ("Removed `--a` from the server and `--b` from the client.", "Flag --a Removed, Flag --b Removed"),
        ("Removed `--a`, and `--b` is now quicker.", "Flag --a Removed, Flag --b"),
        ("Removed `--a` as well as `--b`.", "Flag --a Removed, Flag --b Removed"),
        ("Neither `--a` nor `--b` is supported any longer.", "Flag --a Removed, Flag --b Removed"),
        ("Added `--a` and deprecated `--b`.", "Flag --a Added, Flag --b Deprecated"),
        ("`--a` is deprecated and `--b` is removed.", "Flag --a Deprecated, Flag --b Removed"),
        ("Removed `--a` (`-x`) and `--b`.", "Flag --a Removed, Flag -x Removed, Flag --b Removed"),
    ]);
}

#[test]
fn an_api_version_goes_and_its_kinds_stay() {
    check(&[
        (
            "The following APIs are no longer served:\n- `widgets` under `apps/v1beta1` - use `apps/v1` instead",
            "Api apps/v1beta1 Removed >apps/v1, Api apps/v1",
        ),
        ("`CronJob` in `batch/v1beta1` is no longer served.", "Symbol CronJob, Api batch/v1beta1 Removed"),
        (
            "The `batch/v1beta1` `CronJob` API is removed. Migrate to `batch/v1`.",
            "Api batch/v1beta1 Removed >batch/v1, Symbol CronJob, Api batch/v1",
        ),
        ("The `oldField` field in `batch/v1` is removed.", "Symbol oldField Removed, Api batch/v1"),
        ("The widget API was promoted to `widgets.example.io/v1`.", "Api widgets.example.io/v1 Stable"),
    ]);
}

#[test]
fn what_belongs_to_a_name_can_go_without_it() {
    check(&[
        ("Removed the `--a` warning.", "Flag --a"),
        ("Removed the check for `--a`.", "Flag --a"),
        (
            "Removed the `zone` label from the `queue_depth` metric.",
            "Symbol zone Removed, Metric queue_depth",
        ),
    ]);
}

#[test]
fn a_lead_line_speaks_for_its_items() {
    check(&[
        (
            "The following flags are removed:\n- `--a`\n- `--b` (use `--c`)",
            "Flag --a Removed, Flag --b Removed >--c, Flag --c",
        ),
        (
            "Removed these feature gates:\n- FastPath\n- SlowPath",
            "FeatureGate FastPath Removed, FeatureGate SlowPath Removed",
        ),
        (
            "The following metrics will be removed in v3.0:\n- a_b -> a_c\n- d_e",
            "Metric a_b Deprecated >a_c @3.0, Metric a_c, Metric d_e Deprecated @3.0",
        ),
        ("Deprecate these functions: - `a_b` - `c_d`", "Symbol a_b Deprecated, Symbol c_d Deprecated"),
        (
            "Gates that went GA in 1.2 and were always on have been removed: FastPath, SlowPath.",
            "FeatureGate FastPath Removed, FeatureGate SlowPath Removed",
        ),
        (
            "The following flags are removed along with the shim `--a`, `--b`.",
            "Flag --a Removed, Flag --b Removed",
        ),
        ("The old options (`--a`, `--b`) are removed.", "Flag --a Removed, Flag --b Removed"),
    ]);
}

#[test]
fn a_lead_line_speaks_for_nothing_else() {
    check(&[
        (
            "The following flags are removed:\n- `--a`\n- Added `--b`.\nSee also `--c`.",
            "Flag --a Removed, Flag --b Added, Flag --c",
        ),
        ("Removed the old mode. Use one of:\n- `--a`\n- `--b`", "Flag --a, Flag --b"),
        ("Removed the old mode: `--a` now starts the new one.", "Flag --a"),
    ]);
}

#[test]
fn names_may_be_listed_with_slashes_and_followed_by_arguments() {
    check(&[
        (
            "Replace the `min_turn`/`max_turn` parameters with `low_mark`/`high_mark`.",
            "Symbol min_turn Renamed >low_mark, Symbol max_turn Renamed >high_mark, Symbol low_mark, Symbol high_mark",
        ),
        ("`reply.json(code, body)` has been removed.", "Symbol reply.json Removed"),
        ("`#[dial_main]` is deprecated.", "Symbol dial_main Deprecated"),
        (
            "The `DialBox` type `HalfTurn`, `FullTurn` fields are removed.",
            "Symbol DialBox, Symbol HalfTurn Removed, Symbol FullTurn Removed",
        ),
    ]);
    check_under(
        "Removed",
        &[("`app.spin` - use `app.turn`", "Symbol app.spin Removed >app.turn, Symbol app.turn")],
    );
}

#[test]
fn an_aside_does_not_part_a_list_from_its_lead() {
    check(&[
        (
            "Deprecated the following flags, which do nothing if set: `--a`, `--b`.",
            "Flag --a Deprecated, Flag --b Deprecated",
        ),
        (
            "The `--a` flag had no effect, was deprecated in 1.0, and has now been removed.",
            "Flag --a Removed",
        ),
        ("The `--a` flag and its log mode are deprecated.", "Flag --a Deprecated"),
    ]);
}

#[test]
fn a_clause_may_start_with_little_or_no_punctuation() {
    check(&[
        (
            "`old_a` is renamed to `new_a` `old_b` is renamed to `new_b`",
            "Symbol old_a Renamed >new_a, Symbol new_a, Symbol old_b Renamed >new_b, Symbol new_b",
        ),
        (
            "Move `old_a` -> `new_a` & `old_b` -> `new_b`",
            "Symbol old_a Renamed >new_a, Symbol new_a, Symbol old_b Renamed >new_b, Symbol new_b",
        ),
        (
            "The old mode is gone in v2.1, the flags `--a`, `--b` are also removed.",
            "Flag --a Removed, Flag --b Removed",
        ),
        ("`[dial_name]` was removed.", "Symbol dial_name Removed"),
        ("The v1alpha1 DialPreset API has been removed.", "Api v1alpha1 Removed"),
    ]);
    check_under(
        "Deprecated",
        &[(
            "`spin_all` in favor of `turn_all` now that it takes a list",
            "Symbol spin_all Deprecated >turn_all, Symbol turn_all",
        )],
    );
}
