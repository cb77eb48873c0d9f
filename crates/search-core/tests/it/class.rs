//! Text seeds, class lists, and sheets of like difficulty.

use std::collections::BTreeSet;

use search_core::{
    exercise::{
        Cost, Dealer, LONGEST_NAME, MAX_STUDENTS, Roster, RosterError, Rule, Sheet, Student,
    },
    puzzle::{BLANK, Boards},
    race::{PuzzleRace, Runner},
    seed,
    text::whole_number,
};

fn students(text: &str) -> Vec<Student> {
    Roster::read(text).unwrap().students
}

fn read(text: &str) -> String {
    let each = |own: Student| format!("{}|{}", own.number, own.name);
    Vec::from_iter(students(text).into_iter().map(each)).join(" / ")
}

fn problems(sheet: &Sheet) -> [String; 9] {
    let pair = |boards: &Boards| format!("{}>{}", boards.start, boards.goal);
    let [bfs, dfs, dbfs, astar] = Rule::ALL.map(|rule| pair(&sheet.drill(rule).boards));
    let (costs, race, graph) = (&sheet.costs, &sheet.bet.race, &sheet.graph);
    let edges = graph.graph.sketch().to_string().replace('\n', ";");
    [
        bfs,
        dfs,
        dbfs,
        astar,
        format!("{}>{}>{}", costs.path[0], costs.board(), costs.goal),
        pair(&sheet.solvable),
        format!("{}:{}", race.start, race.algos.join(",")),
        pair(&sheet.by_hand.boards),
        format!(
            "{}:{}",
            graph.priority.algo(),
            edges.split(";at(").next().unwrap()
        ),
    ]
}

#[test]
fn a_number_is_its_own_seed_however_it_is_written() {
    for text in [
        "7",
        " 007 ",
        "+7",
        "７",
        "1,000",
        "1 000",
        "1_000",
        "１，０００",
        "4,294,967,295",
        "0",
    ] {
        assert_eq!(
            Some(seed::read(text)),
            whole_number::<u32>(text).map(u64::from)
        );
    }
    for text in [
        "2023010123456",
        "２０２３０１０１２３４５６",
        "2023 01 01 23456\u{200B}\n",
    ] {
        assert_eq!(seed::read(text), 2_023_010_123_456);
    }
}

#[test]
fn text_is_hashed_without_its_spaces_width_and_case() {
    // From the test vectors of FNV-1a.
    assert_eq!(seed::read("foobar"), 0x8594_4171_F739_67E8);
    assert_eq!(seed::read(" Ｆoo\u{3000}Bar\n"), seed::read("foobar"));
    assert_eq!(seed::read("张 三"), seed::read("张三"));
    assert_eq!(seed::read(" "), 1);
    // The last two are 2³² + 7 and 2⁶⁴ + 7.
    let texts = [
        "7",
        "-7",
        "7.0",
        "张三",
        "三张",
        "4294967303",
        "18446744073709551623",
    ];
    let sheets = texts.map(|text| problems(&Sheet::new(seed::read(text))));
    assert_eq!(BTreeSet::from(sheets).len(), texts.len());
}

#[test]
fn every_seed_has_a_next_that_is_nobodys_number() {
    for (text, next) in [
        ("", "2"),
        ("７", "8"),
        ("4294967295", "0"),
        ("2023010123456", "2023010123456-2"),
        ("第三周 ", "第三周-2"),
        ("week-9", "week-10"),
        ("2023-017", "2023-017-2"),
        ("a-65535", "a-65536"),
    ] {
        assert_eq!(seed::next(text), next);
    }
}

