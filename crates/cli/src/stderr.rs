//! Messages on standard error.

/// Writes a line as `eprintln!` does, but does not panic when nobody reads it any more.
macro_rules! report {
    ($($arguments:tt)*) => {{
        use std::io::Write as _;
        _ = writeln!(std::io::stderr(), $($arguments)*);
    }};
}
pub(crate) use report;
