//! The plugins in `plugins/`: that they hold what `setup` writes, find the binary, and stand back for `setup`.

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};

use afore_testing::{Machine, assert_contains, binary, list, parse, text, write};
use serde_json::{Value, json};

use crate::agent::{self, start};
use crate::moving::link;

const PINNED: &str = "Invoices are rounded half to even";
/// Each harness, the file that `setup` gives its hooks, and how a plugin's hook names the plugin's folder.
const PLUGINS: [(&str, &str, &str); 3] = [
    ("claude", ".claude/settings.json", "${CLAUDE_PLUGIN_ROOT}"),
    ("codex", ".codex/hooks.json", "${PLUGIN_ROOT}"),
    ("gemini", ".gemini/settings.json", "${extensionPath}"),
];

fn plugins() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../plugins")
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn machine() -> Machine {
    let machine = agent::machine("");
    machine.json(&["remember", PINNED, "--pin"]);
    machine
}

/// A harness copies a plugin's folder alone, so each needs its own copy of what they share.
#[test]
fn the_plugins_hold_the_hooks_and_the_skill_that_setup_writes() {
    let (machine, launcher) = (Machine::new(), read(&plugins().join("run-afore")));
    let mut files = Vec::new();
    for (harness, settings, root) in PLUGINS {
        machine.json(&["setup", harness]);
        let mut hooks = serde_json::from_str::<Value>(&read(&machine.home.join(settings))).unwrap()["hooks"].take();
        for group in hooks.as_object_mut().unwrap().values_mut().map(|groups| &mut groups[0]) {
            group["hooks"][0]["command"] =
                format!("/bin/sh \"{root}/run-afore\" hook {harness} --plugin || true").into();
            if let Some(tools) = group["matcher"].as_str().filter(|_| harness == "claude") {
                group["matcher"] = tools.replace("mcp__afore__", "mcp__(plugin_afore_)?afore__").into();
            }
        }
        files.push((format!("{harness}/hooks/hooks.json"), format!("{:#}\n", json!({ "hooks": hooks }))));
        files.push((format!("{harness}/run-afore"), launcher.clone()));
        files.push((format!("{harness}/skills/afore/SKILL.md"), read(&plugins().join("../adapters/SKILL.md"))));
    }
    // Codex can name a server's file only by starting it in the plugin's folder, where afore could not see the project.
    let server = json!({
        "command": "/bin/sh",
        "args": ["-c", launcher, "run-afore", "mcp", "--harness", "codex", "--compact", "--plugin"],
        "env_vars": ["AFORE_HOME", "AFORE_MODELS", "AFORE_DEVICE", "AFORE_OFFLINE", "AFORE_BACKGROUND", "CODEX_HOME",
            "XDG_DATA_HOME", "XDG_CACHE_HOME"],
        "default_tools_approval_mode": "approve",
    });
    files.push(("codex/.mcp.json".to_owned(), format!("{:#}\n", json!({ "mcpServers": { "afore": server } }))));

    for (name, expected) in files {
        if std::env::var_os("AFORE_UPDATE").is_some() {
            write(&plugins().join(&name), &expected);
        }
        let renew = "AFORE_UPDATE=1 cargo test --workspace --test hooks plugins";
        assert!(read(&plugins().join(&name)) == expected, "plugins/{name} is out of date. Run: {renew}");
    }
}

fn launch(machine: &Machine, path: &str) -> Output {
    machine.program("/bin/sh").arg(plugins().join("run-afore")).arg("--version").env("PATH", path).output().unwrap()
}

#[test]
fn the_launcher_passes_over_scripts_and_relative_folders_to_the_binary() {
    let machine = machine();
    let script = machine.home.join("my node/bin/afore");
    write(&script, "#!/bin/sh\necho started through a script\n");
    fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    link(&machine, "shop/afore", "/bin/true".as_ref());
    let path = format!(".::{}", script.parent().unwrap().display());
    let version = machine.printed(&["--version"]);

    let copy = machine.data.join("bin/afore");
    for place in [
        "my node/lib/node_modules/afore/node_modules/afore-linux-x64/afore",
        ".cargo/bin/afore",
        copy.to_str().unwrap(),
    ] {
        let installed = link(&machine, place, &binary());
        assert_eq!(String::from_utf8_lossy(&launch(&machine, &path).stdout), version, "{place}");
        fs::remove_file(installed).unwrap();
    }
    if !["/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew"]
        .iter()
        .any(|at| Path::new(at).join("bin/afore").exists())
    {
        assert_contains(&String::from_utf8_lossy(&launch(&machine, &path).stderr), "is not installed");
    }
}

/// What the plugin's hook says at the start of a session and its first prompt.
fn told_by_plugin(machine: &Machine, harness: &str) -> String {
    let session = fastrand::u64(..).to_string();
    let send = |name: &str| {
        let event = json!({ "hook_event_name": name, "session_id": session, "prompt": "Hello" }).to_string();
        let output = start(machine, &["hook", harness, "--plugin"], event.as_bytes()).wait_with_output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    send("SessionStart") + &send("UserPromptSubmit")
}

fn tools_of_plugin(machine: &Machine, harness: &str) -> usize {
    let mut server = machine.command(&["mcp", "--harness", harness, "--plugin"]).stdin(Stdio::piped()).spawn().unwrap();
    let client =
        json!({ "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": { "name": "t", "version": "1" } });
    let mut input = server.stdin.take().unwrap();
    for message in [
        json!({ "jsonrpc": "2.0", "id": 1, "method": "initialize", "params": client }),
        json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }),
        json!({ "jsonrpc": "2.0", "id": 2, "method": "tools/list" }),
    ] {
        writeln!(input, "{message}").unwrap();
    }
    let mut answers = serde_json::Deserializer::from_reader(server.stdout.take().unwrap()).into_iter::<Value>();
    let listing = answers.nth(1).unwrap().unwrap();
    drop(input);
    assert!(server.wait().unwrap().success());
    list(&listing["result"]["tools"]).len()
}

#[test]
fn a_plugin_stands_back_for_as_long_as_setup_is_in_the_settings() {
    for (harness, ..) in PLUGINS {
        let machine = machine();
        // Its receipt is then in a folder that the plugin knows nothing of.
        let set_up = |flags: &[&str]| {
            let mut command = machine.command(&[&["setup", harness], flags].concat());
            assert!(command.env("AFORE_HOME", machine.root.join("other")).output().unwrap().status.success());
        };
        set_up(&[]);
        assert_eq!(told_by_plugin(&machine, harness), "");
        assert_eq!(tools_of_plugin(&machine, harness), 0);
        set_up(&["--remove"]);
        assert_contains(&told_by_plugin(&machine, harness), PINNED);
        assert!(tools_of_plugin(&machine, harness) > 0);
    }
}

#[test]
fn a_package_is_told_whether_it_is_needed_and_doctor_knows_of_it() {
    for (harness, folder) in [("pi", ".pi/agent"), ("opencode", ".config/opencode")] {
        let machine = machine();
        fs::create_dir_all(machine.home.join(folder)).unwrap();
        let is_needed = || parse(&machine.run(&["hook", harness, "--plugin-is-needed"]));
        let detail = || {
            let checks = parse(&machine.run(&["--json", "doctor"]))["checks"].take();
            text(&list(&checks).iter().find(|check| check["name"] == harness).unwrap()["detail"]).to_owned()
        };
        assert_contains(&detail(), "not set up. Run");
        assert_eq!(is_needed(), true);
        assert_contains(&detail(), "its plugin last ran afore");
        machine.json(&["setup", harness]);
        assert_eq!(is_needed(), false);
    }
}
