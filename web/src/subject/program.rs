//! A whole program that does what a lane does, to hand out.

use crate::base::i18n::{Lang, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Cpp,
    Python,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Cpp, Self::Python];

    pub fn title(self) -> &'static str {
        ["C++", "Python"][self as usize]
    }

    fn comment_mark(self) -> &'static str {
        ["// ", "# "][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    /// Ends with `_` and the name of the function that searches.
    pub name: &'static str,
    /// In each [`Language`], with English comments.
    pub sources: [&'static str; 2],
    /// How each comment begins, in both languages.
    pub comments: &'static [Text],
    /// Those that make it search the lane's subject.
    pub arguments: String,
    /// How its counts stand to the lane's.
    pub remark: Text,
}

impl Program {
    pub fn file_name(&self, language: Language) -> String {
        format!("{}.{}", self.name, ["cpp", "py"][language as usize])
    }

    pub fn command(&self, language: Language) -> String {
        let (name, file, arguments) = (self.name, self.file_name(language), &self.arguments);
        match language {
            Language::Cpp => format!("g++ -std=c++17 {file} -o {name} && ./{name} {arguments}"),
            Language::Python => format!("python {file} {arguments}"),
        }
    }

    /// The index of the line that begins the search's function.
    pub fn search_line(&self, language: Language) -> Option<usize> {
        let head = format!(" {}(", self.name.rsplit('_').next()?);
        (self.sources[language as usize].lines()).position(|line| line.contains(&head))
    }

    /// Each line's code, and its comment in `lang`.
    pub fn lines(&self, language: Language, lang: Lang) -> Vec<(&'static str, String)> {
        let mark = language.comment_mark();
        let split = |line: &'static str| {
            let Some((code, comment)) = line.split_once(mark) else {
                return (line, String::new());
            };
            let known = (self.comments.iter())
                .find_map(|&text| Some((lang.of(text), comment.strip_prefix(text[0])?)));
            let (opening, rest) = known.unwrap_or(("", comment));
            (code, format!("{mark}{opening}{rest}"))
        };
        self.sources[language as usize].lines().map(split).collect()
    }

    pub fn text(&self, language: Language, lang: Lang) -> String {
        let lines = self.lines(language, lang).into_iter();
        lines.fold(String::new(), |text, (code, comment)| {
            text + code + &comment + "\n"
        })
    }
}
