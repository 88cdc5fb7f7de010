//! What `setup` and `schedule` write still runs after a package manager has moved or deleted the binary.

use std::fs;
use std::io::Write;
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use afore_testing::{Machine, Transcript, assert_contains, binary, list, parse, text, write};
use serde_json::{Value, json};

use crate::{agent, assert_lacks, schedule};

const PINNED: &str = "Invoices are rounded half to even";

/// Puts afore at `path` below the home folder. Another process copies it: a file that this one had open could not be run
/// while another test forks.
pub fn install(machine: &Machine, path: &str) -> PathBuf {
    let path = machine.home.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    assert!(Command::new("cp").arg(binary()).arg(&path).status().unwrap().success());
    path
}

pub fn link(machine: &Machine, path: &str, target: &Path) -> PathBuf {
    let path = machine.home.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let _ = fs::remove_file(&path);
    symlink(target, &path).unwrap();
    path
}

fn machine() -> Machine {
    let machine = agent::machine("");
    machine.json(&["remember", PINNED, "--pin"]);
    machine
}

/// Runs `program` with only its own folder on the PATH, as `npx` and `uvx` arrange, or else with `path`.
fn run(machine: &Machine, program: &Path, path: Option<&Path>, arguments: &[&str]) -> Value {
    let mut command = machine.program(program);
    let output = command.env("PATH", path.or(program.parent()).unwrap()).arg("--json").args(arguments).output();
    parse(&output.unwrap())
}

fn settings(machine: &Machine, file: &str) -> Value {
    serde_json::from_slice(&fs::read(machine.home.join(file)).unwrap()).unwrap()
}

/// The program in the server's entry, once that and the hook have answered with nothing on the PATH.
#[track_caller]
fn working_program(machine: &Machine) -> PathBuf {
    let hook = settings(machine, ".claude/settings.json")["hooks"]["SessionStart"][0]["hooks"][0]["command"].take();
    let event = json!({ "hook_event_name": "SessionStart", "session_id": fastrand::u64(..).to_string() });
    let mut shell = machine.program("/bin/sh");
    let mut hook = shell.args(["-c", text(&hook)]).env("PATH", "/nowhere").stdin(Stdio::piped()).spawn().unwrap();
    let _ = hook.stdin.take().unwrap().write_all(event.to_string().as_bytes());
    assert_contains(&String::from_utf8_lossy(&hook.wait_with_output().unwrap().stdout), PINNED);

    let program = PathBuf::from(text(&settings(machine, ".claude.json")["mcpServers"]["afore"]["command"]));
    assert!(machine.program(&program).env("PATH", "/nowhere").arg("mcp").status().unwrap().success());
    program
}

#[test]
fn a_package_managers_link_is_followed_to_the_next_version() {
    for (old, new, is_on_path) in [
        ("Cellar/afore/0.2.0/bin/afore", "Cellar/afore/0.3.0/bin/afore", true),
        ("Cellar/afore/0.2.0/bin/afore", "Cellar/afore/0.3.0/bin/afore", false),
        ("uv/tools/afore/bin/afore", "other/tools/afore/bin/afore", false),
    ] {
        let machine = machine();
        let old = install(&machine, old);
        write(&machine.home.join("uv/tools/afore/pyvenv.cfg"), "");
        let linked = link(&machine, "bin/afore", &old);
        let (started, path) = if is_on_path { (&old, linked.parent()) } else { (&linked, Some(Path::new("/nowhere"))) };
        run(&machine, started, path, &["setup", "claude"]);

        fs::remove_file(&old).unwrap();
        link(&machine, "bin/afore", &install(&machine, new));
        assert_eq!(working_program(&machine), linked);
        assert!(!machine.data.join("bin").exists());
    }
}

