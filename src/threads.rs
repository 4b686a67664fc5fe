//! Helper threads that end with their call, and leave nothing behind.
//!
//! In the C library on Unix, they are libc's own. `std::thread` registers destructors on the calling thread
//! and takes a thread key that it never gives back, so `dlclose` could not unload the library, and
//! loading it a thousand times would abort.

/// What each helper runs. It must not unwind.
type Help<'a> = &'a (dyn Fn() + Sync);

/// Runs `help` on up to `helpers` new threads, and `own` on this one with the number that started.
/// All have exited when it returns or unwinds.
#[cfg(all(unix, feature = "ffi"))]
pub(crate) fn with_helpers(helpers: usize, help: Help, own: &mut dyn FnMut(usize)) {
    use std::ffi::c_void;
    use std::mem::MaybeUninit;
    use std::ptr;

    /// Added to the default size of a stack, which may be very small. glibc also takes the program's
    /// thread-local data out of each stack, and only its default is sure to cover that.
    const EXTRA_STACK_BYTES: usize = 1 << 20;

    struct Started(Vec<libc::pthread_t>);

    impl Drop for Started {
        fn drop(&mut self) {
            for &thread in &self.0 {
                // SAFETY: each was started below, and is joined only here.
                unsafe { libc::pthread_join(thread, ptr::null_mut()) };
            }
        }
    }

    extern "C" fn start(help: *mut c_void) -> *mut c_void {
        // SAFETY: it is the `help` of `with_helpers`, which is `Sync` and outlives `started`.
        unsafe { (*help.cast::<Help>())() };
        ptr::null_mut()
    }

    let mut started = Started(Vec::with_capacity(helpers));
    let mut attributes = MaybeUninit::uninit();
    let attributes = attributes.as_mut_ptr();
    let mut thread = MaybeUninit::uninit();
    let help = (&raw const help).cast_mut().cast();
    // SAFETY: `attributes` and `thread` are read only after the calls that fill them succeed.
    unsafe {
        if libc::pthread_attr_init(attributes) == 0 {
            let mut default_bytes = 0;
            libc::pthread_attr_getstacksize(attributes, &mut default_bytes);
            libc::pthread_attr_setstacksize(attributes, default_bytes + EXTRA_STACK_BYTES);
            while started.0.len() < helpers
                && libc::pthread_create(thread.as_mut_ptr(), attributes, start, help) == 0
            {
                started.0.push(thread.assume_init());
            }
            libc::pthread_attr_destroy(attributes);
        }
    }
    own(started.0.len());
}

/// The same, on the threads of the standard library.
#[cfg(not(all(unix, feature = "ffi")))]
pub(crate) fn with_helpers(helpers: usize, help: Help, own: &mut dyn FnMut(usize)) {
    std::thread::scope(|scope| {
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, help).ok();
        let started: Vec<_> = (0..helpers).map_while(spawn).collect();
        own(started.len());
        // The scope's own wait does not outlast the threads' exit, which unloading needs.
        started.into_iter().for_each(|thread| _ = thread.join());
    });
}
