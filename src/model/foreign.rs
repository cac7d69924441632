//! Tells when the model is out of its depth: it was trained on English alone.

use super::features::{MAX_WORDS, lead, word_key};
use super::table::Table;
use crate::language::{Sense::*, Words};
use crate::text::scan::{find_word, head};
use crate::text::words::shape;
use crate::types::Kind;

/// A Chinese or Japanese "word" is a whole run of characters, about this many bytes to an English word.
const BYTES_PER_WORD: usize = 8;

/// Parts of the commonest verbs in Chinese, Japanese, Russian, German, French and Spanish. A Russian one
/// lacks its first letter, which may be a capital.
const FOREIGN_VERBS: &[(Kind, &str)] = &[
    (Kind::Fix, "修复 修正 справл behob korrig corrig corregi correcti correcci arregl solucion"),
    (Kind::Deprecation, "废弃 弃用 非推奨 старел veraltet déprécié obsolet"),
    (Kind::Feature, "新增 添加 增加 支持 追加 обавл hinzugef ajout añadi agrega"),
    (Kind::Removal, "移除 删除 削除 дален далён entfernt supprim eliminad"),
];

/// The kind that a verb in another language suggests, and the index of that word.
pub(super) fn foreign_verb(words: Words<'_>) -> Option<(Kind, usize)> {
    const REACH: usize = 200;
    let text = head(words.note.text, REACH);
    let (kind, position) = FOREIGN_VERBS
        .iter()
        .find_map(|&(kind, verbs)| Some((kind, verbs.split(' ').find_map(|verb| find_word(text, verb))?)))?;
    Some((kind, words.note.words.iter().position(|word| word.range().contains(&position))?))
}

/// The note is in another language, or has too few known words.
pub(super) fn is_unreadable(table: &Table, words: Words<'_>) -> bool {
    let read = || words.note.words.iter().zip(words.senses).take(MAX_WORDS);
    let (mut english, mut foreign, mut unlisted) = (0, 0, 0);
    for (word, sense) in read() {
        match sense {
            Plain if word.has(shape::NON_ASCII) => foreign += word.range().len().div_ceil(BYTES_PER_WORD),
            Plain => unlisted += 1,
            Foreign => foreign += 1,
            // Programmers say "API" and "test" in any language.
            Interface | Platform | Test if foreign > 0 => {}
            Name | Flag | Version | Number | Url => {}
            _ => english += 1,
        }
    }
    // One word such as "de" may be a name, but not among several unknown ones.
    let opens_foreign = words.note.words.get(lead(words)).is_some_and(|word| word.has(shape::NON_ASCII));
    if opens_foreign || foreign > english || foreign > 0 && foreign == english && unlisted > 1 {
        return true;
    }
    if english * 4 > unlisted {
        return false;
    }
    let is_known = |word| table.has(word_key(words.note, word, Plain));
    let known = read().filter(|&(word, &sense)| sense == Plain && is_known(word)).count();
    (english + known) * 3 <= unlisted
}
