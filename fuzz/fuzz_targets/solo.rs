#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| shiziqi_fuzz::solo(bytes));
