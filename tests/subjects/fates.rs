//! What happens to each subject, and what replaces it.

use crate::check;

#[test]
fn removals_have_many_wordings() {
    check(&[
        ("[CHANGE] Remove `--a`.", "Flag --a Removed"),
        ("`--a` can no longer be used.", "Flag --a Removed"),
        ("Fixed a crash and removed `--a`.", "Flag --a Removed"),
        ("Removed the unused and previously deprecated `--a`.", "Flag --a Removed"),
        ("The server no longer supports `--a`.", "Flag --a Removed"),
        ("Stop serving `batch/v1beta1`.", "Api batch/v1beta1 Removed"),
        ("The `a.io/v1beta1` API version will no longer be served.", "Api a.io/v1beta1 Removed"),
        ("`a.io/v1beta1` will no longer be served in a future release.", "Api a.io/v1beta1 Deprecated"),
        ("feat(cli)!: drop `--a`", "Flag --a Removed"),
        ("Removal of `old_sum`.", "Symbol old_sum Removed"),
        ("`old_sum` removed.", "Symbol old_sum Removed"),
    ]);
}

#[test]
fn a_table_of_old_names_gives_their_successors() {
    let table = |header| format!("| {header} |\n|---|---|\n| `--a` | `--b` |\n| `--c` | `--d` |");
    check(&[
        (&table("Old name | New name"), "Flag --a Renamed >--b, Flag --b, Flag --c Renamed >--d, Flag --d"),
        (
            &table("Deprecated | Use instead"),
            "Flag --a Deprecated >--b, Flag --b, Flag --c Deprecated >--d, Flag --d",
        ),
        (&table("Removed | Replacement"), "Flag --a Removed >--b, Flag --b, Flag --c Removed >--d, Flag --d"),
        ("Removed `--a` | `--b`", "Flag --a Removed, Flag --b Removed"),
        ("Removed --a|--b", "Flag --a Removed, Flag --b Removed"),
        (&table("Long | Short"), "Flag --a, Flag --b, Flag --c, Flag --d"),
    ]);
}

#[test]
fn denials_conditions_and_behaviour_are_not_fates() {
    check(&[
        ("`--a` is not deprecated and will not be removed.", "Flag --a"),
        ("`--a` is no longer deprecated.", "Flag --a"),
        ("Fixed a crash when `old_sum` is removed.", "Symbol old_sum"),
        ("Undo the deprecation of `--a`.", "Flag --a"),
        ("Un-deprecate `--a`.", "Flag --a"),
        ("Make sure `temp_dir` is removed.", "Symbol temp_dir"),
        ("`temp_dir` could be removed twice.", "Symbol temp_dir"),
        ("Remove `--a` from the README.", "Flag --a"),
        ("Replace `old_sum` with something faster.", "Symbol old_sum"),
        ("Revert \"Remove `--a`\".", "Flag --a"),
        ("`tidy()` now removes `temp_dir`.", "Symbol tidy, Symbol temp_dir"),
        ("You should remove `--a` from your scripts.", "Flag --a"),
        ("Fixed the deprecated `--a` flag.", "Flag --a"),
    ]);
}

#[test]
fn the_weightiest_statement_is_the_fate() {
    check(&[
        ("The deprecated `--a` flag has been removed.", "Flag --a Removed"),
        ("Deprecated `--a` has been removed.", "Flag --a Removed"),
        ("The `--a` flag, deprecated since 1.2, is removed.", "Flag --a Removed"),
        (
            "The `FastPath` feature is GA. The gate is deprecated and will be removed in 1.9.",
            "FeatureGate FastPath Stable @1.9",
        ),
        ("The beta `FastPath` feature gate is deprecated.", "FeatureGate FastPath Deprecated"),
        ("Added the alpha `--a` flag.", "Flag --a Added"),
    ]);
}

#[test]
fn a_coming_removal_is_a_deprecation() {
    check(&[
        ("Deprecate `--a` (to be removed in 2.0).", "Flag --a Deprecated @2.0"),
        ("`a.io/v1beta1` is deprecated in v1.2+, unavailable in v1.5+.", "Api a.io/v1beta1 Deprecated @1.5"),
        ("`--a` will be removed in a future release.", "Flag --a Deprecated"),
        ("`--a` is scheduled for removal in version 3.", "Flag --a Deprecated @3"),
        ("In v2.1, `batch/v1beta1` will no longer be served.", "Api batch/v1beta1 Deprecated @2.1"),
        ("`--a` was deprecated in 1.2 and will be removed in 3 releases.", "Flag --a Deprecated"),
        ("We will remove `--a` in 4.0.", "Flag --a Deprecated @4.0"),
        ("Add a deprecation warning for `--a`.", "Flag --a Deprecated"),
        ("Mark `old_sum` as deprecated.", "Symbol old_sum Deprecated"),
    ]);
}

