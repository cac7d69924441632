//! The WebAssembly binding. `pkg/src/runtime.ts` copies in a [`request`] of named strings, makes one of the
//! [`calls`], and reads the reply, a flat [`wire`] message whose [`layout`] is written once, here.

#![expect(unsafe_code, reason = "exporting a function by name counts as unsafe; no block is")]

mod calls;
mod encode;
mod layout;
mod request;
mod utf16;
mod wire;

use std::cell::RefCell;
use std::sync::Once;

use changelens::Error;

use encode::Encode;
use layout::Refusal;
use request::Request;
use wire::Wire;

thread_local! {
    static STRINGS: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
    /// The last reply, kept until the next request so that JavaScript can read it in place.
    static REPLY: RefCell<(Wire, [usize; 6])> = RefCell::default();
    static PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Adds a string of `length` bytes to the request, and returns where the caller must write it.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    REPLY.take();
    let mut bytes = vec![0; length];
    let address = bytes.as_mut_ptr();
    STRINGS.with_borrow_mut(|strings| strings.push(bytes));
    address
}

/// Runs a call on the request. The reply starts with the refusal, if there is one.
fn answer(call: fn(&Request<'_>, &mut Wire) -> Result<(), Error>) -> *const usize {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| std::panic::set_hook(Box::new(|panic| PANIC.set(panic.to_string()))));

    let mut wire = Wire::default();
    None::<Refusal>.encode(&mut wire);
    if let Err(error) = call(&Request::new(&STRINGS.take()), &mut wire) {
        wire = Wire::default();
        Some(Refusal::from(error)).encode(&mut wire);
    }
    REPLY.with_borrow_mut(|reply| {
        *reply = (wire, [0; 6]);
        reply.1 = reply.0.extents();
        reply.1.as_ptr()
    })
}

macro_rules! export {
    ($($name:ident),*) => {$(
        /// Answers the request, and returns where the three parts of the reply lie.
        #[unsafe(no_mangle)]
        pub extern "C" fn $name() -> *const usize {
            answer(calls::$name)
        }
    )*};
}

export!(parse, classify, upgrade, release_notes, check, next_version, compare_versions, describe_layout);

/// After a trap, replies with what the panic said.
#[unsafe(no_mangle)]
pub extern "C" fn describe_panic() -> *const usize {
    answer(|_, wire| {
        PANIC.take().encode(wire);
        Ok(())
    })
}
