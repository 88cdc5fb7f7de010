//! The scheduled job, in each scheduler's own language and quoting.

use afore_model::{Error, Result};

use crate::env_flag;
use crate::setup::Launch;

pub const SERVICE: &str = "afore.service";
pub const TIMER: &str = "afore.timer";
pub const LAUNCHD_LABEL: &str = "afore.catch-up";
pub const CRON_MARK: &str = " # afore schedule";
const ARGUMENTS: [&str; 2] = ["watch", "--once"];

pub fn service(launch: &Launch) -> String {
    let quoted = |word: &str| format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\"").replace('%', "%%"));
    let variables: String = launch
        .env
        .iter()
        .map(|(name, value)| format!("Environment={}\n", quoted(&format!("{name}={value}"))))
        .collect();
    // systemd refuses a program whose path has a quote in it, but not an argument. Embedding and sync outlive the import.
    format!(
        "[Unit]\nDescription=Store new agent conversations in afore\n\n[Service]\nType=oneshot\n{variables}\
         ExecStart=/usr/bin/env {} {}\nNice=10\nKillMode=process\n",
        quoted(&launch.program).replace('$', "$$"),
        ARGUMENTS.join(" ")
    )
}

pub fn timer(minutes: u32) -> String {
    format!(
        "[Unit]\nDescription=Store new agent conversations in afore regularly\n\n[Timer]\nOnActiveSec=1min\n\
         OnUnitActiveSec={minutes}min\n\n[Install]\nWantedBy=timers.target\n"
    )
}

pub fn plist(launch: &Launch, minutes: u32) -> String {
    let string = |text: &str| format!("<string>{}</string>", xml_text(text));
    let arguments: String = std::iter::once(launch.program.as_str()).chain(ARGUMENTS).map(string).collect();
    let variables: String =
        launch.env.iter().map(|(name, value)| format!("<key>{name}</key>{}", string(value))).collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key><string>{LAUNCHD_LABEL}</string>
  <key>ProgramArguments</key><array>{arguments}</array>
  <key>EnvironmentVariables</key><dict>{variables}</dict>
  <key>StartInterval</key><integer>{}</integer>
  <key>RunAtLoad</key><true/>
  <key>ProcessType</key><string>Background</string>
  <key>AbandonProcessGroup</key><true/>
</dict>
</plist>
"#,
        minutes * 60
    )
}

/// A task for Windows's Task Scheduler. It runs while the person is signed in, and needs no password.
pub fn task(launch: &Launch, minutes: u32) -> String {
    let flags = env_flag::flags(launch.env.iter().map(|(name, value)| (name.as_str(), value.as_str())));
    let command = xml_text(&format!("\"{}\"{flags} {}", launch.program, ARGUMENTS.join(" ")));
    // Started directly, afore would open a console window each time.
    format!(
        r#"<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>Store new agent conversations in afore</Description></RegistrationInfo>
  <Triggers>
    <TimeTrigger>
      <Repetition><Interval>PT{minutes}M</Interval></Repetition>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Author"><LogonType>InteractiveToken</LogonType></Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
  </Settings>
  <Actions Context="Author">
    <Exec>
      <Command>%SystemRoot%\System32\conhost.exe</Command>
      <Arguments>--headless {command}</Arguments>
    </Exec>
  </Actions>
</Task>
"#
    )
}

fn xml_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn cron_line(launch: &Launch, minutes: u32) -> Result<String> {
    let times = match minutes {
        ..60 if 60 % minutes == 0 => format!("*/{minutes} * * * *"),
        60.. if minutes.is_multiple_of(60) && 1_440 % minutes == 0 => format!("0 */{} * * *", minutes / 60),
        _ => {
            let message = format!(
                "cron cannot repeat every {minutes} minutes. Use a number that divides an hour, or whole hours that divide a day."
            );
            return Err(Error::invalid(message));
        }
    };
    // cron takes a bare % for the end of the command.
    Ok(format!("{times} {} >/dev/null 2>&1{CRON_MARK}", launch.shell_command(&ARGUMENTS).replace('%', "\\%")))
}
