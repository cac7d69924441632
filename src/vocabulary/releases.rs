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
         prerelease pre preview alpha beta rc candidate hotfix maintenance yet not date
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