#[test]
fn a_list_is_read_as_teachers_have_it() {
    let both = "2023010123456|张三 / 2023010123457|Jo Li";
    for text in [
        "2023010123456 张三\n2023010123457 Jo Li",
        "张三\t2023010123456\r\n\r\nJo Li\t2023010123457\r\n",
        "\u{FEFF}学号,姓名\n2023010123456,张三\n,\n2023010123457,\"Jo Li\"",
        "学号　姓名\n２０２３０１０１２３４５６　张三\n2023010123457，Jo Li",
        "Student ID;Name;Mark\n=\"2023010123456\";张三;9,5\n'2023010123457;Jo Li;8",
        "1\t2023010123456\t张三\t90\n2\t2023010123457\tJo Li\t85",
        "计科 1 班名单\n序号\t姓 名\t性别\t学号\n\t张三\t男\t2023010123456\n2\tJo Li\t\t2023010123457\n3\t\t\t",
        "计科1班\t2023010123456\t张三\t男\t软件工程\n\t2023010123457\tJo\tLi\tjo@example.org",
        "学号,姓名,成绩\n2023010123456,张三,9\n2023010123457,Jo Li,8\n平均,,8.5",
        "2023010123456.00\t张三\n2,023,010,123,457\tJo Li\n-----",
        "学号\t\"平时\n成绩\"\t姓名\n2023010123456\t9\t张三\n2023010123457\t8\t\"Jo\nLi\"",
        "1,2023010123456\t,张三\n2,\t2023010123457,Jo Li",
        "学号,姓名,备注\n2023010123456,张三,\t\n2023010123457,Jo\tLi,a\tb",
        "学号,姓名,学号,姓名\n2023010123456,张三,2023010123457,Jo Li",
        "First name,Last name,ID number\n张三,,2023010123456\nJo,Li,2023010123457",
        "序号\t学号\t姓名\n1\t2023010123456\t张三\n2023010123457 Jo Li",
    ] {
        assert_eq!(read(text), both, "{text}");
        assert_eq!(
            students(text),
            students("2023010123456,张三\n2023010123457,Jo Li")
        );
    }
    for (text, expected) in [
        ("姓名\n张三\n\n 李四 ", "|张三 / |李四"),
        ("张三、李四\n王五", "|张三 / |李四 / |王五"),
        ("张三 李四 王五", "|张三 / |李四 / |王五"),
        (
            "张三,男\n李 四\n3 张 男\n4 王一级",
            "|张三 / |李 四 / 3|张 男 / 4|王一级",
        ),
        (
            "Smith, Jo\n\"Li, Bo\"\nO'Neil",
            "|Smith, Jo / |Li, Bo / |O'Neil",
        ),
        ("Student 1\n张伟 2", "|Student 1 / |张伟 2"),
        ("1. 张三\n2、李四", "1|张三 / 2|李四"),
        ("学号\n0017\nB21-0417", "0017| / B21-0417|"),
        (
            "=1+1\n<b>x</b>\n=SUM(A1,A2)\n@a",
            "|=1+1 / |<b>x</b> / |=SUM(A1,A2) / |@a",
        ),
        (
            "Jo Li\nA Student Leader\nBo Name",
            "|Jo Li / |A Student Leader / |Bo Name",
        ),
        ("\"Jo\nBo", "|\"Jo / |Bo"),
        (" \n\t\n", ""),
    ] {
        assert_eq!(read(text), expected);
    }
}

#[test]
fn what_is_left_out_or_damaged_is_told() {
    let roster =
        Roster::read("名单\n\n序号,学号,姓名\n1,2.02301E+12,张三\n2,,\n3,17,李四").unwrap();
    assert_eq!(roster.skipped, [1, 3, 5]);
    let rounded = roster.students.iter().map(Student::has_rounded_number);
    assert!(rounded.eq([true, false]));
}

#[test]
fn namesakes_are_told_apart() {
    let text = "张伟\n李四\n张 伟\n张伟";
    assert_eq!(read(text), "|张伟 / |李四 / |张 伟 (2) / |张伟 (3)");
    assert_eq!(Roster::read(text).unwrap().repeats, 2);
    for text in [text, "1 张伟\n2 张伟", "2023001 张伟\n2023002 张伟"] {
        let ids = BTreeSet::from_iter(students(text).iter().map(|own| own.id));
        assert_eq!(ids.len(), text.lines().count());
    }
}

#[test]
fn a_student_keeps_an_id_when_the_list_changes() {
    let id = |text: &str, at: usize| students(text)[at].id;
    assert_eq!(id("张三\n李四", 0), id("王五\n李四\n张三", 2));
    assert_eq!(id("1. 张三", 0), id("1. 王五\n2. 张三", 1));
    assert_eq!(id("2023001 张山", 0), id("学号,姓名\n2023001,张三", 0));
    // A year, or what a spreadsheet has rounded, is nobody's own number.
    assert_eq!(
        id("2023 张三\n2023 李四", 0),
        id("2023 李四\n2023 王五\n2023 张三", 2)
    );
    assert_eq!(id("2.02301E+12,张三", 0), id("张三", 0));
    assert_eq!(id("08 张伟\n21 张伟", 0), id("21 张伟\n08 张伟", 1));
}

#[test]
fn a_list_past_a_limit_is_refused() {
    let list = |count| String::from_iter((0..count).map(|n| format!("学生{n}\n")));
    assert_eq!(students(&list(MAX_STUDENTS)).len(), MAX_STUDENTS);
    assert_eq!(
        Roster::read(&list(MAX_STUDENTS + 1)),
        Err(RosterError::TooMany)
    );
    let long = format!("张三\n\n{}", "名".repeat(LONGEST_NAME + 1));
    assert_eq!(Roster::read(&long), Err(RosterError::TooLong(3)));
    assert_eq!(Roster::read("PK\x03\x04\0"), Err(RosterError::NotText));
}

