//! The calls to Windows that the standard library does not offer.
#![expect(unsafe_code, reason = "each call gets buffers that outlive it, and strings that end in a zero")]

use std::ffi::OsStr;
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::path::Path;
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::CloseHandle;
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::Threading::{
    BELOW_NORMAL_PRIORITY_CLASS, CREATE_BREAKAWAY_FROM_JOB, CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW, CreateProcessW,
    GetCurrentProcess, PROCESS_INFORMATION, STARTF_USESTDHANDLES, STARTUPINFOW, SetPriorityClass,
};

/// Starts `program` in `folder`, with no window and none of this process's handles. `Command` passes on every handle
/// that was inherited, and a harness waits until its hook's pipes are closed everywhere.
pub fn spawn_detached(program: &Path, arguments: &str, folder: &Path) -> io::Result<()> {
    let line = format!("\"{}\" {arguments}", program.display());
    let (program, folder) = (wide(program), wide(folder));
    let startup =
        STARTUPINFOW { cb: size_of::<STARTUPINFOW>() as u32, dwFlags: STARTF_USESTDHANDLES, ..Default::default() };
    let spawn = |flags| unsafe {
        let (mut line, mut started) = (wide(&line), PROCESS_INFORMATION::default());
        let (program, line, folder) = (program.as_ptr(), line.as_mut_ptr(), folder.as_ptr());
        if CreateProcessW(program, line, null(), null(), 0, flags, null(), folder, &startup, &mut started) == 0 {
            return Err(io::Error::last_os_error());
        }
        CloseHandle(started.hThread);
        CloseHandle(started.hProcess);
        Ok(())
    };
    // A harness may end all that is in its job when the hook returns, and may forbid leaving that job.
    let apart = CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP;
    spawn(apart | CREATE_BREAKAWAY_FROM_JOB).or_else(|_| spawn(apart))
}

pub fn lower_priority() -> io::Result<()> {
    let is_lowered = unsafe { SetPriorityClass(GetCurrentProcess(), BELOW_NORMAL_PRIORITY_CLASS) } != 0;
    if is_lowered { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// The path with the short name of each part, such as `PROGRA~1`, where the disk keeps those.
pub fn short_path(path: &str) -> Option<String> {
    let path = wide(path);
    let needed = unsafe { GetShortPathNameW(path.as_ptr(), null_mut(), 0) };
    let mut short = vec![0; needed as usize];
    let length = unsafe { GetShortPathNameW(path.as_ptr(), short.as_mut_ptr(), needed) };
    String::from_utf16(short.get(..length as usize).filter(|short| !short.is_empty())?).ok()
}

fn wide(text: impl AsRef<OsStr>) -> Vec<u16> {
    text.as_ref().encode_wide().chain([0]).collect()
}
