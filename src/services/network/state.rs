use shiziqi_play::Folders;
use shiziqi_play::lan::{Closing, RoomStore};

/// What the app knows of the network, whichever game is on show.
pub struct Network {
    pub is_in_a_room: bool,
    /// Why the last room could not be opened, until the player has read it.
    pub error: Option<String>,
    /// The last room that was left, which may still be telling the other players.
    pub closing: Option<Closing>,
    pub store: RoomStore,
}

impl Network {
    pub fn new(folders: &Folders) -> Self {
        Self { is_in_a_room: false, error: None, closing: None, store: RoomStore::new(folders.data(), "room") }
    }

    /// Called before the program ends, so that the other players hear of the leaving.
    pub fn finish_leaving(&mut self) {
        if let Some(closing) = self.closing.take() {
            closing.wait();
        }
    }
}
