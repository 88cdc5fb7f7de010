//! `afore schedule`. The schedulers are stand-ins that keep what they are given, so that no test touches a real one.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use afore_testing::{Machine, Transcript, assert_contains, snapshot, text, write};
use serde_json::json;

const STAND_IN: &str = r#"#!/bin/sh
echo "${0##*/} $*" >>"$HOME/../calls"
[ -e "$HOME/../${0##*/}.broken" ] && { echo "not allowed" >&2; exit 1; }
case "${0##*/} $1" in
  "crontab -l") /bin/cat "$HOME/../table" 2>/dev/null || { echo "no crontab for dev" >&2; exit 1; } ;;
  "crontab -") /bin/cat >"$HOME/../table" ;;
esac
"#;

pub fn machine() -> Machine {
    let mut machine = Machine::new();
    let (programs, script) = (machine.root.join("bin"), machine.root.join("stand-in"));
    fs::create_dir(&programs).unwrap();
    // Written by another process: a file that this one had open could not be run while another test forks.
    let written = Command::new("sh")
        .args(["-c", "printf %s \"$1\" >\"$0\" && chmod +x \"$0\""])
        .arg(&script)
        .arg(STAND_IN)
        .status();
    assert!(written.unwrap().success());
    ["systemctl", "launchctl", "crontab", "schtasks"]
        .iter()
        .for_each(|name| symlink(&script, programs.join(name)).unwrap());
    machine.data = machine.root.join("100% \"R&D\" it's");
    machine.variables.push(("PATH", programs));
    machine
}

fn read(machine: &Machine, name: &str) -> String {
    fs::read_to_string(machine.root.join(name)).unwrap_or_default()
}

#[test]
fn a_cron_line_joins_the_persons_own_and_really_imports() {
    let machine = machine();
    let theirs = "MAILTO=me\n\n0 3 * * * backup # nightly\n";
    write(&machine.root.join("table"), theirs);
    machine.json(&["schedule", "--with", "cron"]);
    let line = machine.json(&["schedule", "--with", "cron", "--every", "120"])["cron_line"].clone();
    assert_eq!(read(&machine, "table"), format!("{theirs}{}\n", text(&line)));

    machine.save(&Transcript::new("a").user("An aardvark"));
    let command = text(&line).strip_prefix("0 */2 * * * ").unwrap();
    assert_eq!(command.matches('%').count(), command.matches("\\%").count());
    let mut cron = Command::new("/bin/sh");
    assert!(
        cron.env_clear()
            .env("HOME", &machine.home)
            .args(["-c", &command.replace("\\%", "%")])
            .status()
            .unwrap()
            .success()
    );
    machine.only("aardvark");

    machine.refuses(&["schedule", "--with", "cron", "--every", "45"], "invalid_input");
    assert_eq!(machine.json(&["schedule", "--remove"])["removed"], json!(["cron"]));
    assert_eq!(read(&machine, "table"), theirs);
    write(&machine.root.join("crontab.broken"), "");
    assert_contains(&machine.refuses(&["schedule", "--with", "cron"], "io"), "`crontab -l` failed: not allowed");
}

#[test]
fn a_windows_task_carries_its_variables_as_arguments_and_really_imports() {
    let mut machine = machine();
    machine.variables.push(("USERNAME", "dev".into()));
    let job = machine.json(&["schedule", "--with", "schtasks", "--every", "45"]);
    let path = text(&job["files"][0]["path"]);
    assert_contains(&read(&machine, "calls"), &format!("schtasks /Create /TN afore-dev /F /XML {path}\n"));
    assert!(fs::read(path).unwrap().starts_with(b"\xff\xfe<\0?\0"));
    let task = afore_files::read_text(path.as_ref()).unwrap().text;
    assert_contains(&task, "<Interval>PT45M</Interval>");

    machine.save(&Transcript::new("a").user("An aardvark"));
    let command = task.split_once("--headless ").unwrap().1.split_once("</Arguments>").unwrap().0;
    let mut shell = Command::new("/bin/sh");
    assert!(shell.env_clear().env("HOME", &machine.home).args(["-c", command]).output().unwrap().status.success());
    machine.only("aardvark");

    assert_eq!(machine.json(&["schedule", "--remove"])["removed"], json!(["schtasks"]));
    assert_contains(&read(&machine, "calls"), "schtasks /Delete /TN afore-dev /F\n");
    assert_eq!(machine.json(&["schedule", "--remove"])["removed"], json!([]));
}

#[test]
fn the_flag_for_variables_sets_none_that_names_a_program() {
    assert_contains(&machine().printed(&["--env", "EDITOR=vi", "status"]), "`--env` cannot set \"EDITOR=vi\"");
}

#[test]
fn a_command_does_not_run_without_a_variable_that_it_was_given() {
    let machine = machine();
    assert_eq!(machine.run(&["--env", "AFORE_HOME=/code/c++", "remember", "An aardvark"]).status.code(), Some(2));
    assert_eq!(machine.json(&["status"])["notes"], 0);
}

#[test]
fn one_scheduler_has_the_job_at_a_time() {
    let machine = machine();
    let preview = machine.json(&["schedule", "--with", "systemd", "--dry-run"]);
    assert_eq!((snapshot(&machine.home).len(), read(&machine, "calls")), (0, String::new()));
    assert_contains(text(&preview["files"][0]["text"]), r#"/100%% \"R&D\" it's""#);
    machine.json(&["schedule", "--with", "systemd"]);
    assert_contains(&read(&machine, "my home/.config/systemd/user/afore.timer"), "OnUnitActiveSec=15min");
    assert_contains(
        &read(&machine, "calls"),
        "systemctl --user enable afore.timer\nsystemctl --user restart afore.timer",
    );

    machine.json(&["schedule", "--with", "launchd", "--every", "5"]);
    let plist = read(&machine, "my home/Library/LaunchAgents/afore.catch-up.plist");
    ["<integer>300</integer>", "R&amp;D"].iter().for_each(|part| assert_contains(&plist, part));
    assert_contains(&read(&machine, "calls"), "disable --now afore.timer");
    assert_eq!(machine.json(&["schedule", "--remove"])["removed"], json!(["launchd"]));
    assert!(snapshot(&machine.home).is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_systemd_session_it_takes_cron() {
    let machine = machine();
    assert_eq!(machine.json(&["schedule", "--dry-run"])["scheduler"], "systemd");
    write(&machine.root.join("systemctl.broken"), "");
    machine.refuses(&["schedule", "--with", "systemd"], "io");
    assert!(snapshot(&machine.home).is_empty());
    assert_eq!(machine.json(&["schedule"])["scheduler"], "cron");
    fs::remove_file(machine.root.join("bin/crontab")).unwrap();
    assert_contains(&machine.refuses(&["schedule"], "not_found"), "afore watch");
}
