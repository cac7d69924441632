//! The order of versions. `tests/api/versions.test.mjs` compares it with each ecosystem's own library.

use changelens::{Version, compare_versions};

#[test]
fn orders_each_scheme() {
    for ascending in [
        "nonsense 0.9 1.2.1 1.2.2 1.2.10 1.10.0 2 99999999999999999999.0 Unreleased",
        "1.0.0-0 1.0.0-alpha 1.0.0-alpha.1 1.0.0-alpha.beta 1.0.0-beta.2 1.0.0-beta.11 1.0.0-rc.1 1.0.0",
        "1.0.dev1 1.0a1.dev1 1.0a1 1.0a1.post1 1.0a2 1.0b1 1.0rc1 1.0 1.0.post1 1.0.1 1!0.1",
        "3.7a1 3.7-rc 3.7 3.7a 3.7b 3.8",
        "1.0.2 1.0.2a 1.0.2z 1.0.2za 1.1.0",
        "1.0~rc1-1 1.0-1 1.0-1ubuntu1 1.0-2 1.0-10 1.0.0+dfsg-1 1.0.1~rc1-1 1.0.1-1 9.0-1 1:0.1-1 2:0.1-1",
        "23.10 24.04 24.10 2024.1.2 2024.03.14 2024-10-01 2024-11-01 20240314",
        "2.0.0.a 2.0.0.M1 2.0.0.pre1 2.0.0.rc1 2.0.0 2.0.0-hotfix.1 2.0.0.1",
        "r9 r10",
        "5.0.0.M1 5.0.0.M2 5.0.0.RC1 5.0.0.RELEASE 5.0.0.SR1",
        "1.0-alpha-1 1.0-M1 1.0-rc1 1.0-SNAPSHOT 1.0 1.0-sp1",
        "1.0b2 1.0b2.post3.dev4 1.0b2.post3 1.0c1 1.0rc2 1.0 1.0+abc.5 1.0+abc.7 1.0+5 1.0.post4.dev3 1.0.post4",
        "1.0~~ 1.0~~a 1.0~ 1.0 1.0-1~bpo1 1.0-1 1.0-1+b1 1.0-1+deb12u1 1.0-1+deb12u2 1.0-1.1 1.0a-1 1.0+dfsg-1 1.0.1",
        "1.2.3 1.2.3+deb12u1 1.2.4 1:1.2.3 1:1.2.3-1",
        "1.0.0-1 1.0.0-2 1.0.0-a 1.0.0-beta 1.0.0-canary.1 1.0.0-dev 1.0.0-x 1.0.0-x.7.z.92 1.0.0",
        "9.6 9.6p1 9.6p2 9.7",
    ] {
        let versions: Vec<_> = ascending.split(' ').collect();
        for (index, a) in versions.iter().enumerate() {
            for (other, b) in versions.iter().enumerate() {
                assert_eq!(compare_versions(a, b), index.cmp(&other), "{a} against {b}");
            }
        }
    }
}

#[test]
fn reads_a_version_however_it_is_typed() {
    for typed in
        ["v1.2", " V1.2.0 ", "1.02", "1.2.x", "widget-v1.2.0", "@acme/ui2@1.2.0", "go1.2", "1.2.0.Final"]
    {
        assert!(compare_versions(typed, "1.2.0").is_eq(), "{typed}");
    }
    for (a, b) in [("1.2.0-RC1", "1.2rc.1"), ("1.0.0+a", "1.0.0+b"), ("0:1.0", "1.0"), ("1.0-1", "1.0.post1")]
    {
        assert!(compare_versions(a, b).is_eq(), "{a} against {b}");
    }
}

#[test]
fn a_version_parses_sorts_and_displays() {
    let mut versions = ["v1.10", "ui@1.9.0", "1.10.0-rc.1"].map(|tag| tag.parse::<Version>().unwrap());
    versions.sort();
    assert_eq!(versions.map(|version| version.to_string()), ["1.9.0", "1.10.0-rc.1", "1.10"]);
    assert!("banana".parse::<Version>().is_err());
}
