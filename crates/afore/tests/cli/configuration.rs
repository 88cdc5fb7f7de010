//! The configuration file.

use afore_testing::*;

fn machine_with_two_projects() -> Machine {
    let machine = Machine::new();
    machine.save(&Transcript::new("shop").user("Restock the shelves"));
    machine.save(&Transcript::new("client").at("/home/dev/clients/acme").user("Audit the payroll"));
    machine
}

#[test]
fn further_folders_are_imported_and_a_missing_one_is_only_a_warning() {
    let machine = Machine::new();
    Transcript::new("one").user("Restock the shelves").save_in(&machine.home.join("archive"));
    machine.configure("[import]\nfolders = ['~/archive', '~/unplugged']");
    let report = machine.json(&["import"]);
    assert_eq!(counts(&report), [1, 0, 1]);
    assert_contains(text(&report["warnings"][0]), "unplugged");
}

#[test]
fn excluded_projects_and_paths_stay_out_until_the_exclusion_is_lifted() {
    for setting in ["exclude_projects = ['acme']", "exclude_paths = ['/home/dev/clients/**']"] {
        let machine = machine_with_two_projects();
        machine.configure(&format!("[import]\n{setting}"));
        machine.json(&["import"]);
        assert_eq!(column(&machine.sessions(), "project"), ["shop"], "{setting}");
        machine.configure("");
        assert_eq!(counts(&machine.json(&["import"])), [1, 0, 1], "{setting}");
    }
}

#[test]
fn reasoning_ranks_below_an_answer_and_a_setting_drops_it() {
    let transcripts =
        [Transcript::new("one").user("Why?").thinking("Maybe a race").assistant("It was a race in the cache")];
    assert_eq!(Machine::with(&transcripts).found("race", &[]), ["It was a race in the cache", "Maybe a race"]);
    let machine = Machine::new();
    machine.configure("[import]\nreasoning = false");
    machine.import(&transcripts);
    assert_eq!(machine.found("race", &[]), ["It was a race in the cache"]);
}

#[test]
fn a_file_saved_by_a_windows_editor_is_read() {
    let machine = machine_with_two_projects();
    machine.configure("\u{feff}[import]\r\nexclude_projects = ['acme']");
    assert_eq!(counts(&machine.json(&["import"])), [1, 0, 1]);
}

#[test]
fn a_mistake_stops_the_import_and_is_named() {
    let machine = machine_with_two_projects();
    machine.configure("[import]\nexclude_project = ['acme']");
    let message = machine.refuses(&["import"], "config");
    assert_contains(&message, "line 2");
    assert_contains(&message, "exclude_project");
    machine.configure("[privacy]\nmask = ['(unclosed']");
    assert_contains(&machine.refuses(&["import"], "config"), "(unclosed");
    machine.configure("");
    assert_eq!(machine.json(&["status"])["messages"], 0);
}

#[test]
fn the_settings_in_the_manual_are_accepted() {
    let manual = include_str!("../../../../docs/configuration.md");
    let settings = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let machine = machine_with_two_projects();
    machine.configure(settings);
    assert_eq!(counts(&machine.json(&["import"])), [2, 0, 2]);
}
