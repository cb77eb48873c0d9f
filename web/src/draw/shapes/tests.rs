use super::*;

const INK: Color = Color(0);

fn parts(draw: impl Fn(&mut dyn Painter)) -> Vec<Part> {
    let mut painter = ShapePainter::new(Rect::sized(1000.0, 1000.0), 16.0);
    draw(&mut painter);
    painter.finish()
}

/// A shape as its texts in brackets, a group in braces, and an image as a star.
fn outline(parts: &[Part]) -> String {
    let one = |part: &Part| match part {
        Part::Shape(shape) => {
            let texts = Vec::from_iter(shape.labels.iter().map(|label| &*label.text));
            format!("[{}]", texts.join(" "))
        }
        Part::Group(members) => format!("{{{}}}", outline(members)),
        Part::Dense(..) => "*".into(),
    };
    parts.iter().map(one).collect()
}

#[test]
fn a_tile_holds_its_digit_and_a_board_drawn_twice_is_there_once() {
    let parts = parts(|painter| {
        let tray = Rect::sized(80.0, 40.0);
        for _ in 0..2 {
            painter.rect(tray, 4.0, Paint::fill(INK));
            for (index, digit) in ["1", "2"].into_iter().enumerate() {
                let tile = tray.column(index, 2, 0.0).inset(2.0);
                painter.rect(tile, 2.0, Paint::fill(INK));
                painter.text(tile.center(), digit, Font::new(20.0, INK).centered());
            }
        }
        painter.text(Point::new(0.0, 60.0), "start", Font::new(20.0, INK));
    });
    assert_eq!(outline(&parts), "{[][1][2]}[start]");
}

#[test]
fn a_cloud_is_an_image_between_its_card_and_its_label() {
    let parts = parts(|painter| {
        painter.rect(Rect::sized(300.0, 300.0), 0.0, Paint::fill(INK));
        let dots = (0..1000).map(|index| Point::new(10.0 + f64::from(index) / 4.0, 50.0));
        painter.dots(&dots.collect::<Vec<_>>(), 2.0, INK);
        painter.text(Point::new(9.0, 50.0), "goal", Font::new(20.0, INK));
    });
    assert_eq!(outline(&parts), "{[]*[goal]}");
}

#[test]
fn small_text_grows_where_it_has_room() {
    let parts = parts(|painter| {
        for (x, text, size) in [
            (0.0, "grows", 13.0),
            (30.0, "crowds", 13.0),
            (200.0, "tiny", 6.0),
        ] {
            painter.text(Point::new(x, 50.0), text, Font::new(size, INK));
        }
    });
    assert_eq!(outline(&parts), "[grows]");
    assert!(matches!(&parts[0], Part::Shape(shape) if shape.labels[0].font.size == 16.0));
}

#[test]
fn a_clip_cuts_lines_and_boxes_and_shows_no_part_of_a_text() {
    let parts = parts(|painter| {
        painter.clipped(Rect::new(100.0, 100.0, 100.0, 100.0), &mut |painter| {
            let stroke = Stroke::new(INK, 1.0);
            painter.line(Point::new(0.0, 150.0), Point::new(400.0, 150.0), stroke);
            painter.line(Point::new(0.0, 150.0), Point::new(150.0, 0.0), stroke);
            painter.rect(Rect::new(180.0, 90.0, 50.0, 50.0), 2.0, Paint::fill(INK));
            painter.text(Point::new(190.0, 120.0), "12", Font::new(20.0, INK));
        });
    });
    let area = |part: &Part| match part {
        Part::Shape(shape) => shape.area,
        _ => panic!("{part:?}"),
    };
    assert_eq!(
        parts.iter().map(area).collect::<Vec<_>>(),
        [
            Rect::new(100.0, 150.0, 100.0, 0.0),
            Rect::new(180.0, 100.0, 20.0, 40.0)
        ]
    );
}
