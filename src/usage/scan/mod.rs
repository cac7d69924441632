//! One of the user's files to the names that it uses. These are light scanners, not compilers.

mod code;
mod imports;
mod scope;
mod settings;
mod shared;
mod text;
mod ties;
mod tokens;
mod uses;

pub(crate) use shared::{Fact, FactSet, Shared};
pub(crate) use uses::{DEFAULT_EXPORT, Id, Role, Use, Uses};

use super::family::Family;
use super::package::{Package, Tie};
use scope::Scope;
use text::{TextReader, without_comment};

pub(crate) fn scan<'a>(
    path: &str,
    text: &'a str,
    family: Family,
    package: &Package,
    shared: &mut Shared<'a>,
) -> Uses<'a> {
    let mut uses = match family {
        Family::Yaml => settings::scan_yaml(text),
        Family::Toml => settings::scan_toml(text),
        Family::Shell | Family::Plain => scan_lines(text),
        _ => code::scan_code(text, Scope::new(family, package, shared)),
    };
    ties::settle(&mut uses, path, family, package);
    let definitions =
        uses.list.iter().filter(|this| this.role == Role::Definition && this.tie != Tie::Dependency);
    definitions.for_each(|this| shared.learn(Fact::Defined, this.name));
    uses
}

fn scan_lines(text: &str) -> Uses<'_> {
    let (mut uses, mut reader) = (Uses::default(), TextReader::default());
    for (line, text) in (1..).zip(text.lines()) {
        let text = without_comment(text);
        // A script may hold a manifest.
        let has_key =
            text.split_once(": ").is_some_and(|(key, _)| !key.trim_matches([' ', '-']).contains(' '));
        reader.read_line(&mut uses, text, line, None, if has_key || text.ends_with(':') { ":" } else { "" });
    }
    uses
}
