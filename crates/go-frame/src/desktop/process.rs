//! What must be set for the whole process before the window opens.

#![allow(unsafe_code)]

/// # Safety
///
/// The process must have no other thread yet.
pub unsafe fn prepare_process() {
    if prefers_software() && std::env::var_os("ICED_BACKEND").is_none() {
        // SAFETY: no other thread exists that could read the environment.
        unsafe { std::env::set_var("ICED_BACKEND", "tiny-skia") };
    }

    // glibc gives each thread a heap, and keeps what is freed there for that thread. Searches run
    // on one thread after another, so each heap would grow to the size of the largest search.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: no other thread exists that could be allocating.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

fn prefers_software() -> bool {
    if cfg!(target_os = "linux") {
        // With no GPU, iced would take Mesa's emulation of one, which is slower.
        let mut devices = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
        !devices.any(|device| device.file_name().as_encoded_bytes().starts_with(b"renderD"))
    } else {
        // Asking a faulty driver for a GPU ends the program before it can show a message.
        cfg!(windows)
    }
}
