//! The menu bar, the screen under it, and `settings.ron`.

mod about;
mod look;
mod menu_bar;
mod origin;
mod page;
mod release_1_settings;
mod root;
mod settings_file;

pub use root::App;
pub use settings_file::stored_locale;
