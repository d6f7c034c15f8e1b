/// A time as a clock shows it, such as `3:05`.
pub fn minutes_and_seconds(seconds: impl Into<u128>) -> String {
    let seconds = seconds.into();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
