//! `likely` breaking changes that are worded less directly, each beside its harmless look-alikes.

mod wording;

use wording::{assert_flagged, assert_unflagged};

#[test]
fn a_clause_that_describes_the_subject_hides_nothing() {
    assert_flagged(&[
        ("The previously deprecated `turn` method has been removed.", "turn method has been removed"),
        ("Methods which were deprecated in 2.0 have been removed.", "have been removed"),
        ("Gates that went GA in 1.28 were removed.", "were removed"),
        ("Clients that use the v1 protocol are no longer supported.", "no longer supported"),
        ("Ruby releases earlier than 2.5 no longer supported.", "no longer supported"),
    ]);
    assert_unflagged(&[
        "Pods that use too much memory are deleted.",
        "Add a metric for jobs that have been removed.",
    ]);
}

#[test]
fn what_guards_users_is_not_expendable() {
    assert_flagged(&[
        ("Remove the session middleware.", "Remove the session middleware"),
        ("Removed the X-Dial header.", "Removed the X-Dial header"),
        ("Remove the default policy.", "Remove the default policy"),
        ("Remove logging helpers from the public API.", "Remove logging helpers"),
    ]);
    assert_unflagged(&["Remove a check for empty names."]);
}

#[test]
fn what_worked_before_stops_working() {
    assert_flagged(&[
        ("The storage format is not compatible with previous versions.", "not compatible"),
        ("A revised API, incompatible with v1.", "incompatible with v1"),
        ("Nodes on the first protocol will fail to start.", "will fail"),
        ("Duplicate keys will be rejected.", "will be rejected"),
        ("The `example.io/dial` annotation is now ignored.", "now ignored"),
        ("Custom plugins must implement `Turn`.", "must implement"),
        ("This version introduces some breaking API changes.", "breaking API changes"),
        ("This may introduce incompatibilities.", "may introduce incompatibilities"),
        ("Existing tokens will stop working.", "will stop working"),
        ("Existing caches will be invalidated.", "Existing caches will be invalidated"),
        ("Old snapshots cannot be loaded.", "Old snapshots cannot"),
        ("Old clients won't work.", "Old clients won't work"),
        ("This could affect existing users.", "could affect"),
        ("This requires a database migration.", "requires a database migration"),
        ("Scripts that parse the output may need to be updated.", "need to be updated"),
        ("In general, some changes are breaking.", "are breaking"),
    ]);
    assert_unflagged(&[
        "Existing configs will continue to work.",
        "This does not affect existing users.",
        "Add breaking change detection.",
        "Fix an incompatibility with older browsers.",
        "No migration is required.",
        "Detect when the server is incompatible with older clients.",
        "`turn` is deprecated and will stop working in 3.0.",
    ]);
}

#[test]
fn rearrangements() {
    assert_flagged(&[
        ("`Dial` was split into `Knob` and `Lever`.", "Dial was split into Knob"),
        ("The order of arguments has been reversed.", "arguments has been reversed"),
        ("`Dial` now lives in `widget.core`.", "now lives in widget.core"),
        ("Hide `Dial` from the public API.", "Hide Dial from the public"),
        ("`Dial` is private now.", "private now"),
        ("Mark `Error` as non-exhaustive.", "Mark Error as non-exhaustive"),
        ("Add a required `context` parameter to `turn`.", "Add a required context parameter"),
        ("`turn` behaves differently for negative input.", "behaves differently"),
        ("(api change) Router interface simplified", "api change"),
        ("Behaviour change: `turn` wraps around.", "Behaviour change"),
        ("Caching is now opt-in.", "now opt-in"),
        ("Switch the default log level to INFO.", "Switch the default"),
    ]);
    assert_unflagged(&["Hide the toolbar.", "Add an opt-in `cache` option.", "Support different formats."]);
}

#[test]
fn more_ways_to_end_support() {
    assert_flagged(&[
        ("The `legacy` option is not available any longer.", "not available any longer"),
        ("No more `turn` method.", "No more turn method"),
        ("Support for IE11 has ended.", "Support for IE11 has ended"),
        ("Needs Ruby 3.0 or newer.", "Needs Ruby 3.0"),
        ("The library now needs Java 11.", "now needs Java 11"),
        ("Requires at least Java 11.", "Requires at least Java 11"),
        ("Node.js 16 is the lowest supported version.", "lowest supported version"),
        ("Bump Node.js requirement to 18.", "Bump Node.js requirement"),
    ]);
    assert_unflagged(&[
        "No more crashes on exit.",
        "`--dial` is no longer deprecated.",
        "No more than five retries are made.",
    ]);
}

#[test]
fn defunct_means_removed() {
    assert_flagged(&[("`turn()` is now defunct.", "is now defunct")]);
}

#[test]
fn a_peer_dependency_is_the_users_to_update() {
    assert_flagged(&[
        ("Raise the `knobs` peer dependency to 4.0", "peer dependency"),
        ("Bump peerDependency `knobs` from `^3.0.0` to `^4.0.0`", "peerDependency"),
        ("`knobs` is now a peer dependency", "now a peer dependency"),
    ]);
    assert_unflagged(&[
        "Update the `knobs` peer dependency to allow 4.0",
        "Upgrade the peer protocol to 1.2",
    ]);
}