#[test]
fn defaults_change() {
    check(&[
        ("Changed the default of `--a` to 5.", "Flag --a DefaultChanged"),
        ("The default value of `max_size` is now 5.", "Symbol max_size DefaultChanged"),
        ("`--a` now defaults to true.", "Flag --a DefaultChanged"),
        ("Enable the `FastPath` feature gate by default.", "FeatureGate FastPath DefaultChanged"),
        ("`--a` is now on by default.", "Flag --a DefaultChanged"),
        ("`--a` defaults to true.", "Flag --a"),
    ]);
}

#[test]
fn gates_move_through_stages() {
    check(&[
        (
            "Promoted `FastPath` and `SlowPath` from alpha to beta.",
            "FeatureGate FastPath Beta, FeatureGate SlowPath Beta",
        ),
        ("FastPath is now generally available.", "FeatureGate FastPath Stable"),
        ("The `FastPath` feature gate is locked to true.", "FeatureGate FastPath Stable"),
        ("Added alpha support for rows, behind the `FastPath` feature gate.", "FeatureGate FastPath Alpha"),
        (
            "Rows are now beta. The `FastPath` feature gate is enabled by default.",
            "FeatureGate FastPath Beta",
        ),
        (
            "`FastPath` graduates to beta and `SlowPath` graduates to GA.",
            "FeatureGate FastPath Beta, FeatureGate SlowPath Stable",
        ),
        ("The `queue_depth` metric is promoted to stable.", "Metric queue_depth Stable"),
    ]);
}

#[test]
fn past_and_future_stages_are_not_fates() {
    check(&[
        ("The `FastPath` feature gate will be promoted to beta.", "FeatureGate FastPath"),
        ("Fixed a leak in the alpha `FastPath` feature.", "FeatureGate FastPath"),
        (
            "Promoted `FastPath` to beta. It needs the `SlowPath` feature gate.",
            "FeatureGate FastPath Beta, FeatureGate SlowPath",
        ),
        ("Stabilize `RowReader`.", "Symbol RowReader Stable"),
    ]);
}

#[test]
fn replacements_keep_their_own_fate() {
    check(&[
        ("`send()` is gone; call `request()` instead.", "Symbol send Removed >request, Symbol request"),
        ("Removed `--a`; use `--b`.", "Flag --a Removed >--b, Flag --b"),
        (
            "Deprecate `old_sum()` in favor of `new_sum()`.",
            "Symbol old_sum Deprecated >new_sum, Symbol new_sum",
        ),
        ("`--a` is deprecated. `--b` should be used instead.", "Flag --a Deprecated >--b, Flag --b"),
        ("`--a` is deprecated, use the new `--b` flag instead.", "Flag --a Deprecated >--b, Flag --b"),
        (
            "`--a` and `--b` are deprecated in favour of `--c` and `--d`.",
            "Flag --a Deprecated >--c, Flag --b Deprecated >--d, Flag --c, Flag --d",
        ),
        ("`--a` is removed and replaced by `--b`.", "Flag --a Removed >--b, Flag --b"),
        ("`--b` replaces `--a`, which is deprecated.", "Flag --b, Flag --a Deprecated >--b"),
        ("Use `--b` instead of the deprecated `--a`.", "Flag --b, Flag --a"),
    ]);
}

#[test]
fn renames_pair_old_with_new() {
    check(&[
        (
            "Renamed `--a` to `--b` and `--c` to `--d`.",
            "Flag --a Renamed >--b, Flag --b, Flag --c Renamed >--d, Flag --d",
        ),
        ("The flag was renamed from `--a` to `--b`.", "Flag --a Renamed >--b, Flag --b"),
        ("`--a` becomes `--b`.", "Flag --a Renamed >--b, Flag --b"),
        (
            "`--a` was renamed to `--b`, and `--c` to `--d`.",
            "Flag --a Renamed >--b, Flag --b, Flag --c Renamed >--d, Flag --d",
        ),
        ("`--a` has been renamed `--b`.", "Flag --a Renamed >--b, Flag --b"),
        (
            "Renamed metrics: `a_b` -> `a_c`, `d_e` → `d_f`",
            "Metric a_b Renamed >a_c, Metric a_c, Metric d_e Renamed >d_f, Metric d_f",
        ),
    ]);
}

