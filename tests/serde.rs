//! Results survive being stored as JSON.

#![cfg(feature = "serde")]

use changelens::{Changelog, Upgrade, UpgradeOptions, parse, upgrade_parsed};

const TEXT: &str = "## 2.0.0 - 2024-03-14\n### Removed\n- The `--knob` [flag](https://example.com) (#7)\n\
    ## 1.0.0 - 2024-02-30\n\nfile | sha256\n--- | ---\n[w.tgz](https://example.com/w.tgz) | 00ff\n";

#[test]
fn a_stored_changelog_and_upgrade_read_back_the_same() {
    let changelog = parse(TEXT).unwrap();
    assert_eq!(changelog.diagnostics[0].code, "invalid-date");
    let stored: Changelog = serde_json::from_reader(&serde_json::to_vec(&changelog).unwrap()[..]).unwrap();
    assert_eq!(stored, changelog);

    let options = UpgradeOptions::new().from("0.9").uses("--knob");
    let result = upgrade_parsed(&[(TEXT, &stored)], &options).unwrap();
    assert_eq!(result.entries[0].touches, ["--knob"]);
    assert_eq!(serde_json::from_value::<Upgrade>(serde_json::to_value(&result).unwrap()).unwrap(), result);
    assert!(upgrade_parsed(&[("", &stored)], &options).is_err());
}
