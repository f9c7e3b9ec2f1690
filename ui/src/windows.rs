//! What only Windows has to be asked. The standard library has no call for any of it.

#![allow(unsafe_code)]

use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm_winapi::Handle;
use windows_sys::Win32::Foundation::WAIT_OBJECT_0;
use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::Threading::{INFINITE, WaitForSingleObject};
use windows_sys::Win32::UI::WindowsAndMessaging::{GetSystemMetrics, SM_SHUTTINGDOWN};

/// Long enough to fetch the teacher. A scheduled task has a window too, which nobody watches.
const READING_TIME: Duration = Duration::from_secs(300);

/// Whether the machine is shutting down, or the user is signing out.
pub(crate) fn is_shutting_down() -> bool {
    // SAFETY: the call takes and gives a plain number.
    unsafe { GetSystemMetrics(SM_SHUTTINGDOWN) != 0 }
}

/// Waits until the console has input, and leaves it unread.
pub(crate) fn wait_for_input(console: &Handle) -> io::Result<()> {
    // SAFETY: the handle stays open while it is borrowed.
    match unsafe { WaitForSingleObject((**console).cast(), INFINITE) } {
        WAIT_OBJECT_0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

/// A console closes with its last process. After a double click, no shell shares ours.
fn is_alone_in_window() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the call writes no more ids than the length that it is given.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 }
}

/// Calls `say_so` and waits for Enter, if the window would otherwise vanish with what has just been printed.
pub(crate) fn keep_window_open(say_so: impl FnOnce()) {
    if is_alone_in_window() && io::stdin().is_terminal() && io::stderr().is_terminal() {
        say_so();
        let (pressed, enter) = crossbeam_channel::bounded(1);
        std::thread::spawn(move || pressed.send(io::stdin().read_line(&mut String::new())));
        drop(enter.recv_timeout(READING_TIME));
    }
}
