//! Finds the lessons in `lessons/` and writes them out as the data that `src/lesson` shows.

mod markdown;

use std::{collections::BTreeMap, env, fs, path::Path, process};

use markdown::{Block, Text};

fn main() {
    println!("cargo::rerun-if-changed=lessons");
    match read_lessons(Path::new("lessons")) {
        Ok(lessons) => {
            let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
            fs::write(Path::new(&folder).join("lessons.rs"), to_rust(&lessons))
                .expect("OUT_DIR can be written");
        }
        Err(cause) => {
            eprintln!("{cause}");
            process::exit(1);
        }
    }
}

/// Each lesson's texts by language, under its number and its name.
type Lessons = BTreeMap<(u32, String), BTreeMap<String, Text>>;

fn read_lessons(folder: &Path) -> Result<Lessons, String> {
    let mut lessons = Lessons::new();
    let entries = fs::read_dir(folder).map_err(|cause| format!("web/lessons: {cause}"))?;
    for entry in entries.flatten() {
        let file = entry.file_name().to_string_lossy().into_owned();
        // Editors leave hidden files and backups beside the real ones.
        if file.ends_with(".md") && !file.starts_with('.') {
            add_file(&mut lessons, &file, &entry.path())
                .map_err(|cause| format!("web/lessons/{file}: {cause}"))?;
        }
    }
    Ok(lessons)
}

fn add_file(lessons: &mut Lessons, file: &str, path: &Path) -> Result<(), String> {
    let (number, name, lang) = markdown::parts_of_file_name(file)?;
    let mut known = lessons.keys();
    if let Some((other, _)) = known.find(|known| known.1 == name && known.0 != number) {
        return Err(format!("lesson {other} is also called \"{name}\""));
    }
    let bytes = fs::read(path).map_err(|cause| cause.to_string())?;
    let source = String::from_utf8(bytes).map_err(|_| "save it as UTF-8")?;
    let texts = lessons.entry((number, name.into())).or_default();
    texts.insert(lang.into(), markdown::read(&source)?);
    Ok(())
}

fn to_rust(lessons: &Lessons) -> String {
    let mut code = String::from("&[\n");
    for ((_, name), texts) in lessons {
        let texts: Vec<String> = texts.iter().map(text_to_rust).collect();
        let texts = texts.join(", ");
        code += &format!("Lesson {{ name: {name:?}, texts: &[{texts}] }},\n");
    }
    code + "]"
}

fn text_to_rust((lang, text): (&String, &Text)) -> String {
    let Text {
        title,
        summary,
        blocks,
        figures,
        loose_numbers,
    } = text;
    let block = |block: &Block| match block {
        Block::Question {
            prompt,
            options,
            right,
        } => format!(
            "Block::Question {{ prompt: {prompt:?}, options: &{options:?}, right: {right} }}"
        ),
        _ => format!("Block::{block:?}"),
    };
    let blocks = blocks.iter().map(block).collect::<Vec<_>>().join(",\n");
    let lang = if lang == "zh" { "Zh" } else { "En" };
    format!(
        "Text {{ lang: Lang::{lang}, title: {title:?}, summary: {summary:?}, blocks: &[{blocks}],
        #[cfg(test)] figures: &{figures:?}, #[cfg(test)] loose_numbers: &{loose_numbers:?} }}"
    )
}
