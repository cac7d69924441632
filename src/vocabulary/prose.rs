//! Words that tell running text from code, and a release note from other running text.

use crate::text::lexicon::Lexicon;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ProseWord {
    /// A sentence does not end with it.
    Connective,
    /// Any other word that running text is full of.
    Common,
    /// Tells of a change where it starts a note.
    Imperative,
    /// Tells of a change wherever it stands.
    Change,
}

pub(crate) static PROSE_WORDS: Lexicon<ProseWord, 1024> = Lexicon::new(&[
    (
        ProseWord::Connective,
        "a an the and or but of to in on at by for with from as into against than that which when where if
         is are was were be been has have will would can could should may must its their via since between
         not because while whether without",
    ),
    (
        ProseWord::Common,
        "it this these those they we you your our there all any each some no also only more such so do does
         der die das und ist nicht mit für le la les des du un une et est pour dans el los las en que para con de",
    ),
    (
        ProseWord::Imperative,
        "add adds fix remove removes update updates updated upgrade upgrades upgraded bump bumps change changes
         changed deprecate deprecates drop drops improve improves support supports allow allows allowed enable
         enables enabled disable disables disabled introduce introduces rename renames move moves moved make
         makes made use uses avoid avoids prevent prevents prevented ensure ensures ensured handle handles
         implement implements implemented refactor refactored revert reverts promote promotes graduate
         reduce reduces reduced increase increases increased replace replaces replaced resolve resolves
         resolved correct corrects corrected restore restores restored switch switched expose exposes exposed
         extend extends extended optimize optimise optimized speed stop stops stopped migrate migrated document
         new initial better feat chore docs perf breaking don't",
    ),
    (
        ProseWord::Change,
        "now added fixed fixes removed deprecated renamed improved bumped dropped introduced promoted graduated
         graduates reverted regression bugfix previously anymore longer release releases vulnerability
         hinzugefügt behoben entfernt ajout ajouté corrigé correction supprimé añadido corregido eliminado",
    ),
]);

/// The same, for languages that set no spaces.
pub(crate) const CJK_CHANGE_WORDS: &[&str] =
    &["修复", "新增", "优化", "移除", "删除", "废弃", "支持", "更新", "修正", "追加", "変更", "削除", "対応"];

/// How lines of source code start.
pub(crate) const CODE_STARTS: &[&str] = &[
    "//", "/*", "*/", "#include", "#define", "#if", "#endif", "#!", "func ", "def ", "fn ", "pub ", "var ",
    "const ", "let ", "import ", "package ", "return ", "class ", "@media", "@import", "@mixin", "@include",
    "$ ", ">>> ", "}",
];

/// What running text does not hold outside backticks.
pub(crate) const CODE_INFIXES: &[&str] =
    &[" := ", ") {", "){", ";}", "();", " != ", " == ", " // ", "{\\n", ";\\n", " && "];
