//! Turns Trunk's output, the styles and the scripts into the site and the one-file page.
//!
//! Scripts are classic, not modules: only those run from `file://` and in a sandboxed frame.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{Compression, Crc, write::GzEncoder};

use crate::{shell::Shell, tools};

const ASSETS_MARK: &str = "<!-- assets -->";
const ONE_FILE: &str = "search-lab.html";
/// The page's scripts share one scope, in this order.
const SCRIPTS: [&str; 6] = ["assets", "host", "worker", "engine", "offline", "start"];

pub fn site(shell: &Shell, out: &Path, is_release: bool) -> Result<()> {
    if is_release {
        tools::optimise(shell, &out.join("search-web_bg.wasm"), "-Oz")?;
        tools::optimise(shell, &out.join("search-wasm_bg.wasm"), "-O3")?;
    }
    let root = shell.root();
    let template = read(&out.join("index.html"))?;
    ensure!(
        template.contains(ASSETS_MARK),
        "no {ASSETS_MARK} in index.html"
    );
    let page = Module::take(out, "search-web", "pageGlue")?;
    let engine = Module::take(out, "search-wasm", "engineGlue")?;
    let styles = styles(&root.join("web/styles"))?;
    let script = |name: &str| read(&root.join(format!("web/js/{name}.js")));
    let scripts = SCRIPTS
        .map(script)
        .into_iter()
        .collect::<Result<String>>()?;
    let app = format!(
        "(() => {{\n'use strict';\n{}{}{scripts}}})();\n",
        page.glue, engine.glue
    );
    let worker = format!(
        "{}{}serveJobs(engineGlue);\n",
        engine.glue,
        script("worker")?
    );

    let level = if is_release {
        Compression::best()
    } else {
        Compression::fast()
    };
    let inline_assets = [
        format!("<style>{}</style>", inline(&styles, "</style")?),
        packed_wasm("page-wasm", &page.wasm, level)?,
        packed_wasm("engine-wasm", &engine.wasm, level)?,
        format!("<script>{}</script>", inline(&app, "</script")?),
    ];
    let one_file = template.replacen(ASSETS_MARK, &inline_assets.join("\n"), 1);
    fs::write(out.join(ONE_FILE), &one_file)?;

    let styles = write_hashed(out, "styles", "css", styles.as_bytes())?;
    let page = write_hashed(out, "page", "wasm", &page.wasm)?;
    let engine = write_hashed(out, "engine", "wasm", &engine.wasm)?;
    let worker = write_hashed(out, "worker", "js", worker.as_bytes())?;
    let app = write_hashed(out, "app", "js", app.as_bytes())?;
    let linked_assets = format!(
        r#"<link rel="stylesheet" href="{styles}">
<link id="page-wasm" rel="preload" as="fetch" crossorigin href="{page}">
<link id="engine-wasm" rel="preload" as="fetch" crossorigin href="{engine}">
<script defer src="{app}" data-worker="{worker}" data-keep-offline="{is_release}"></script>"#
    );
    let index = template.replacen(ASSETS_MARK, &linked_assets, 1);
    fs::write(out.join("index.html"), &index)?;

    let release = hash(index.as_bytes());
    let files = [styles, page, engine, worker, app];
    let constants = format!("const RELEASE = {release:?};\nconst HASHED_FILES = {files:?};\n");
    fs::write(
        out.join("service-worker.js"),
        constants + &script("service/worker")?,
    )?;
    Ok(())
}

/// A WebAssembly module and the JavaScript that wasm-bindgen wrote for it.
struct Module {
    wasm: Vec<u8>,
    glue: String,
}

impl Module {
    /// Removes Trunk's two files. The glue becomes a function, so each call gives a new instance.
    fn take(out: &Path, stem: &str, function: &str) -> Result<Self> {
        let wasm_path = out.join(format!("{stem}_bg.wasm"));
        let glue_path = out.join(format!("{stem}.js"));
        // The glue would resolve its own address, which throws in a `srcdoc` frame.
        let glue = read(&glue_path)?.replace("document.currentScript !== null", "false");
        let glue = format!("function {function}() {{\n{glue}\nreturn wasm_bindgen;\n}}\n");
        let wasm = fs::read(&wasm_path)?;
        fs::remove_file(wasm_path)?;
        fs::remove_file(glue_path)?;
        Ok(Self { wasm, glue })
    }
}

/// Every style sheet in the folder. Their `@layer`s, not their order, settle which rule wins.
fn styles(folder: &Path) -> Result<String> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "css"));
    paths.sort();
    paths.iter().map(|path| read(path)).collect()
}

/// HTML has no escapes inside these elements, so text that would end one early is refused.
fn inline<'a>(text: &'a str, end_tag: &str) -> Result<&'a str> {
    let lower_case = text.to_ascii_lowercase();
    for hazard in [end_tag, "<!--"] {
        ensure!(
            !lower_case.contains(hazard),
            "cannot inline text that holds {hazard}"
        );
    }
    Ok(text)
}

fn packed_wasm(id: &str, wasm: &[u8], level: Compression) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), level);
    gzip.write_all(wasm)?;
    let text = STANDARD.encode(gzip.finish()?);
    Ok(format!(
        r#"<script id="{id}" type="text/plain">{text}</script>"#
    ))
}

/// A name that changes with the content keeps any cache from mixing two releases.
fn write_hashed(out: &Path, stem: &str, ending: &str, content: &[u8]) -> Result<String> {
    let name = format!("{stem}-{}.{ending}", hash(content));
    fs::write(out.join(&name), content)?;
    Ok(name)
}

fn hash(content: &[u8]) -> String {
    let mut crc = Crc::new();
    crc.update(content);
    format!("{:08x}", crc.sum())
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_to_inline_text_that_would_end_its_element() {
        assert!(inline("a < b", "</script").is_ok());
        assert!(inline("'</SCRIPT>'", "</script").is_err());
        assert!(inline("'<!--'", "</script").is_err());
    }
}