#[test]
fn every_way_to_say_that_something_is_gone() {
    check(&[
        ("The `--foo` flag was withdrawn.", "Flag --foo Removed"),
        ("The `--foo` flag has been retired.", "Flag --foo Removed"),
        ("Discontinue `--foo`.", "Flag --foo Removed"),
        ("`--foo` was sunset.", "Flag --foo Removed"),
        ("`foo_bar()` is now unavailable.", "Symbol foo_bar Removed"),
        ("`foo_bar()` is now unsupported.", "Symbol foo_bar Removed"),
        ("`foo_bar()` is no longer available.", "Symbol foo_bar Removed"),
        ("`foo_bar()` is not available anymore.", "Symbol foo_bar Removed"),
        ("`foo_bar()` no longer exists.", "Symbol foo_bar Removed"),
        ("`foo_bar()` doesn't exist any more.", "Symbol foo_bar Removed"),
        ("`foo_bar()` has gone away.", "Symbol foo_bar Removed"),
        ("There is no longer a `foo_bar` option.", "Symbol foo_bar Removed"),
        ("Ripped out `foo_bar()`.", "Symbol foo_bar Removed"),
        ("`foo_bar()` can't be called anymore.", "Symbol foo_bar Removed"),
        ("`foo_bar()`: removed", "Symbol foo_bar Removed"),
        ("Got rid of `foo_bar()`.", "Symbol foo_bar Removed"),
        ("`foo_bar()` has been taken out.", "Symbol foo_bar Removed"),
    ]);
}

#[test]
fn every_way_to_say_that_something_is_on_its_way_out() {
    check(&[
        ("The `--foo` flag is obsolete.", "Flag --foo Deprecated"),
        ("`--foo` is now obsolete; use `--bar`.", "Flag --foo Deprecated >--bar, Flag --bar"),
        ("`--foo` is obsoleted by `--bar`.", "Flag --foo Deprecated >--bar, Flag --bar"),
        ("`--foo` is now considered legacy.", "Flag --foo Deprecated"),
        ("`--foo` is now discouraged.", "Flag --foo Deprecated"),
        ("`--foo` is going away.", "Flag --foo Deprecated"),
        ("`--foo` does nothing and will go away in 4.0.", "Flag --foo Deprecated @4.0"),
        ("`--foo` is deprecated and slated for removal in v5.", "Flag --foo Deprecated @5"),
        ("`--foo` should no longer be used.", "Flag --foo Deprecated"),
        ("`--foo` - deprecated, use `--bar`", "Flag --foo Deprecated >--bar, Flag --bar"),
        ("`--foo` is being phased out.", "Flag --foo Deprecated"),
        ("`--foo` is no longer recommended.", "Flag --foo Deprecated"),
        ("`foo_bar()` now emits a deprecation warning.", "Symbol foo_bar Deprecated"),
        ("`--foo` will no longer be supported and will be removed in 3.0.", "Flag --foo Deprecated @3.0"),
    ]);
}

#[test]
fn what_comes_back_is_added() {
    check(&[
        ("Add back the mistakenly removed `--foo` flag", "Flag --foo Added"),
        ("Add the `--foo` flag back", "Flag --foo Added"),
        ("Bring back `--foo`, which was removed in 2.0", "Flag --foo Added"),
        ("Restore the accidentally dropped `--foo` flag", "Flag --foo Added"),
        ("Re-add `--foo` (removed by mistake)", "Flag --foo Added"),
        ("`--foo`, removed in 2.0, has been reinstated.", "Flag --foo Added"),
        ("Put `--foo` back", "Flag --foo Added"),
        ("`--foo` is back.", "Flag --foo Added"),
        ("Revert the removal of `--foo`.", "Flag --foo Added"),
        ("`--foo` was accidentally removed in 2.0 and is now restored.", "Flag --foo Added"),
    ]);
}

#[test]
fn what_is_called_new_is_added() {
    check(&[
        ("The new `--depth` flag limits the walk.", "Flag --depth Added"),
        ("`walk()` now accepts a new `max_depth` argument.", "Symbol walk, Symbol max_depth Added"),
        ("New flag `--depth` can be used to limit the walk.", "Flag --depth Added"),
    ]);
}
