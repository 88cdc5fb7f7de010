//! The vault itself.

use std::fs;

use afore_testing::*;
use serde_json::{Value, json};

use super::traces::assert_gone;
use super::{piped, set_secret};

fn names(machine: &Machine) -> Vec<String> {
    column(list(&machine.json(&["secret", "list"])["secrets"]), "name")
}

#[track_caller]
fn value(machine: &Machine, name: &str) -> String {
    text(&machine.json(&["secret", "get", name])["value"]).to_owned()
}

#[test]
fn a_secret_is_set_replaced_listed_and_deleted_in_two_private_files() {
    let machine = Machine::new();
    assert_eq!(set_secret(&machine, "db/prod", "plumtree4471\n")["created"], true);
    assert_eq!(set_secret(&machine, "db/prod", "fernleaf9902\n")["created"], false);
    assert_eq!((value(&machine, "db/prod"), names(&machine)), ("fernleaf9902".into(), vec!["db/prod".into()]));
    assert!(!machine.printed(&["secret", "list"]).contains("fernleaf"));
    assert_gone(&machine, &["plumtree", "fernleaf", &hex::encode("fernleaf")]);
    let files: Vec<_> =
        snapshot(&machine.data).into_keys().filter(|path| path.to_str().unwrap().contains("vault")).collect();
    assert_eq!(files, ["vault.json", "vault.key"].map(std::path::PathBuf::from));
    #[cfg(unix)]
    for file in files {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&machine.data.join(file).metadata().unwrap()) & 0o777, 0o600);
    }
    machine.json(&["secret", "delete", "db/prod"]);
    machine.refuses(&["secret", "get", "db/prod"], "not_found");
    machine.refuses(&["secret", "delete", "db/prod"], "not_found");
}

#[test]
fn a_value_comes_back_exactly_however_its_file_was_saved() {
    let (machine, exact) = (Machine::new(), " pä ß\x1b[0m\t🦀\nsecond line ");
    let marked = format!("\u{feff}{exact}\r\n");
    let wide = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
    for bytes in [
        exact.into(),
        format!("{exact}\n").into(),
        marked.clone().into_bytes(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
    ] {
        set_secret(&machine, "door", bytes);
        assert_eq!(value(&machine, "door"), exact);
    }
    assert_eq!(machine.printed(&["secret", "get", "door"]), format!("{exact}\n"));
    for name in ["vault.json", "vault.key"] {
        let saved = format!("\u{feff}{}", fs::read_to_string(machine.data.join(name)).unwrap().replace('\n', "\r\n"));
        write(&machine.data.join(name), saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    }
    assert_eq!(value(&machine, "door"), exact);
}

#[test]
fn bad_input_stores_nothing_and_is_not_repeated() {
    let machine = Machine::new();
    let cases: [(&[&str], Vec<u8>, &str); 8] = [
        (&["door", "plumtree4471"], "other".into(), "invalid_input"),
        (&["door", "--value=plumtree4471"], "other".into(), "invalid_input"),
        (&["door=plumtree4471"], "other".into(), "invalid_input"),
        (&["plumtree4471"], "plumtree4471".into(), "invalid_input"),
        (&["door"], " \n".into(), "invalid_input"),
        (&["door"], vec![0xc3, 0x28], "invalid_input"),
        (&["door"], vec![b'x'; (64 << 10) + 1], "too_large"),
        (&["door"], vec![b'x'; 4 << 20], "too_large"),
    ];
    for (arguments, input, code) in cases {
        let error = parse(&piped(&machine, &[&["--json", "secret", "set"], arguments].concat(), input));
        assert_eq!(error["error"]["code"], code, "{arguments:?}");
        assert!(!error.to_string().contains("plumtree"), "{error}");
    }
    assert_eq!(names(&machine), NOTHING);
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_does_not_show_what_is_typed() {
    let machine = Machine::new();
    let shown = super::on_terminal(&machine, &["secret", "set", "door"], "(hidden): ", "plumtree4471");
    assert!(!shown.contains("plumtree"), "{shown}");
    assert_eq!(value(&machine, "door"), "plumtree4471");
}

#[test]
fn eight_first_writers_agree_on_one_key_and_lose_nothing() {
    let machine = &Machine::new();
    std::thread::scope(|threads| {
        for writer in 0..8 {
            threads.spawn(move || set_secret(machine, &format!("name{writer}"), format!("plumtree{writer}")));
        }
    });
    (0..8).for_each(|writer| assert_eq!(value(machine, &format!("name{writer}")), format!("plumtree{writer}")));
}

#[test]
fn a_value_cannot_be_moved_to_another_name() {
    let machine = Machine::new();
    set_secret(&machine, "door", "plumtree4471");
    let file = machine.data.join("vault.json");
    let mut vault: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    vault["secrets"]["gate"] = vault["secrets"]["door"].clone();
    write(&file, vault.to_string());
    machine.refuses(&["secret", "get", "gate"], "corrupt");
    assert_eq!(value(&machine, "door"), "plumtree4471");
}

#[test]
fn a_lost_key_or_a_damaged_vault_is_explained_is_left_alone_and_stops_nothing_else() {
    let other_key = "ab".repeat(32);
    for (name, damage) in
        [("vault.key", None), ("vault.key", Some("zz")), ("vault.key", Some(&*other_key)), ("vault.json", Some("{"))]
    {
        let machine = Machine::new();
        set_secret(&machine, "door", "plumtree4471");
        let file = machine.data.join(name);
        let sound = fs::read(&file).unwrap();
        damage.map_or_else(|| fs::remove_file(&file), |damage| fs::write(&file, damage)).unwrap();

        assert_contains(&machine.refuses(&["secret", "get", "door"], "corrupt"), name);
        assert_eq!(
            parse(&piped(&machine, &["--json", "secret", "set", "gate"], "fernleaf9902"))["error"]["code"],
            "corrupt"
        );
        assert_eq!(fs::read_to_string(&file).ok().as_deref(), damage);
        assert_eq!(counts(&machine.import(&[Transcript::new("one").user("The heron waits")])), [1, 0, 1]);
        let checks = machine.failure(&["doctor"])["checks"].clone();
        assert_eq!(list(&checks).iter().find(|check| check["name"] == "vault").unwrap()["verdict"], json!("failed"));

        write(&file, sound);
        assert_eq!((value(&machine, "door"), names(&machine).len()), ("plumtree4471".to_owned(), 1));
    }
}
