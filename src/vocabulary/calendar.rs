//! Months and the words around a date, in English, German, French and Spanish.

use crate::text::lexicon::Lexicon;

pub(crate) static MONTHS: Lexicon<u8, 256> = Lexicon::new(&[
    (1, "jan january januar jänner janvier janv enero ene"),
    (2, "feb february febuary februar février fevrier févr febrero"),
    (3, "mar march märz mär mars marzo"),
    (4, "apr april avril avr abril abr"),
    (5, "may mai mayo"),
    (6, "jun june juni juin junio"),
    (7, "jul july juli juillet juil julio"),
    (8, "aug august août aout agosto"),
    (9, "sep sept september septembre septiembre"),
    (10, "oct october okt oktober octobre octubre"),
    (11, "nov november novembre noviembre"),
    (12, "dec december dez dezember décembre déc diciembre dic"),
]);

/// Words that may stand beside a date without saying anything else.
pub(crate) static DATE_WORDS: Lexicon<(), 128> = Lexicon::new(&[(
    (),
    "mon monday tue tues tuesday wed wednesday thu thur thurs thursday fri friday sat saturday sun sunday
     released release published date dated on at the am pm utc gmt cet cest est edt pst pdt t z
     veröffentlicht datum publié le sortie fecha publicado el de 发布 发布日期 发布于 日期 リリース リリース日",
)]);
