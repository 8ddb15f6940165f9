//! What `std` would supply. The page does without it, because a panic handler that formats nothing
//! lets the linker drop every panic's message and place.

use core::cell::LazyCell;

/// State that lasts as long as the page, made at its first use.
pub struct Global<T>(LazyCell<T>);

#[cfg(target_feature = "atomics")]
compile_error!("Global is sound only while the wasm has a single thread");

// SAFETY: wasm without atomics has one thread. Native builds exist for lints and for tests of pure
// functions, and never use a `Global`.
#[allow(unsafe_code)]
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new(make: fn() -> T) -> Self {
        Self(LazyCell::new(make))
    }
}

impl<T> core::ops::Deref for Global<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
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
            failed(&format!("{info}"));
        } else {
            failed("a build with --dev names the place");
        }
        core::arch::wasm32::unreachable()
    }
}