/// Each figure of a sheet's work, and how far apart two students may be in it. The engine counts it where it can.
fn work(sheet: &Sheet) -> Vec<(&'static str, u64, u64)> {
    let run = |Boards {
                   puzzle,
                   start,
                   goal,
               }: &Boards,
               algo: &str| {
        let race = PuzzleRace::new(*puzzle, start.clone(), goal.clone());
        Runner::default().run(&race, &race.read_algo(algo).unwrap())
    };
    let shortest = |boards: &Boards| run(boards, "astar").length().unwrap() as u64;
    let tiles = Vec::from_iter(sheet.solvable.start.iter().filter(|&&tile| tile != BLANK));
    let smaller_after =
        |at: usize| tiles[at..].iter().filter(|&&own| own < tiles[at]).count() as u64;
    let cost = |cost| sheet.costs.answer(cost).into();
    let mut work = vec![
        ("g", cost(Cost::G), 1),
        ("misplaced", cost(Cost::Misplaced), 1),
        ("manhattan", cost(Cost::Manhattan), 3),
        ("tiles", tiles.len() as u64, 0),
        ("inversions", (0..tiles.len()).map(smaller_after).sum(), 3),
        ("stake", sheet.bet.stake as u64, 0),
        ("bet's depth", shortest(&sheet.bet.race.subject), 2),
        ("moves by hand", shortest(&sheet.by_hand.boards), 1),
        ("graph's rule", sheet.graph.priority as u64, 0),
        (
            "graph's edges",
            sheet.graph.graph.sketch().edges.len() as u64,
            0,
        ),
        ("graph's expansions", sheet.graph.outcome.counts.expanded, 0),
    ];
    for drill in &sheet.drills {
        work.push((
            drill.algo(),
            run(&drill.boards, drill.algo()).counts.expanded,
            0,
        ));
        work.push(("boards to draw", drill.nodes.len() as u64, 2));
    }
    work
}

/// The figures in which these sheets are too far apart.
fn unlike(sheets: &[Sheet]) -> Vec<&'static str> {
    let works = Vec::from_iter(sheets.iter().map(work));
    let too_wide = |(at, &(name, _, allowed)): (usize, &(&'static str, u64, u64))| {
        let values = BTreeSet::from_iter(works.iter().map(|work| work[at].1));
        (values.last()? - values.first()? > allowed).then_some(name)
    };
    works[0].iter().enumerate().filter_map(too_wide).collect()
}

#[test]
fn a_class_gets_different_sheets_of_like_difficulty() {
    const SIZE: usize = 40;
    let list = String::from_iter((0..SIZE).map(|n| format!("20230101234{n:02} 学生\n")));
    let (mut all, mut kinds) = (BTreeSet::new(), BTreeSet::new());
    for seed in 1..=9 {
        let dealer = Dealer::new(seed);
        let sheets = Vec::from_iter(students(&list).iter().map(|own| dealer.deal(own.id)));
        assert_eq!(unlike(&sheets), [""; 0], "seed {seed}");
        let texts = Vec::from_iter(sheets.iter().map(problems));
        for question in 0..9 {
            let different = BTreeSet::from_iter(texts.iter().map(|own| &own[question]));
            assert!(different.len() >= SIZE - 4, "seed {seed}, {question}");
        }
        let solvable = sheets.iter().filter(|own| own.solvable.is_solvable());
        assert!((8..=32).contains(&solvable.count()), "seed {seed}");
        kinds.insert(format!(
            "{} {:?}",
            sheets[0].solvable.goal, sheets[0].bet.stake
        ));
        all.extend(texts);
    }
    assert_eq!(all.len(), 9 * SIZE);
    assert!(kinds.len() >= 4, "{kinds:?}");
    // Sheets that are not held to the bands differ in every figure.
    let free = Vec::from_iter((0..SIZE as u64).map(Sheet::new));
    assert_eq!(unlike(&free).len(), work(&free[0]).len());
}

/// Students hold these sheets, and teachers their keys. Never update this text: mend the code.
#[test]
fn text_seeds_and_students_always_get_the_same_problems() {
    let seeded = ["2023010123456", "第三周", "Week 3"].map(|text| Sheet::new(seed::read(text)));
    let class = students("2023010123456 张三\nJo Li\nJo Li");
    let dealt = (["1", "2", "第三周"].into_iter().zip(class))
        .map(|(text, student)| Dealer::new(seed::read(text)).deal(student.id));
    let sheets = seeded.into_iter().chain(dealt);
    let lines = Vec::from_iter(sheets.flat_map(|sheet| problems(&sheet)));
    let frozen = include_str!("class_sheets.txt");
    assert!(
        lines.iter().eq(frozen.lines()),
        "\nBEGIN\n{}\nEND",
        lines.join("\n")
    );
}
