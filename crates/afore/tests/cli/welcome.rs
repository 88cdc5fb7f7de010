//! `afore` without arguments, and the end of `setup`.

use afore_testing::*;

fn session() -> Transcript {
    Transcript::new("one")
        .user("Move the heron \x1b]0;retitled\x07 photographs \x1b[2J into the gallery, and keep their captions")
        .bash("cargo test", "test result: ok. 3 passed")
        .assistant("The heron photographs are in the gallery now.")
}

#[test]
fn a_script_without_arguments_gets_the_usage_error_as_released() {
    let machine = Machine::with(&[session()]);
    let bare = machine.run(&[]);
    assert_eq!((bare.status.code(), bare.stdout.len()), (Some(2), 0));
    assert_contains(&String::from_utf8_lossy(&bare.stderr), "Usage: afore");
    machine.refuses(&[], "invalid_input");
    assert_eq!(machine.json(&["welcome"])["stored"]["claude"]["sessions"], 1);
}

#[test]
fn a_person_is_told_what_was_found_and_then_shown_their_history_however_narrow_the_terminal() {
    let machine = Machine::new();
    machine.save(&session());
    let mut first = machine.terminal(&[], 80, 24);
    assert!(first.finish().success());
    assert_contains(&first.text(), "Claude Code: 1 file");
    assert_contains(&first.text(), "afore setup");
    assert!(!machine.data.exists());

    let setup = machine.printed(&["setup", "claude"]);
    assert_contains(&setup, "The heron photographs are in the gallery now.");
    for columns in [1, 40, 200] {
        let mut later = machine.terminal(&[], columns, 2000);
        assert!(later.finish().success());
        let raw = later.raw();
        assert!(!raw.contains("retitled") && !raw.contains("\x1b[2J"), "{raw:?}");
        if columns > 1 {
            assert_contains(&later.text(), "It is set up for Claude Code.");
            assert_contains(&later.text(), "\n  cargo test\n  $ afore how --project shop\n");
            let asked = later.rows().into_iter().find(|row| row.contains("You asked")).unwrap();
            assert_eq!(asked.ends_with('…'), columns == 40, "{asked}");
        }
    }
}

#[test]
fn a_store_that_cannot_be_opened_is_an_error_with_a_next_step() {
    let machine = Machine::new();
    write(&machine.data.join("afore.db"), "not a database ".repeat(500));
    assert_contains(&machine.refuses(&["welcome"], "foreign_store"), "afore salvage");
}
