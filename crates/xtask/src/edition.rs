//! An edition is a page and its engine. Trunk builds the whole one; the light one is the same
//! two crates without their `whole` feature.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::{
    shell::{Run, Shell},
    tools::{self, WASM},
};

pub struct Crate {
    package: &'static str,
    profile: &'static str,
    wasm_opt_level: &'static str,
}

const PAGE: Crate = Crate {
    package: "search-web",
    profile: "page",
    wasm_opt_level: "-Oz",
};
pub const ENGINE: Crate = Crate {
    package: "search-wasm",
    profile: "engine",
    wasm_opt_level: "-O3",
};

pub struct Edition {
    pub name: &'static str,
    pub page: Module,
    pub engine: Module,
}

/// A WebAssembly module, and wasm-bindgen's JavaScript as a function that makes an instance.
pub struct Module {
    pub wasm: Vec<u8>,
    pub glue: String,
}

impl Edition {
    /// Takes what Trunk has left in `out`.
    pub fn whole(shell: &Shell, out: &Path, is_release: bool) -> Result<Self> {
        Self::take("whole", shell, out, is_release)
    }

    pub fn light(shell: &Shell, out: &Path) -> Result<Self> {
        for part in [PAGE, ENGINE] {
            let built = part.compile(shell, "--no-default-features")?;
            let line = "wasm-bindgen --target no-modules --no-typescript --out-name";
            let mut bind = shell.command(&format!("{line} {} --out-dir", part.package));
            bind.arg(out).arg(built).run()?;
        }
        Self::take("light", shell, out, true)
    }

    fn take(name: &'static str, shell: &Shell, out: &Path, is_release: bool) -> Result<Self> {
        Ok(Self {
            name,
            page: PAGE.take(name, shell, out, is_release)?,
            engine: ENGINE.take(name, shell, out, is_release)?,
        })
    }

    /// The script that gives the page this edition's glue.
    pub fn glue(&self) -> String {
        let (name, page, engine) = (self.name, &self.page.glue, &self.engine.glue);
        format!("'use strict';\nsearchLab.glue.{name} = {{ page: {page}, engine: {engine} }};\n")
    }
}

impl Crate {
    /// Builds it for release, and gives the module's path.
    pub fn compile(&self, shell: &Shell, options: &str) -> Result<PathBuf> {
        let (package, profile) = (self.package, self.profile);
        let line = format!("cargo build --package {package} --profile {profile} --target {WASM}");
        shell.command(&format!("{line} {options}")).run()?;
        Ok(shell
            .target()
            .join(format!("{WASM}/{profile}/{package}.wasm")))
    }

    /// Reads and removes the two files that wasm-bindgen wrote.
    fn take(&self, edition: &str, shell: &Shell, out: &Path, is_release: bool) -> Result<Module> {
        let wasm_path = out.join(format!("{}_bg.wasm", self.package));
        let glue_path = out.join(format!("{}.js", self.package));
        if is_release {
            let kept = shell
                .target()
                .join(format!("wasm-opt/{edition}-{}", self.package));
            tools::optimise(shell, &wasm_path, self.wasm_opt_level, &kept)?;
        }
        let glue = fs::read_to_string(&glue_path).context("wasm-bindgen wrote no script")?;
        // The glue would resolve its own address, which throws in a `srcdoc` frame.
        let glue = glue.replace("document.currentScript !== null", "false");
        let glue = format!("function () {{\n{glue}\nreturn wasm_bindgen;\n}}");
        let wasm = fs::read(&wasm_path)?;
        fs::remove_file(wasm_path)?;
        fs::remove_file(glue_path)?;
        Ok(Module { wasm, glue })
    }
}
