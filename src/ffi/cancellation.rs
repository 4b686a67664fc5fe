//! Holding off `pthread_cancel`.
//!
//! A cancelled thread is unwound by force, which aborts the process at the first Rust frame. So
//! every call that can reach a cancellation point, through a stream, a thread, a callback or the
//! random seed of a hash map (lz-str has one), puts cancellation off until it has returned.
//! Android and Windows have no `pthread_cancel`.

#[cfg(any(target_os = "linux", target_vendor = "apple"))]
pub(super) fn without_cancellation<T>(body: impl FnOnce() -> T) -> T {
    use std::ffi::c_int;

    // The libc crate has neither of these for Linux.
    const PTHREAD_CANCEL_DISABLE: c_int = if cfg!(target_os = "linux") { 1 } else { 0 };
    unsafe extern "C" {
        safe fn pthread_setcancelstate(state: c_int, previous: &mut c_int) -> c_int;
    }

    struct Restore(c_int);

    impl Drop for Restore {
        fn drop(&mut self) {
            pthread_setcancelstate(self.0, &mut 0);
        }
    }

    let mut previous = 0;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &mut previous);
    let _restore = Restore(previous);
    body()
}

#[cfg(not(any(target_os = "linux", target_vendor = "apple")))]
pub(super) fn without_cancellation<T>(body: impl FnOnce() -> T) -> T {
    body()
}
