//! search-core for JavaScript: the engine that the page's worker runs.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self
    }

    pub fn run(&mut self, _job: &[u8], _on_reply: &js_sys::Function) -> Result<(), JsError> {
        Err(JsError::new("the engine knows no jobs"))
    }
}
