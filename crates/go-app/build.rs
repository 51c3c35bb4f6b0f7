//! Turns `assets/languages/*.toml` into the `Text` enum and a table for each language.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "../../assets/languages";

fn variant(key: &str) -> String {
    key.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut languages = vec![];
    for entry in fs::read_dir(FOLDER)? {
        let path = entry?.path();
        if let Some(code) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".toml")) {
            let texts = fs::read_to_string(&path)?.parse::<toml::Table>();
            languages
                .push((code.to_owned(), texts.map_err(|error| format!("{code}.toml: {error}"))?));
        }
    }
    languages.sort_by_key(|(code, _)| (code != "en", code.clone()));
    let english = &languages.first().ok_or("there is no en.toml")?.1;

    let variants: Vec<String> = english.keys().map(|key| variant(key)).collect();
    let mut code = format!(
        "#[derive(Debug, Clone, Copy, PartialEq, Eq)]\npub enum Text {{ {} }}\n",
        variants.join(", ")
    );
    code += "static LANGUAGES: &[Language] = &[\n";
    for (name, texts) in &languages {
        if let Some(unknown) = texts.keys().find(|key| !english.contains_key(*key)) {
            return Err(format!("{name}.toml has \"{unknown}\", which en.toml lacks").into());
        }
        let texts: Vec<&str> = english
            .keys()
            .map(|key| texts.get(key).and_then(|t| t.as_str()).unwrap_or(""))
            .collect();
        code += &format!("Language {{ code: {name:?}, texts: &{texts:?} }},\n");
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), code + "];\n")?;
    Ok(())
}
