//! What may stand at the start or the end of a note.

use crate::text::lexicon::Lexicon;
use crate::types::Kind;

/// Gitmoji, as a character and as a shortcode.
pub(crate) const EMOJI_KINDS: &[(Kind, &str)] = &[
    (Kind::Feature, "✨ :sparkles: 🆕 :new:"),
    (Kind::Fix, "🐛 :bug: 🐞 :beetle: 🚑 :ambulance: 🩹 :adhesive_bandage:"),
    (Kind::Deprecation, "🗑 :wastebasket:"),
    (Kind::Removal, "🔥 :fire:"),
    (Kind::Security, "🔒 :lock:"),
    (Kind::Performance, "⚡ :zap: 🐎 :racehorse:"),
    (Kind::Docs, "📝 :memo: 📚 :books: 📖 :book:"),
    (Kind::Dependency, "⬆ :arrow_up: ⬇ :arrow_down: 📌 :pushpin: ➕ ➖"),
    (
        Kind::Chore,
        "♻ :recycle: 👷 :construction_worker: ✅ :white_check_mark: 💚 :green_heart: 🎨 :art: 🔧 :wrench:",
    ),
];

/// No text that is marked with one of these may go unflagged without a diagnostic.
pub(crate) const BREAKING_MARKS: &[&str] =
    &["breaking", "action required", "incompatible", "bc break", "semver-major"];
/// These open the header of a column of names that are replaced, or are to go.
pub(crate) const OLD_NAME_COLUMNS: &[&str] = &["old", "removed", "deprecated", "renamed"];
/// Just before or after such a mark, these take it back.
pub(crate) const DENIALS: &[&str] = &["no", "non", "not", "none", "nothing", "without", "n/a"];
/// In a table's "Breaking" column, these say no as well.
pub(crate) const EMPTY_CELLS: &[&str] = &["", "-", "–", "—", "n", "false", "❌", "✗", "✘", ":x:"];

pub(crate) const BREAKING_EMOJI: &[&str] = &["💥", ":boom:"];
pub(crate) const WARNING_EMOJI: &[&str] = &["⚠", ":warning:", "❗", ":exclamation:", "🧨"];

/// These name a callout that warns, and open a remark that does.
pub(crate) const ALARM_WORDS: &[&str] = &["warning", "caution", "danger", "important", "attention"];

/// These stand before a colon or in brackets without naming a component.
pub(crate) static NOT_SCOPES: Lexicon<(), 128> = Lexicon::new(&[(
    (),
    "note notes nb warning important caution attention danger heads heads-up notice example examples e.g todo
     tip info see also alpha beta stable ga experimental preview x action required breaking new update updated
     improvement improved misc other the a an this these is are to for of in with now following semver-minor
     semver-patch",
)]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CreditWord {
    /// Introduces an author: "by @a".
    By,
    /// Introduces the change's own pull request or commit: "PR #1".
    Own,
    /// Introduces something that the change only refers to: "closes #1".
    Related,
    /// Joins the parts of a credit.
    Joins,
}

pub(crate) static CREDIT_WORDS: Lexicon<CreditWord, 128> = Lexicon::new(&[
    (CreditWord::By, "by thanks thank thx contributed reported courtesy"),
    (CreditWord::Own, "pr prs pull mr commit commits"),
    (
        CreditWord::Related,
        "closes close closed fixes fix fixed resolves see ref refs issue issues bug related",
    ),
    (CreditWord::Joins, "in via and to you request from"),
]);
