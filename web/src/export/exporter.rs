//! One export at a time, with its progress, its Stop button and its outcome.

use std::{cell::RefCell, rc::Rc};

use futures::future::LocalBoxFuture;
use yew::prelude::*;

use super::{
    formats::{self, Format},
    offer::{Content, Script},
    task::{Made, Phase, Running, Task, spawn},
};
use crate::{
    base::{
        browser,
        clipboard::copy_tables,
        i18n::{Lang, decimal, number},
        text_table::TextTable,
    },
    draw::Look,
    tr,
    ui::{Alert, Progress},
};

#[derive(Clone, PartialEq)]
pub enum Status {
    Busy(Phase),
    /// A message, which may be empty.
    Idle(String),
    Failed(String),
}

impl Status {
    pub fn html(&self, onstop: Callback<()>, lang: Lang) -> Html {
        let message = match self {
            Self::Idle(message) => message.clone(),
            _ => String::new(),
        };
        html! {
            <>
                <p role="status">{ message }</p>
                if let Self::Busy(phase) = *self {
                    { progress(phase, onstop, lang) }
                } else if let Self::Failed(cause) = self {
                    <Alert>{ cause }</Alert>
                }
            </>
        }
    }
}

/// Runs one piece of work, which ends with a message. It stops when its component goes.
#[derive(Clone)]
pub struct Exporter {
    pub lang: Lang,
    pub status: UseStateSetter<Status>,
    pub running: Rc<RefCell<Option<Running>>>,
}

impl Exporter {
    pub fn task(&self) -> Task {
        let status = self.status.clone();
        Task::new(
            self.lang,
            (move |phase| status.set(Status::Busy(phase))).into(),
        )
    }

    pub fn run(&self, work: LocalBoxFuture<'static, Made<String>>) {
        let status = self.status.clone();
        status.set(Status::Busy(Phase::Making(0, 1)));
        self.running.replace(Some(spawn(Box::pin(async move {
            status.set(work.await.map_or_else(Status::Failed, Status::Idle));
        }))));
    }

    pub fn stop(&self) {
        self.running.take();
        let message = tr!(
            self.lang,
            "Stopped. Nothing was saved.",
            "已停止，未保存文件。"
        );
        self.status.set(Status::Idle(message));
    }

    pub fn copy(&self, script: Script<TextTable>) {
        let task = self.task();
        self.run(Box::pin(async move {
            let lang = task.lang;
            match copy_tables(&script(task).await?.all()) {
                true => Ok(tr!(
                    lang,
                    "Copied. It pastes as a table in Word or WPS.",
                    "已复制，可在 Word 或 WPS 中粘贴为表格。"
                )),
                false => Err(tr!(
                    lang,
                    "The browser would not copy it. Save it as a file instead.",
                    "浏览器不允许复制，请改为保存文件。"
                )),
            }
        }));
    }

    pub fn save(&self, content: Content, format: Format, name: String, look: Look) {
        let task = self.task();
        self.run(Box::pin(async move {
            let bytes = formats::write(&content, format, &look, &task).await?;
            browser::download(&name, format.mime(), &bytes);
            let size = match bytes.len() {
                size @ ..1_000_000 => format!("{} kB", size.div_ceil(1_000)),
                size => format!("{} MB", decimal(size as f64 / 1e6, 1)),
            };
            Ok(tr!(
                look.lang,
                "Saved {name} ({size}).",
                "已保存 {name}（{size}）。"
            ))
        }));
    }
}

fn progress(phase: Phase, onstop: Callback<()>, lang: Lang) -> Html {
    let (label, share) = match phase {
        Phase::Searching => (tr!(lang, "Replaying the search…", "正在重放搜索…"), None),
        Phase::Making(_, ..=1) => (tr!(lang, "Exporting…", "正在导出…"), None),
        Phase::Making(done, total) => {
            let (next, all) = (number(done as u64 + 1), number(total as u64));
            let label = tr!(
                lang,
                "Exporting {next} of {all}…",
                "正在导出 {next} / {all}…"
            );
            (label, Some(done as f64 / total as f64))
        }
    };
    html! { <Progress {label} {share} {onstop} /> }
}
