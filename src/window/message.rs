//! A message in the system's own dialog, for when the app has no window to say it in.

use std::io::Write;

/// Returns when it has been dismissed.
pub fn show(text: &str) {
    writeln!(std::io::stderr(), "{text}").ok();
    in_a_dialog("Shiziqi 石子棋", text);
}

#[cfg(not(target_os = "linux"))]
fn in_a_dialog(title: &str, text: &str) {
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(title).set_description(text).show();
}

/// Linux has no dialog that is always there, so this takes the first that is installed.
#[cfg(target_os = "linux")]
fn in_a_dialog(title: &str, text: &str) {
    let without_markup = text.replace('<', "＜").replace('&', "＆");
    let programs: [(&str, &[&str]); 4] = [
        ("zenity", &["--error", "--no-markup", "--width=480", "--title", title, "--text", text]),
        ("kdialog", &["--title", title, "--error", &without_markup]),
        ("notify-send", &["--urgency=critical", "--", title, &without_markup]),
        ("xmessage", &["-center", "-title", title, "-xrm", "*international: true", text]),
    ];
    for (program, arguments) in programs {
        // A dialog fails when it is closed with Escape, but a notification only when nobody saw it.
        let ran = std::process::Command::new(program).args(arguments).status();
        if ran.is_ok_and(|status| status.success() || program != "notify-send") {
            return;
        }
    }
}
