//! How a recording's tree is drawn.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TreeStyle {
    pub hides_duplicates: bool,
    /// Edges say "up" or 上, in place of a move's letter.
    pub has_move_words: bool,
    pub numbers_layers: bool,
    /// Nodes carry the table's short names.
    pub has_names: bool,
    pub hides_order: bool,
}

impl TreeStyle {
    pub const TEXTBOOK: Self = Self {
        hides_duplicates: true,
        has_move_words: true,
        numbers_layers: true,
        has_names: false,
        hides_order: false,
    };
}
