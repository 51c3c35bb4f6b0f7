//! What must be set for the whole process before the window opens.

#![allow(unsafe_code)]

/// # Safety
///
/// The process must have no other thread yet.
pub unsafe fn prepare_for_window() {
    if let Some(renderer) = go_frame::preferred_renderer() {
        // SAFETY: no other thread exists that could read the environment.
        unsafe { std::env::set_var("ICED_BACKEND", renderer) };
    }

    // glibc gives each thread a heap, and keeps what is freed there for that thread. Searches run
    // on one thread after another, so each heap would grow to the size of the largest search.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: no other thread exists that could be allocating.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
