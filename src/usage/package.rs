//! The upgraded package, and the ways in which the user's files name it.

use alloc::{string::String, vec::Vec};

use super::family::Family;
use super::spelling::{is_same, words};
use crate::text::scan::{at, next_of};

/// Parts of a package's name that its users leave out: `python-widget` is imported as `widget`.
const AFFIXES: [&str; 16] = [
    "py", "python", "js", "node", "go", "rs", "ruby", "rb", "php", "java", "core", "cli", "sdk", "client",
    "io", "lib",
];

/// Whose a name is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tie {
    Dependency,
    Unknown,
    /// It comes from another of the user's modules.
    Local,
    /// The user's own, the language's, or another library's.
    Other,
}

pub(crate) struct Package {
    /// In lower case, less a Go module's major version.
    name: String,
    /// The words of its last path segment.
    words: Vec<String>,
    /// The word that tells it apart: `widget` for `eslint-plugin-widget`.
    short: String,
    /// The caller named it. A guess ties names to the package, but rules none out.
    pub(crate) is_given: bool,
}

impl Package {
    pub(crate) fn new(name: &str, is_given: bool) -> Self {
        let name = without_major(name).to_ascii_lowercase();
        let words: Vec<String> =
            words(name.rsplit('/').next().unwrap_or_default()).map(String::from).collect();
        let short = words.iter().rfind(|word| !AFFIXES.contains(&word.as_str())).or(words.last());
        let short = short.map_or("", String::as_str);
        let short = short.strip_prefix("py").filter(|rest| rest.len() > 2).unwrap_or(short).into();
        Self { name, words, short, is_given }
    }

    /// Every file that names the package holds this, in some letter case.
    pub(crate) fn short_name(&self) -> &str {
        &self.short
    }

    /// Whose the module is that an import names, given as its segments.
    pub(crate) fn tie_of_module(&self, segments: &[&str], family: Family) -> Tie {
        let starts_with_name = (1..=segments.len()).any(|end| is_same(&segments[..end].concat(), &self.name));
        let is_ours = starts_with_name
            || match family {
                Family::JavaScript | Family::Rust => false,
                Family::Go if self.name.contains('/') => false,
                Family::Go => segments.iter().any(|segment| is_same(segment, &self.name)),
                Family::Php if segments.first().is_some_and(|root| self.is_namespace(root)) => true,
                Family::Java | Family::Php => segments.iter().take(3).any(|segment| self.is_called(segment)),
                _ => segments.first().is_some_and(|root| self.is_called(root)),
            };
        // One changelog often serves all the packages of a scope, and a package may have moved into one.
        let is_sibling = matches!(segments, [scope, name, ..] if scope.starts_with('@') && (self.is_namespace(scope) || is_same(name, &self.name)));
        match (is_ours, is_sibling) {
            (true, _) => Tie::Dependency,
            (_, true) => Tie::Unknown,
            _ => self.tie_of_stranger(),
        }
    }

    /// The tie of what plainly belongs to some package that does not go by this one's name.
    pub(crate) fn tie_of_stranger(&self) -> Tie {
        if self.is_given { Tie::Other } else { Tie::Unknown }
    }

    /// `word` is its name, in full or in short.
    pub(crate) fn is_called(&self, word: &str) -> bool {
        is_same(word, &self.short) || is_same(word, &self.name)
    }

    /// In Ruby and PHP, its name starts with its outermost namespace: `widget-rails` is `Widget::Rails`.
    pub(crate) fn is_namespace(&self, constant: &str) -> bool {
        let ends = if at(&self.name, 0) == b'@' { *b"//" } else { *b"-/" };
        let end = next_of(&self.name, 0, ends);
        end < self.name.len() && is_same(&self.name[..end], constant)
    }

    /// `text` is an address, image or file name that has each word of its name.
    pub(crate) fn is_named_in(&self, text: &str) -> bool {
        let has = |own: &String| {
            words(text).any(|word| word.eq_ignore_ascii_case(own) || word.strip_suffix("rc") == Some(own))
        };
        let mut telling =
            self.words.iter().filter(|word| self.words.len() == 1 || !AFFIXES.contains(&word.as_str()));
        !self.short.is_empty() && text.len() >= self.short.len() && telling.all(has)
    }

    /// `max_size` for `widget_max_size`, which is how variables, resources, hooks and tags take its name.
    pub(crate) fn without_prefix<'n>(&self, name: &'n str) -> Option<&'n str> {
        let mut cuts =
            (1..name.len().min(self.name.len() + 1)).filter(|&cut| matches!(at(name, cut), b'_' | b'-'));
        cuts.find(|&cut| self.is_called(&name[..cut])).map(|cut| &name[cut + 1..])
    }

    /// A project's programs often start as its name does: `kubelet` and `kubeadm`.
    pub(crate) fn may_ship(&self, program: &str) -> bool {
        self.short.get(..4).is_some_and(|stem| program.starts_with(stem))
    }

    /// Whose a manifest of this `apiVersion` is.
    pub(crate) fn tie_of_api(&self, api_version: &str) -> Tie {
        let group = api_version.rsplit_once('/').map_or("", |(group, _)| group);
        // Groups with no domain, and those under k8s.io, are reserved for Kubernetes itself.
        let is_built_in = !group.contains('.') || group.ends_with(".k8s.io");
        let is_kubernetes = self.is_called("kubernetes") || self.is_called("k8s");
        match (is_built_in, is_kubernetes) {
            (true, true) => Tie::Dependency,
            (false, true) => Tie::Other,
            _ if words(group).any(|word| self.is_called(word)) || self.is_named_in(group) => Tie::Dependency,
            _ => Tie::Unknown,
        }
    }
}

/// `example.com/widget` for `example.com/widget/v2`.
pub(crate) fn without_major(path: &str) -> &str {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    path.rsplit_once("/v").filter(|(_, major)| is_number(major)).map_or(path, |(module, _)| module)
}
