//! What `std` would supply. The page does without it, because a panic handler that formats nothing
//! lets the linker drop every panic's message and place.

use crate::prelude::*;
use core::cell::Cell;
use core::ops::Deref;

/// State that lasts as long as the page.
pub struct Global<T>(pub T);

#[cfg(target_feature = "atomics")]
compile_error!("Global is sound only while the wasm has a single thread");

// SAFETY: wasm without atomics has one thread. Native builds exist for lints and for tests of pure
// functions, and never use a `Global`.
#[allow(unsafe_code)]
unsafe impl<T> Sync for Global<T> {}

impl<T> Deref for Global<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// A global that is made at its first use. Unlike a `LazyCell`, it needs no code to drop it.
pub struct Lazy<T: 'static> {
    made: Global<Cell<Option<&'static T>>>,
    make: fn() -> T,
}

impl<T> Lazy<T> {
    pub const fn new(make: fn() -> T) -> Self {
        Self { made: Global(Cell::new(None)), make }
    }
}

impl<T> Deref for Lazy<T> {
    type Target = T;

    #[inline(never)]
    fn deref(&self) -> &T {
        let value = self.made.get().unwrap_or_else(|| Box::leak(Box::new((self.make)())));
        self.made.set(Some(value));
        value
    }
}

/// To the nearest whole number.
pub fn round(number: f32) -> f32 {
    (number + 0.5_f32.copysign(number)) as i32 as f32
}

#[cfg(all(target_arch = "wasm32", not(test)))]
mod wasm {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[global_allocator]
    static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

    #[wasm_bindgen]
    extern "C" {
        /// From `www/loader.js`.
        #[wasm_bindgen(js_name = tetroFailed)]
        fn failed(detail: &str);
    }

    #[panic_handler]
    fn panic(info: &core::panic::PanicInfo) -> ! {
        if cfg!(debug_assertions) {
            failed(&alloc::format!("{info}"));
        } else {
            failed("a build with --dev names the place");
        }
        core::arch::wasm32::unreachable()
    }
}