#[test]
fn a_new_name_or_shape() {
    assert_flagged(&[
        ("`turn` is the new name of `spin`", "is the new name"),
        ("Update `Dial` to rename `spin` to `turn`", "rename spin to turn"),
        ("The helpers have been migrated to `knobs`", "migrated to knobs"),
        ("`turn` and `spin` have become async", "have become async"),
        ("Convert `Dial.turn` into an async function", "Convert Dial.turn"),
        ("`Dial.turn` loses its `speed` argument", "loses its speed argument"),
        ("`Dial` should now be imported from `knobs`", "should now be imported"),
    ]);
    assert_unflagged(&["`turn` should now be faster", "Migrated `Dial` to support tracing"]);
}

#[test]
fn a_new_type() {
    assert_flagged(&[
        ("To allow half steps, turn `ticks_left` from `u8` to `f32`.", "turn ticks_left"),
        ("Turned `Dial` into an interface.", "into an interface"),
        ("Convert `Dial.speed` from a string to a number.", "from a string to a number"),
    ]);
    assert_unflagged(&[
        "Turn on `speed` from the start to save time.",
        "Turn the long guide into two pages.",
    ]);
}

#[test]
fn default_is_a_verb_too() {
    assert_flagged(&[
        ("Default `speed` to `fast`.", "Default speed to fast"),
        ("Default the `speed` option to `fast`.", "Default the speed option"),
        ("On small screens, always default `bell_tone` to `soft`.", "default bell_tone"),
    ]);
    assert_unflagged(&["Default `speed` is shown in the help text."]);
}

#[test]
fn not_from_some_release_on_means_no_longer() {
    assert_flagged(&[
        ("Hand cranks are not supported as of v2.5.", "not supported"),
        ("As of 2.0, `--knob` is not accepted.", "not accepted"),
        ("Starting with this release, `--knob` is not supported.", "not supported"),
        ("From now on, `--knob` is not supported.", "not supported"),
    ]);
    assert_unflagged(&["Add a dial, which is not supported on Windows as of yet."]);
}

#[test]
fn less_is_allowed() {
    assert_flagged(&[
        ("Mark `Dial::from_raw` unsafe", "Mark Dial::from_raw unsafe"),
        ("Mark `Dial::from_raw` as `unsafe`", "Mark Dial::from_raw"),
        ("Mark `Shape` as `#[non_exhaustive]`", "Mark Shape"),
        ("Seal the `Turn` trait", "Seal the Turn trait"),
        ("`--fast` and `--exact` are now mutually exclusive", "now mutually exclusive"),
        ("`turn` and `spin` don't accept strings", "don't accept strings"),
        ("The keys of `Dial` must be strings", "must be strings"),
        ("`turn` now takes a required `speed`", "now takes a required speed"),
        ("The minimum supported `knobs` version is 5", "minimum supported knobs version"),
        ("Colours are now behind the `paint` feature", "now behind the paint feature"),
    ]);
    assert_unflagged(&[
        "Add colours, behind the `paint` feature",
        "Fix `turn`, which did not accept strings",
    ]);
}

#[test]
fn a_hope_is_no_denial() {
    assert_flagged(&[(
        "The default port is now 81. This shouldn't break most setups.",
        "default port is now",
    )]);
}

#[test]
fn a_description_is_no_change() {
    assert_unflagged(&[
        "`Dial.first`: throws if there is no dial",
        "Add `Dial.first`. Throws if there is no dial.",
        "`turn` didn't accept strings",
        "`check` would fail on an empty file",
        "`turn` now raises a more helpful error for a negative angle",
        "Dials are no longer considered experimental",
        "Replace `spin` with `turn` in the examples",
        "Remove `knobs` from the dev dependencies",
    ]);
}

#[test]
fn a_fix_or_a_condition_may_itself_be_called_a_break() {
    assert_flagged(&[
        ("Fix the dial, which is a breaking change.", "breaking change"),
        ("When saving, this is checked and is a breaking change.", "breaking change"),
    ]);
    assert_unflagged(&[
        "Fix a breaking change in the dial.",
        "Print a hint when a commit is a breaking change.",
    ]);
}

#[test]
fn a_denial_with_an_exception_clears_nothing() {
    assert_flagged(&[
        ("No breaking changes, except that the `--fast` flag was removed.", "was removed"),
        ("No breaking changes, but the `--fast` flag was removed.", "was removed"),
        ("Ids are longer, which breaks backward compatibility.", "breaks backward"),
        ("Support Gear 3, which breaks compatibility with Gear 1.", "breaks compatibility"),
        ("This release has fixes and a backwards-incompatible change to dials.", "backwards-incompatible"),
    ]);
    assert_unflagged(&["No breaking changes; the internal `Fast` type was removed."]);
}

#[test]
fn neither_a_sign_in_a_name_nor_a_short_reason_hides_the_removal() {
    assert_flagged(&[
        ("`spin!` has been removed.", "spin! has been removed"),
        ("`Dial#stuck?` is no longer available.", "stuck? is no longer available"),
        ("Dials turn by themselves. Because of this `Crank` is removed.", "Crank is removed"),
    ]);
}