#[test]
fn a_binary_with_no_lasting_path_is_copied_and_outlives_its_package() {
    for (place, is_cache) in [
        (".npm/_npx/5e1f/node_modules/afore-linux-x64/afore", true),
        (".cache/uv/archive-v0/Xy/bin/afore", true),
        (".nvm/versions/node/v22.1.0/lib/node_modules/afore/node_modules/afore-linux-x64/afore", false),
    ] {
        let machine = machine();
        let (program, copy) = (install(&machine, place), machine.data.join("bin/afore"));
        run(&machine, &program, None, &["setup", "claude", "--dry-run"]);
        assert!(!copy.exists());
        let report = run(&machine, &program, None, &["setup", "claude", "pi"]);
        assert_eq!(list(&report["next_steps"]).iter().any(|step| text(step).contains("on your PATH")), is_cache);

        fs::remove_dir_all(machine.home.join(place.split('/').next().unwrap())).unwrap();
        assert_eq!(working_program(&machine), copy);
        let extension = fs::read_to_string(machine.home.join(".pi/agent/extensions/afore.ts")).unwrap();
        assert_contains(&extension, &json!(copy).to_string());
        // The copy sets up the same entries, so Codex would not ask for trust again.
        assert_eq!(run(&machine, &copy, None, &["setup", "claude"])["harnesses"][0]["changes"], json!([]));
        assert_lacks(&crate::warnings(&machine), "is gone");
    }
}

#[test]
fn a_scheduled_job_outlives_the_cache_that_it_was_made_from() {
    let machine = schedule::machine();
    let program = install(&machine, ".cache/uv/archive-v0/Xy/bin/afore");
    let job = run(&machine, &program, Some(&machine.root.join("bin")), &["schedule", "--with", "cron"]);
    fs::remove_dir_all(machine.home.join(".cache")).unwrap();

    machine.save(&Transcript::new("a").user("An aardvark"));
    let command = text(&job["cron_line"]).splitn(6, ' ').last().unwrap().replace("\\%", "%");
    assert!(machine.program("/bin/sh").args(["-c", &command]).status().unwrap().success());
    assert_eq!(machine.found("aardvark", &[]), ["An aardvark"]);
}

#[test]
fn any_command_of_a_later_version_upgrades_the_copy_and_none_of_an_earlier_one_does() {
    let machine = machine();
    run(&machine, &install(&machine, "node_modules/afore/afore"), None, &["setup", "claude"]);
    let (copy, label) = (machine.data.join("bin/afore"), machine.data.join("bin/version"));
    let (ours, version) = (fs::read_to_string(&label).unwrap(), env!("CARGO_PKG_VERSION"));

    let inode = copy.metadata().unwrap().ino();
    for other in [version, "99.0.0"] {
        write(&label, ours.replace(version, other));
        machine.json(&["status"]);
        assert_eq!(copy.metadata().unwrap().ino(), inode);
    }

    write(&copy, "an earlier release");
    write(&label, ours.replace(version, "0.0.1"));
    machine.json(&["status"]);
    assert_eq!(working_program(&machine), copy);
    assert_eq!(fs::read_to_string(&label).unwrap(), ours);
}

#[test]
fn a_process_that_outlives_its_binary_still_starts_background_work() {
    let machine = machine();
    let old = install(&machine, "Cellar/afore/0.2.0/bin/afore");
    let mut hook = machine.program(link(&machine, "bin/afore", &old));
    let mut hook = hook.args(["hook", "claude"]).env_remove("AFORE_BACKGROUND").stdin(Stdio::piped()).spawn().unwrap();
    link(&machine, "bin/afore", &binary());
    fs::remove_dir_all(machine.home.join("Cellar")).unwrap();

    let transcript = machine.save(&Transcript::new("a").user("An aardvark"));
    let event = json!({ "hook_event_name": "Stop", "session_id": "a", "transcript_path": transcript });
    hook.stdin.take().unwrap().write_all(event.to_string().as_bytes()).unwrap();
    assert!(hook.wait().unwrap().success());
    crate::capture::eventually(|| !machine.found("aardvark", &[]).is_empty());
}
