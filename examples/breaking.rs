//! Lists a changelog's breaking changes: `cargo run --example breaking -- CHANGELOG.md`.

use std::error::Error;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("name a changelog")?;
    for release in changelens::parse(&fs::read_to_string(path)?)?.releases {
        for entry in release.entries {
            if let Some(breaking) = entry.classification.breaking {
                println!("{} ({breaking:?}): {}", release.version.as_deref().unwrap_or("-"), entry.text);
            }
        }
    }
    Ok(())
}
