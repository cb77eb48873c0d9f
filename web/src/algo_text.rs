//! Editing an algorithm's text, `NAME[:HEURISTIC][:KEY=VALUE]…`. The core checks the result.

use std::fmt;

use search_core::race::Race;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AlgoText {
    pub name: String,
    pub heuristic: Option<String>,
    pub options: Vec<(String, String)>,
}

impl AlgoText {
    pub fn new(text: &str) -> Self {
        let mut parts = text.split(':').map(str::trim);
        let name = parts.next().unwrap_or_default().to_ascii_lowercase();
        let mut algo = Self {
            name,
            ..Self::default()
        };
        for part in parts {
            match part.split_once('=') {
                Some((key, value)) => {
                    let (key, value) = (key.trim().to_ascii_lowercase(), value.trim());
                    // The magic board's moves are capitals.
                    let value = if key == "order" {
                        value.to_owned()
                    } else {
                        value.to_ascii_lowercase()
                    };
                    algo.options.push((key, value));
                }
                None => algo.heuristic = Some(part.to_owned()),
            }
        }
        algo
    }

    pub fn option(&self, key: &str) -> Option<&str> {
        let found = self.options.iter().find(|(other, _)| other == key);
        found.map(|(_, value)| value.as_str())
    }

    /// Sets an option, or leaves it unwritten if `value` is its default.
    pub fn with_option(mut self, key: &str, value: &str, default: &str) -> Self {
        self.options.retain(|(other, _)| other != key);
        if value != default {
            self.options.push((key.to_owned(), value.to_owned()));
        }
        self
    }

    /// Drops the heuristic and the options that this method, or the race's puzzle, does not take.
    pub fn fitted_to(mut self, race: &Race) -> Self {
        let fits = |part: &str| race.read_algo(&format!("{}:{part}", self.name)).is_ok();
        self.heuristic.take_if(|heuristic| !fits(heuristic));
        self.options
            .retain(|(key, value)| fits(&format!("{key}={value}")));
        self
    }
}

impl fmt::Display for AlgoText {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.name)?;
        if let Some(heuristic) = &self.heuristic {
            write!(out, ":{heuristic}")?;
        }
        self.options
            .iter()
            .try_for_each(|(key, value)| write!(out, ":{key}={value}"))
    }
}
