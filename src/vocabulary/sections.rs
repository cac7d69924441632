//! The words of section headings. A heading made only of them is a category; any other names a topic.

use crate::text::lexicon::Lexicon;
use crate::types::Kind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SectionWord {
    Names(Kind),
    Breaking,
    /// Means breaking among the words of categories alone: "BC breaks", but not "Line breaks".
    Break,
    /// Means breaking with a [`SectionWord::Urges`] beside it: "Action Required", "Before Upgrading".
    Action,
    Urges,
    /// "Non-breaking", "No breaking changes".
    Negates,
    /// Joins two kinds, so that the heading names neither.
    Conjunction,
    /// "Other", "Highlights": a category that names no kind.
    General,
    Known,
    Thanks,
    Downloads,
    Contents,
    Filler,
}

use SectionWord::*;

pub(crate) static SECTION_WORDS: Lexicon<SectionWord, 1024> = Lexicon::new(&[
    (
        Names(Kind::Feature),
        "feature features feat feats added add additions addition enhancement enhancements
         hinzugefügt funktionen neuerungen neu ajouté ajoutés ajouts ajout fonctionnalités fonctionnalité
         nouveautés añadido añadidos agregado características funcionalidades novedades",
    ),
    (
        Names(Kind::Fix),
        "fix fixes fixed bug bugs bugfix bugfixes hotfix hotfixes regression regressions resolved
         behoben behobene fehler fehlerbehebungen fehlerbehebung fehlerkorrekturen korrekturen
         corrigé corrigés correction corrections correctifs bogues corregido corregidos corrección
         correcciones errores arreglado arreglados arreglos",
    ),
    (
        Names(Kind::Change),
        "changed change modified revert reverts geändert modifié modifiés cambiado modificado",
    ),
    (
        Names(Kind::Deprecation),
        "deprecated deprecation deprecations deprecate deprecating obsolete
         veraltet déprécié dépréciés dépréciations obsolète obsolètes obsoleto obsoletos",
    ),
    (
        Names(Kind::Removal),
        "removed removal removals remove dropped deleted entfernt supprimé supprimés suppressions retiré
         eliminado eliminados removido",
    ),
    (
        Names(Kind::Security),
        "security vulnerability vulnerabilities advisories advisory cve cves sicherheit sécurité seguridad",
    ),
    (
        Names(Kind::Performance),
        "performance perf performances optimizations optimisations speedups leistung rendimiento",
    ),
    (Names(Kind::Docs), "documentation docs doc dokumentation documentación"),
    (
        Names(Kind::Dependency),
        "dependencies dependency deps dep vendored abhängigkeiten dépendances dependencias",
    ),
    (
        Names(Kind::Chore),
        "chore chores internal internals cleanup cleanups flake refactor refactors refactoring refactorings
         refactored test tests testing build ci styling maintenance housekeeping tasks trivial tooling
         infrastructure wartung mantenimiento",
    ),
    (
        Breaking,
        "breaking incompatible incompatibility incompatibilities inkompatible inkompatibel incompatibles
         cassants rupture incompatibilidades",
    ),
    (Break, "break breaks breakage breakages"),
    (Action, "action actions upgrade upgrading"),
    (Urges, "required urgent before needed"),
    (Negates, "no non not none nothing without"),
    (Conjunction, "and or und et y"),
    (
        General,
        "changes changelog other others misc miscellaneous uncategorized general highlights themes notes
         improvements improvement improved updates upgrades merged closed commits summary packaging new
         optimization optimisation optimización optimizacion änderungen verbesserungen sonstiges
         changements modifications améliorations autres divers cambios mejoras otros",
    ),
    (Known, "known bekannte connus conocidos"),
    (
        Thanks,
        "contributors thanks thank acknowledgements acknowledgments credits sponsors committers authors
         mitwirkende contributeurs remerciements colaboradores agradecimientos",
    ),
    (Downloads, "downloads download binaries assets checksums images image"),
    (Contents, "contents toc"),
    (
        Filler,
        "what s whats the a to our of in by for since this you your all major minor patch notable important
         significant various small kind api issues issue pull requests prs implemented backward backwards
         potentially possibly code release log history information list full special failing continuous
         integration system client server node source container table external really must read do update
         updated bumped more user facing visible functional caveats limitations problems regarding has have yet
         bc abi libraries compatibility related hardening be expected
         there are were behavior behaviour default requirement functionality neue probleme nouvelles nouveaux de des du problèmes nuevas nuevos problemas",
    ),
]);

/// How a word makes a heading hint that its notes break something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Caution {
    /// With a [`Caution::Noun`]: "Upgrade notes".
    Topic,
    Noun,
    /// Like a topic, and alone too: "Migration".
    Alarm,
}

pub(crate) static CAUTIONS: Lexicon<Caution, 128> = Lexicon::new(&[
    (
        Caution::Topic,
        "behavior behaviour behavioral behavioural compatibility upgrade default defaults heads",
    ),
    (
        Caution::Noun,
        "notes note notice changes change changed guide requirements instructions steps considerations up",
    ),
    (Caution::Alarm, "upgrading migration migrating porting disruptive important attention warning caution"),
]);

pub(crate) const CJK_BREAKING_WORDS: &str =
    "破坏性 非兼容 不兼容 重大变更 重大變更 破壞性 破壊的 非互換 互換性のない";

/// Chinese and Japanese set no spaces, so these are looked for inside the heading, in this order.
pub(crate) const CJK_SECTION_WORDS: &[(SectionWord, &str)] = &[
    (Breaking, CJK_BREAKING_WORDS),
    (Known, "已知 既知"),
    (Names(Kind::Security), "安全 セキュリティ 脆弱性"),
    (Names(Kind::Deprecation), "废弃 弃用 棄用 非推奨 廃止予定"),
    (Names(Kind::Removal), "移除 删除 刪除 削除 廃止"),
    (Names(Kind::Performance), "性能 パフォーマンス"),
    (Names(Kind::Docs), "文档 文檔 ドキュメント"),
    (Names(Kind::Dependency), "依赖 依賴 依存"),
    (Names(Kind::Fix), "修复 修復 修正 不具合 バグ"),
    (Names(Kind::Feature), "新增 新特性 新功能 添加 新機能 追加"),
    (Names(Kind::Chore), "重构 测试 内部 リファクタリング"),
    (Thanks, "贡献者 致谢 謝辞"),
    (Names(Kind::Change), "变更 變更 変更"),
    (General, "优化 優化 改进 改善 其他 其它 その他 更新"),
];

/// These open the label of a part of a note, such as its old and its new code.
pub(crate) const EXAMPLE_WORDS: &[&str] = &[
    "before",
    "after",
    "old",
    "previously",
    "now",
    "becomes",
    "instead",
    "example",
    "examples",
    "why",
    "rationale",
];
