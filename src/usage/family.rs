//! Tells a file's language from its name, and says how each language writes comments and strings.

use crate::text::lexicon::Lexicon;
use crate::text::scan::after_either;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// With TypeScript, HTML, Vue and Svelte.
    JavaScript,
    Python,
    Rust,
    Go,
    Ruby,
    /// With Kotlin, Scala, C# and Swift.
    Java,
    Php,
    Hcl,
    Json,
    Yaml,
    /// With INI.
    Toml,
    /// With Dockerfiles, makefiles, unit files and lists of environment variables.
    Shell,
    /// No known language.
    Plain,
}

/// File extensions, whole file names, the programs of `#!` lines and the languages of code fences.
static NAMES: Lexicon<Family, 256> = Lexicon::new(&[
    (Family::JavaScript, "js jsx mjs cjs ts tsx mts cts vue svelte astro html javascript typescript node"),
    (Family::Python, "py pyi pyx python python3 pycon"),
    (Family::Rust, "rs rust"),
    (Family::Go, "go golang"),
    (Family::Ruby, "rb rake ru gemspec erb arb jbuilder ruby gemfile rakefile"),
    (Family::Java, "java kt kts scala groovy gradle cs swift kotlin"),
    (Family::Php, "php"),
    (Family::Hcl, "tf tfvars tofu hcl terraform"),
    (Family::Json, "json jsonc json5"),
    (Family::Yaml, "yaml yml tpl gotmpl"),
    (Family::Toml, "toml ini cfg properties pipfile"),
    (
        Family::Shell,
        "sh bash zsh ksh shell console env service conf mk opts dockerfile containerfile makefile",
    ),
]);

/// How a line starts that gives away the language of a text with no name.
const OPENINGS: [(Family, &[&str]); 7] = [
    (Family::Yaml, &["apiVersion:", "---"]),
    (Family::Go, &["func ", "import ("]),
    (Family::Rust, &["use ", "fn ", "pub "]),
    (Family::JavaScript, &["const ", "export default", "module.exports", "import {", "import * "]),
    (Family::Python, &["from ", "def "]),
    (Family::Hcl, &["resource \"", "module \"", "provider \""]),
    (Family::Json, &["{"]),
];

/// Only so many lines are read to guess a language.
const MAX_GUESS_LINES: usize = 40;

impl Family {
    pub(crate) fn of(path: &str, text: &str) -> Self {
        let name = file_name(path);
        let program = text.strip_prefix("#!").and_then(|rest| rest.lines().next()?.rsplit([' ', '/']).next());
        let (stem, extension) = (name.split('.').find(|part| !part.is_empty()), name.rsplit('.').next());
        // `.eslintrc` has no extension, while `notes.txt` has one that is unknown.
        let has_extension = name.trim_start_matches('.').contains('.');
        [extension, program, stem.filter(|stem| stem.ends_with("file") || *stem == "env")]
            .into_iter()
            .find_map(|name| Self::named(name?))
            .unwrap_or_else(|| if has_extension { Self::Plain } else { Self::guess(text) })
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        NAMES.lookup(name)
    }

    fn guess(text: &str) -> Self {
        let by_line = |line: &str| {
            if line.starts_with("import ") && line.contains(" from ") {
                return Some(Self::JavaScript);
            }
            let row =
                OPENINGS.iter().find(|(_, openings)| openings.iter().any(|start| line.starts_with(start)));
            row.map(|&(family, _)| family)
        };
        text.lines().take(MAX_GUESS_LINES).find_map(by_line).unwrap_or(Self::Plain)
    }

    /// A programming language, as against settings and command lines.
    pub(crate) fn is_code(self) -> bool {
        (self as u8) < Self::Hcl as u8
    }

    pub(super) fn syntax(self) -> Syntax {
        let (hash_comments, slash_comments, long_quotes, interpolation) = match self {
            Self::JavaScript => (false, true, "`", "${"),
            Self::Python => (true, false, "", "{"),
            Self::Rust => (false, true, "\"", ""),
            Self::Go => (false, true, "`", ""),
            Self::Ruby => (true, false, "", "#{"),
            Self::Hcl => (true, true, "", "${"),
            Self::Php => (true, true, "", ""),
            _ => (false, true, "", ""),
        };
        Syntax { hash_comments, slash_comments, long_quotes, interpolation }
    }
}

pub(super) struct Syntax {
    pub(super) hash_comments: bool,
    pub(super) slash_comments: bool,
    /// The quotes of strings that may run over several lines.
    pub(super) long_quotes: &'static str,
    /// What opens code within a string.
    pub(super) interpolation: &'static str,
}

pub(crate) fn file_name(path: &str) -> &str {
    after_either(path, *b"/\\")
}
