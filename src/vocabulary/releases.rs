//! The words around the version in a release's heading.

use crate::text::lexicon::Lexicon;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ReleaseWord {
    /// Says that a version follows or went before: "Version 1.2", "1.2 released".
    Announces,
    /// Adds nothing: "Changes in 1.2".
    Filler,
    /// Shows that the heading only mentions a version: "Downloads for 1.2", "Upgrading to 2.0".
    Mentions,
    Unreleased,
    /// Means unreleased only as the first such heading of a file: "main".
    Tip,
    Yanked,
}

pub(crate) static RELEASE_WORDS: Lexicon<ReleaseWord, 512> = Lexicon::new(&[
    (
        ReleaseWord::Announces,
        "version release released rel revision ver v tag versión versão versione versie версия 版本 版 バージョン リリース",
    ),
    (
        ReleaseWord::Filler,
        "notes note changes changed change changelog log history news new what s whats in for with of on the
         noteworthy notable major minor patch summary overview branch stable final latest current lts ga
         prerelease pre preview alpha beta rc candidate hotfix maintenance yet not date series
         änderungen neu neuerungen nouveautés changements cambios novedades en la de dans",
    ),
    (
        ReleaseWord::Mentions,
        "since to from than before after prior until between and or vs downloads download upgrade upgrading
         upgraded update updated updating updates migrate migrating migration introduction support supports
         supported requires require required bump bumped drop dropped add added remove removed fix fixed fixes
         use using uses is are was now see known issues breaking deprecated deprecations compatibility
         compatible older earlier previous step section chapter example figure table cvss licence license",
    ),
    (
        ReleaseWord::Unreleased,
        "unreleased vnext unveröffentlicht unveroeffentlicht inédit 未发布 未發布 未发行 未リリース 未公開",
    ),
    (ReleaseWord::Tip, "main master trunk head next upcoming develop development dev tbd tba wip pending"),
    (ReleaseWord::Yanked, "yanked retracted withdrawn"),
]);

/// Whole headings, in lower case, that mean "Unreleased".
pub(crate) const UNRELEASED_PHRASES: &[&str] =
    &["latest changes", "not yet released", "non publié", "à venir", "sin publicar", "no publicado"];

/// Suffixes of a version that is not final. A lone `a` or `b` counts only with a number after it.
pub(crate) static PRERELEASE_WORDS: Lexicon<(), 64> = Lexicon::new(&[(
    (),
    "alpha beta rc pre preview dev next canary nightly snapshot experimental insiders milestone cr ea candidate",
)]);

/// Openings that mean the same, whatever follows.
pub(crate) const UNRELEASED_OPENINGS: &[&str] = &[
    "next version",
    "next release",
    "upcoming release",
    "upcoming version",
    "in development",
    "in progress",
];

/// Tags that move to each new build, and so name no version.
pub(crate) const ROLLING_TAGS: &[&str] = &["nightly", "canary", "snapshot", "continuous"];

/// These show that "A to B" after them is a range of the project's own versions.
pub(crate) const RANGE_WORDS: &[&str] =
    &["changes", "changed", "changelog", "news", "version", "versions", "release", "releases"];
pub(crate) const ARROWS: &[&str] = &["->", "-->", "=>", "→", "➡"];

pub(crate) const GUIDE_STEMS: &[&str] = &["upgrad", "migrat", "porting"];
pub(crate) const GUIDE_NOUNS: &[&str] = &["guide", "guides", "notes", "instructions", "to", "from"];

/// What projects run on. A heading that names one with a version is seldom a release.
pub(crate) static PLATFORMS: Lexicon<(), 128> = Lexicon::new(&[(
    (),
    "node node.js nodejs deno bun python pypy ruby jruby rails php java jdk kotlin scala go golang rust msrv swift
     perl typescript react angular vue django .net windows macos ios android linux ubuntu debian kubernetes
     chrome firefox safari xcode gcc clang postgresql mysql",
)]);

/// Besides the words above, these stand in a file's title without naming its project.
pub(crate) static TITLE_WORDS: Lexicon<(), 64> = Lexicon::new(&[(
    (),
    "releases versions revisions changelogs guide all project package module gem crate library perl extension a md
     txt rst archive historical old recent about contents index",
)]);

/// Keys of notes that are kept as YAML: those that hold a list of releases or notes, a note's text, its tags, and a date.
pub(crate) const YAML_LIST_KEYS: &[&str] =
    &["releases", "versions", "items", "changelog", "changes", "notes", "entries"];
pub(crate) const YAML_TEXT_KEYS: &[&str] = &[
    "title",
    "body",
    "change",
    "description",
    "note",
    "subtext",
    "text",
    "message",
    "summary",
    "prelude",
    "release_summary",
];
pub(crate) const YAML_TAG_KEYS: &[&str] = &["type", "kind", "category", "area", "component", "scope"];
pub(crate) const YAML_DATE_KEYS: &[&str] = &["date", "release_date", "released"];
