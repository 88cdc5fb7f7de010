//! Files travel byte for byte.

use afore_testing::*;

use super::{send, texts};

const KEY: &str = "export API_KEY=sk_live_9fK2mQ7xT4vB8nL3pR6w\n";

#[test]
fn every_byte_comes_back_with_its_hash() {
    use sha2::Digest;

    let machine = Machine::new();
    let content: Vec<u8> = [b"\xef\xbb\xbfone\r\n".to_vec(), (0..=255).collect()].concat();
    write(&machine.cwd.join("a b.bin"), &content);
    let id = send(&machine, "pi@laptop", "pi@desk", "Look", &["--attach", "a b.bin", "--to=pi@attic"]);
    let file = &machine.json(&["mail", "inbox", "--as=pi@attic"])["mail"][0]["artifacts"][0];
    assert_eq!([&file["name"], &file["sha256"]], ["a b.bin", &hex::encode(sha2::Sha256::digest(&content))]);
    let file = text(&file["id"]);
    assert_eq!(machine.run(&["mail", "artifact", file]).stdout, content);
    machine.json(&["mail", "artifact", file, "--output=copy"]);
    assert_eq!(std::fs::read(machine.cwd.join("copy")).unwrap(), content);
    machine.refuses(&["mail", "artifact", file, "--output=copy"], "conflict");
    machine.refuses(&["mail", "artifact", &id], "invalid_input");

    machine.json(&["forget", &id, "--purge"]);
    assert_eq!(machine.run(&["mail", "artifact", file]).stdout, content, "the other ask still carries it");
    machine.json(&["forget", "--search=Look", "--purge", "--yes"]);
    machine.refuses(&["mail", "artifact", file], "not_found");
}

#[test]
fn a_secret_is_masked_in_the_text_but_only_warned_of_in_a_file() {
    let machine = Machine::new();
    write(&machine.cwd.join("env"), KEY);
    let sent = machine.json(&["mail", "send", "--to=pi", "--attach=env", KEY]);
    assert_contains(&sent["warnings"].to_string(), "env seems to hold a secret");
    assert_contains(&texts(&machine, &["inbox"])[0], "API_KEY=[redacted:");
    assert_eq!(machine.json(&["mail", "artifact", text(&sent["mail"][0]["artifacts"][0]["id"])])["text"], KEY);
}

#[test]
fn an_artifact_that_was_altered_is_refused() {
    let machine = Machine::new();
    write(&machine.cwd.join("fix.patch"), "abc\n");
    let sent = machine.json(&["mail", "send", "--to=pi", "--attach=fix.patch", "Apply"]);
    machine.json(&["export", "all.jsonl"]);
    let export = std::fs::read_to_string(machine.cwd.join("all.jsonl")).unwrap();
    let (records, _) = export.trim_end().rsplit_once('\n').unwrap();
    assert_contains(records, "[97,98,99,10]");
    write(&machine.cwd.join("all.jsonl"), records.replace("[97,98,99,10]", "[97,98,100,10]") + "\n{\"end\":true}\n");
    std::fs::remove_dir_all(&machine.data).unwrap();
    machine.json(&["import", "all.jsonl"]);
    machine.refuses(&["mail", "artifact", text(&sent["mail"][0]["artifacts"][0]["id"])], "corrupt");
}
