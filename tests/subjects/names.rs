//! Which words are subjects, and of what type.

use crate::check;

#[test]
fn names_are_known_by_their_spelling() {
    check(&[
        (
            "Tidied --log-dir=/tmp, `-store.engine` and batch/v1beta1.",
            "Flag --log-dir, Flag -store.engine, Api batch/v1beta1",
        ),
        (
            "Sped up tf.keras.Model, maxSurge and read_csv.",
            "Symbol tf.keras.Model, Symbol maxSurge, Symbol read_csv",
        ),
        ("Sped up `Style/Alias` and `.spec.replicas`.", "Symbol Style/Alias, Symbol spec.replicas"),
        ("Nodes keep the example.io/role label.", "Symbol example.io/role"),
        ("Watches of widgets.example.io/v2/Widget are quicker.", "Api widgets.example.io/v2"),
        ("Widgets.example.io/v1beta1 is deprecated.", "Api widgets.example.io/v1beta1 Deprecated"),
    ]);
}

#[test]
fn files_hosts_versions_and_brands_are_not_names() {
    check(&[
        ("Read README.md, `config.yaml` and `src/lib/io.rs` at example.com, e.g. for v1.2.3.", ""),
        ("Add gRPC, IPv6, iOS, GitHub, macOS and Node.js.", ""),
        ("Compare client/server and TCP/IP in v1/v2 on x86_64.", ""),
    ]);
}

#[test]
fn values_commands_patterns_and_handles_are_not_names() {
    check(&[
        ("Removed the `widgetctl alpha debug` command.", ""),
        ("`widgetctl get pods --watch` no longer hangs.", "Flag --watch"),
        ("Accept `--mode=FastPath`, thanks to @userName.", "Flag --mode"),
        ("Removed the `--keep-*` flags and `cache_*` metrics.", ""),
        ("Removed the `/api/v1/admin` endpoint.", ""),
        ("example.com/module: v1.2.0", ""),
    ]);
}

#[test]
fn names_lose_their_arguments_and_keep_their_paths() {
    check(&[
        ("Removed `@scope/plugin` and `Stack<T>::peek`.", "Symbol @scope/plugin Removed"),
        ("Quicker `parse()` and `render(text, depth)`.", "Symbol parse, Symbol render"),
        ("Quicker `io::Read`, `Array#sum` and tidy().", "Symbol io::Read, Symbol Array#sum, Symbol tidy"),
    ]);
}

#[test]
fn a_gate_list_names_its_gates() {
    check(&[
        (
            "Pass `--feature-gates=FastPath=true,SlowPath=false` to try it.",
            "FeatureGate FastPath, FeatureGate SlowPath",
        ),
        (
            "Try --enable-feature=exemplar-cache,wide-rows today.",
            "FeatureGate exemplar-cache, FeatureGate wide-rows",
        ),
        ("The `--feature-gates` flag of the installer is removed.", "Flag --feature-gates Removed"),
    ]);
}

#[test]
fn the_noun_gives_the_type() {
    check(&[
        (
            "Sped up the `FastPath` and `SlowPath` feature gates.",
            "FeatureGate FastPath, FeatureGate SlowPath",
        ),
        ("Log when feature flag `native-rows` is on.", "FeatureGate native-rows"),
        ("Honour the GOGC and `NO_COLOR` environment variables.", "Env GOGC, Env NO_COLOR"),
        ("Honour $EDITOR and WIDGET_HOME=/opt.", "Env EDITOR, Env WIDGET_HOME"),
        (
            "Quicker `queue_depth` metric and widget_requests_total.",
            "Metric queue_depth, Metric widget_requests_total",
        ),
        ("Removed the `max-widgets` and `port` flags.", "Flag --max-widgets Removed, Flag --port Removed"),
        ("Document the Sysctls feature gate.", "FeatureGate Sysctls"),
    ]);
}

#[test]
fn no_noun_makes_no_gate() {
    check(&[
        ("Fixed `FastPath` and CURLOPT_URL.", "Symbol FastPath, Symbol CURLOPT_URL"),
        ("Added a command-line flag for this feature gate.", ""),
    ]);
}

#[test]
fn joins_a_group_and_its_version() {
    check(&[
        ("The v1beta1 version of the batch API group is no longer served.", "Api batch/v1beta1 Removed"),
        (
            "Removed the `v1alpha2` version of `widgets.example.io`.",
            "Api widgets.example.io/v1alpha2 Removed",
        ),
        ("The widgets.example.io v1beta1 API is deprecated.", "Api widgets.example.io/v1beta1 Deprecated"),
        ("Deprecate API group `apps` version v1beta2.", "Api apps/v1beta2 Deprecated"),
    ]);
}

#[test]
fn a_bare_version_counts_only_when_it_goes() {
    check(&[
        ("The v1beta2 config API has been removed.", "Api v1beta2 Removed"),
        ("Fixed defaulting in v1beta2 and v1.", ""),
        ("Removed v1.", ""),
    ]);
}

#[test]
fn common_words_are_not_subjects() {
    check(&[
        ("Removed `name`, `true`, `nil` and `1.2.3`.", ""),
        ("Fixed `kubectl` on a `ConfigMap` with `retries`.", ""),
        ("Fixed a leak in StatefulSet and WidgetStore.", ""),
    ]);
}

#[test]
fn context_vouches_for_a_doubtful_name() {
    check(&[
        ("Removed the `retries` option.", "Symbol retries Removed"),
        ("Fixed RowCacheReader when FastPath is enabled.", "Symbol RowCacheReader, Symbol FastPath"),
        ("MaxRows is a new field.", "Symbol MaxRows Added"),
        ("Deprecate WidgetStore.", "Symbol WidgetStore Deprecated"),
        ("Removed `-x`.", "Flag -x Removed"),
        ("Add WidgetCloud discovery and support for OtherCloud.", ""),
    ]);
}

#[test]
fn each_name_comes_once() {
    check(&[(
        "`FastPath` is quicker. The `FastPath` feature gate is removed.",
        "FeatureGate FastPath Removed",
    )]);
}

#[test]
fn a_common_word_is_a_name_where_the_note_says_what_it_is_and_that_it_goes() {
    check(&[
        ("Removed the `app` option", "Symbol app Removed"),
        ("The `data` argument is deprecated.", "Symbol data Deprecated"),
        ("Rename `url` to `endpoint_url`", "Symbol url Renamed >endpoint_url, Symbol endpoint_url"),
        ("Removed the valid-jsdoc rule", "Symbol valid-jsdoc Removed"),
        (
            "Deprecate the no-knobs and max-dials rules",
            "Symbol no-knobs Deprecated, Symbol max-dials Deprecated",
        ),
        ("Removed the proxies option", "Symbol proxies Removed"),
        ("The timeout parameter has been removed", "Symbol timeout Removed"),
        ("Fixed the `app` option", ""),
        ("Removed the old option", ""),
        ("Removed a long-standing rule", ""),
    ]);
}

#[test]
fn an_owner_does_not_share_the_fate_of_its_member() {
    check(&[
        ("The `DialBox` class `turn_by` method is removed.", "Symbol DialBox, Symbol turn_by Removed"),
        ("`DialBox` no longer accepts `max_turns`.", "Symbol DialBox, Symbol max_turns Removed"),
        ("`turn_by()`'s `max_turns` argument is deprecated.", "Symbol turn_by, Symbol max_turns Deprecated"),
        ("Remove `old_sum` using `sum_rows`.", "Symbol old_sum Removed, Symbol sum_rows"),
    ]);
}
