use super::*;

#[test]
fn only_a_long_title_is_made_smaller() {
    assert_eq!(TITLE.points_for("八数码：BFS、DBFS 和 A*"), 28);
    let longest = "搜".repeat(crate::scene::LONGEST_TITLE);
    assert_eq!(TITLE.points_for(&longest), LEAST_POINTS);
}

#[test]
fn a_long_table_repeats_its_header_and_loses_nothing() {
    let row = |index: usize| vec![index.to_string(), "节".repeat(index * index)];
    let rows: Vec<_> = (0..60).map(row).collect();
    let slides = Slide::tables("表", rows.clone(), "句子");
    let mut columns = [String::new(), String::new()];
    for slide in &slides {
        let Body::Table(table) = &slide.body else {
            panic!("not a table");
        };
        assert_eq!(table.rows[0], rows[0]);
        assert!(table.points >= LEAST_POINTS && table.height() <= PICTURE.height);
        assert!((table.widths.iter().sum::<f64>() - PICTURE.width).abs() < 1e-6);
        for row in &table.rows[1..] {
            columns[0] += &row[0];
            columns[1] += &row[1];
        }
    }
    let column = |index: usize| rows[1..].iter().map(|row| &*row[index]).collect::<String>();
    assert_eq!(columns, [column(0), column(1)]);
    assert_eq!(slides[1].title, format!("表 (2/{})", slides.len()));
}

#[test]
fn a_long_text_goes_on_over_slides_at_20_points() {
    let pages = |text: &str| {
        let slides = Slide::texts("", &[Paragraph::new(Style::Bullet, text)]);
        let prose = |slide: Slide| match slide.body {
            Body::Text(prose) => prose,
            _ => panic!("not text"),
        };
        slides.into_iter().map(prose).collect::<Vec<_>>()
    };
    assert_eq!(pages("短")[0].points, 24);
    let long = "搜索。".repeat(600);
    let pages = pages(&long);
    assert!(pages.len() > 1 && pages.iter().all(|page| page.points == 20));
    let paragraphs = pages.iter().flat_map(|page| &page.paragraphs);
    assert_eq!(paragraphs.map(|own| &*own.text).collect::<String>(), long);
}
