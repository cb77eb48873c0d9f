use std::{collections::BTreeMap, io::Read};

use futures::FutureExt;

use super::*;
use crate::{base::theme::Appearance, draw::Picture};

/// The parts of a deck with a slide for each title.
fn parts(titles: &[&str]) -> BTreeMap<String, String> {
    let mut deck = Pptx::new(&Look::new(Appearance::default(), slide::EM));
    for title in titles {
        let slide = Slide {
            title: (*title).into(),
            body: Picture::new(|_, _, _| {}).into(),
            alt: (*title).into(),
            sentence: "句子".into(),
        };
        let added = deck.add(&slide, async |_| Some(b"png".into()));
        added.now_or_never().flatten().unwrap();
    }
    let mut zip = zip::ZipArchive::new(Cursor::new(deck.finish().unwrap())).unwrap();
    let read = |index| {
        let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        (file.name().to_owned(), text)
    };
    (0..3 * titles.len() + 14).map(read).collect()
}

fn attributes<'a>(xml: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    xml.split(start)
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap())
}

#[test]
fn every_link_leads_to_a_part_and_every_part_has_a_link_and_a_type() {
    let parts = parts(&["one", "two"]);
    let mut linked = Vec::new();
    for (path, xml) in parts.iter().filter(|(path, _)| path.ends_with(".rels")) {
        let folder = path.split("_rels").next().unwrap();
        linked.extend(attributes(xml, "Target=\"").map(
            |target| match target.strip_prefix("../") {
                Some(target) => format!("ppt/{target}"),
                None => format!("{folder}{target}"),
            },
        ));
    }
    linked.sort();
    linked.dedup();
    let is_content = |path: &&String| !path.ends_with(".rels") && !path.starts_with('[');
    assert_eq!(
        linked,
        parts.keys().filter(is_content).cloned().collect::<Vec<_>>()
    );

    let mut typed: Vec<&str> = attributes(&parts["[Content_Types].xml"], "PartName=\"/").collect();
    typed.sort_unstable();
    linked.retain(|path| path.ends_with(".xml"));
    assert_eq!(typed, linked);

    let unfilled = parts.iter().filter(|(_, xml)| xml.contains('{'));
    assert_eq!(
        unfilled.map(|(path, _)| path).collect::<Vec<_>>(),
        ["ppt/tableStyles.xml"]
    );
}

#[test]
fn a_title_stays_text() {
    let parts = parts(&["<a>&\"{sentence}\u{1}\u{FFFF}"]);
    let escaped = "&lt;a&gt;&amp;&quot;{sentence}  ";
    assert_eq!(parts["ppt/slides/slide1.xml"].matches(escaped).count(), 2);
    assert!(parts["docProps/core.xml"].contains(escaped));
}
