//! A call's arguments: names and values, in the order that `pkg/src/` gave them.

use changelens::{Error, Kind, Options};
use serde::Deserialize;
use serde::de::value::{Error as NameError, StrDeserializer};

pub(crate) struct Request<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Request<'a> {
    pub(crate) fn new(strings: &'a [Vec<u8>]) -> Self {
        let text = |bytes: &'a Vec<u8>| str::from_utf8(bytes).expect("TextEncoder writes UTF-8");
        Self(strings.chunks_exact(2).map(|pair| (text(&pair[0]), text(&pair[1]))).collect())
    }

    /// The first value called `name`, or a blank.
    pub(crate) fn get(&self, name: &str) -> &'a str {
        self.0.iter().find(|field| field.0 == name).map_or("", |field| field.1)
    }

    /// For each field called `name`, the fields from it up to the next of that name.
    pub(crate) fn groups(&self, name: &str) -> Vec<Self> {
        let groups = self.0.chunk_by(|_, next| next.0 != name).filter(|group| group[0].0 == name);
        groups.map(|group| Self(group.to_vec())).collect()
    }

    pub(crate) fn parse_options(&self) -> Result<Options, Error> {
        let mut options = Options::new();
        for &(name, value) in &self.0 {
            options = match name {
                "version" => options.version(value)?,
                "repository" => options.repository(value)?,
                "releasePattern" => options.release_pattern(value)?,
                _ => options,
            };
        }
        for rule in self.groups("refPattern") {
            options = options.ref_pattern(rule.get("refPattern"), rule.get("url"))?;
        }
        for rule in self.groups("sectionPattern") {
            let kind = Kind::deserialize(StrDeserializer::<NameError>::new(rule.get("kind"))).ok();
            options =
                options.section_pattern(rule.get("sectionPattern"), kind, rule.get("breaking") == "true")?;
        }
        Ok(options)
    }
}
