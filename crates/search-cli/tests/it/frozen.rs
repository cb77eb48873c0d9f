//! Output that scripts read. `frozen-output.txt` may gain entries, but none in it may change.

use serde_json::Value;

use crate::support::stdout;

/// Whether `now` has all that `then` had. `"NUMBER"` stands for a time, or for the effort of `solve`.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then
            .iter()
            .all(|(name, then)| now.get(name).is_some_and(|now| keeps(now, then))),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        (Value::Number(_), Value::String(then)) => then == "NUMBER",
        _ => now == then,
    }
}

#[test]
fn json_may_gain_fields_and_csv_columns_but_neither_loses_any() {
    let entries: Vec<&str> = include_str!("frozen-output.txt")
        .split("$ searchlab ")
        .skip(1)
        .collect();
    assert!(!entries.is_empty());
    for entry in entries {
        let mut frozen = entry.trim_end().lines();
        let line = frozen.next().unwrap();
        let (command, input) = line.split_once(" <<< ").unwrap_or((line, ""));
        let args: Vec<&str> = command.split(' ').collect();
        let printed = stdout(&args, input.replace(' ', "\n").as_bytes());
        assert_eq!(printed.lines().count(), frozen.clone().count(), "{line}");
        for (now, then) in printed.lines().zip(frozen) {
            let is_kept = match serde_json::from_str(then) {
                Ok(then) => keeps(&serde_json::from_str(now).unwrap(), &then),
                Err(_) => format!("{now},").starts_with(&format!("{then},")),
            };
            assert!(is_kept, "{line}\n now: {now}\nthen: {then}");
        }
    }
}
