//! Gives the Windows program its icon and version information.

fn main() -> std::io::Result<()> {
    const ICON: &str = "assets/icon/shiziqi.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Shiziqi 石子棋")
        .set("FileDescription", "Shiziqi 石子棋")
        .set("OriginalFilename", "shiziqi.exe")
        .set("LegalCopyright", "Copyright (c) 2026 The Shiziqi developers. MIT licence.")
        .compile()
}
