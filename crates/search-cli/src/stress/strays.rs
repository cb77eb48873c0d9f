//! Descendants that leave the program's process group. Linux hands them to us when their parent
//! ends; on Windows none can leave the job.

#[cfg(target_os = "linux")]
pub use linux::Strays;

#[cfg(not(target_os = "linux"))]
pub struct Strays;

#[cfg(not(target_os = "linux"))]
impl Strays {
    pub fn adopt() -> Self {
        Self
    }

    pub fn end_all(&self) {}
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{
        Pid, Signal, WaitId, WaitIdOptions, getpid, kill_process, set_child_subreaper, waitid,
    };

    pub struct Strays {
        /// Children of a shell that became this process by `exec`. They are not ours to end.
        inherited: Vec<Pid>,
    }

    impl Strays {
        pub fn adopt() -> Self {
            let inherited = children();
            // An orphan of an inherited child could not be told from one of the program's.
            if inherited.is_empty() {
                let _ = set_child_subreaper(Some(getpid()));
            }
            Self { inherited }
        }

        pub fn end_all(&self) {
            let ended = |child: &Pid| {
                !self.inherited.contains(child)
                    && kill_process(*child, Signal::KILL).is_ok()
                    && waitid(WaitId::Pid(*child), WaitIdOptions::EXITED).is_ok()
            };
            // Ending one generation hands us the next.
            while children().into_iter().filter(ended).count() > 0 {}
        }
    }

    fn children() -> Vec<Pid> {
        let only_ask = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if waitid(WaitId::All, only_ask).is_err() {
            return Vec::new();
        }
        let child = |entry: fs::DirEntry| {
            let process = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat = fs::read(entry.path().join("stat")).ok()?;
            // The name, in brackets, may hold anything. The state and the parent follow it.
            let fields = stat.rsplit(|&byte| byte == b')').next()?;
            let parent = str::from_utf8(fields).ok()?.split_whitespace().nth(1)?;
            (parent.parse() == Ok(std::process::id())).then_some(process)
        };
        fs::read_dir("/proc")
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(child)
            .collect()
    }
}
