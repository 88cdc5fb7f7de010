//! Whether the machine is running on its battery. Where that cannot be told, it is not.

#[cfg(windows)]
#[expect(unsafe_code, reason = "the system fills in a struct of plain numbers")]
pub fn is_on_battery() -> bool {
    use windows_sys::Win32::System::Power::{GetSystemPowerStatus, SYSTEM_POWER_STATUS};
    let mut status = SYSTEM_POWER_STATUS::default();
    unsafe { GetSystemPowerStatus(&mut status) != 0 && status.ACLineStatus == 0 }
}

#[cfg(unix)]
pub fn is_on_battery() -> bool {
    if cfg!(target_os = "macos") {
        let report = std::process::Command::new("/usr/bin/pmset").args(["-g", "batt"]).output();
        return report.is_ok_and(|report| afore_files::decode(&report.stdout).text.contains("'Battery Power'"));
    }
    is_discharging("/sys/class/power_supply".as_ref())
}

#[cfg(unix)]
fn is_discharging(supplies: &std::path::Path) -> bool {
    std::fs::read_dir(supplies).into_iter().flatten().flatten().any(|supply| {
        let says =
            |file, value| std::fs::read_to_string(supply.path().join(file)).is_ok_and(|text| text.trim() == value);
        // A wireless mouse has a battery too.
        says("type", "Battery") && says("status", "Discharging") && !says("scope", "Device")
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_the_machines_own_battery_counts() {
        let supplies = tempfile::tempdir().unwrap();
        let add = |name: &str, status, scope| {
            std::fs::create_dir_all(supplies.path().join(name)).unwrap();
            for (file, value) in [("type", "Battery\n"), ("status", status), ("scope", scope)] {
                std::fs::write(supplies.path().join(name).join(file), value).unwrap();
            }
        };
        add("mouse", "Discharging\n", "Device\n");
        add("BAT0", "Charging\n", "System\n");
        assert!(!is_discharging(supplies.path()));
        add("BAT0", "Discharging\n", "System\n");
        assert!(is_discharging(supplies.path()));
    }
}
