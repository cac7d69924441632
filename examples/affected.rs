//! Shows the lines that an upgrade affects:
//! `cargo run --example affected -- CHANGELOG.md widget 1.0.0 src/main.rs src/cli.rs`.

use std::error::Error;
use std::{env, fs};

use changelens::{Options, SourceFile, UpgradeOptions, upgrade};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [changelog, dependency, from, paths @ ..] = &arguments[..] else {
        return Err("name a changelog, its package, your version of that, and your files".into());
    };
    let texts = paths.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    let files: Vec<_> = paths.iter().zip(&texts).map(|(path, text)| SourceFile { path, text }).collect();
    let options = UpgradeOptions::new().from(from).dependency(dependency).files(&files);

    let result = upgrade(&[(&fs::read_to_string(changelog)?, &Options::new())], &options)?;
    for warning in &result.diagnostics {
        eprintln!("warning: {}", warning.diagnostic.message);
    }
    for change in &result.entries {
        for place in &change.places {
            println!("{}:{}: {}", place.path, place.line, change.entry.text);
        }
    }
    Ok(())
}
