//! What guests do in many tests, on pages in English.

use super::window::Browser;

fn selector(cell: usize) -> String {
    format!("[data-cell='{cell}']")
}

impl Browser {
    /// Goes from an address to the lobby, by typing a name.
    #[track_caller]
    pub fn join(&self, address: &str, name: &str) {
        self.open(address);
        self.fill("Your name", name);
        self.tap("Join");
        if self.shows("#players, #who").contains("Have you played here before?") {
            self.tap("No, I am new here");
            self.shows("#players");
        }
    }

    /// From the lobby, challenges a player to the game with this title.
    #[track_caller]
    pub fn challenge(&self, player: &str, game: &str) {
        self.tap(&format!("Challenge {player}"));
        self.shows("#dialog");
        self.tap(game);
    }

    /// Waits for a board in play, and gives whether it is this guest's move.
    #[track_caller]
    pub fn is_to_move(&self) -> bool {
        self.shows("#board");
        self.count("#board[data-turn]") == 1
    }

    /// Waits until a cell holds a mark.
    #[track_caller]
    pub fn sees_mark(&self, cell: usize) {
        self.shows(&format!("{}:is(.x, .o)", selector(cell)));
    }

    /// Waits for the guest's move, and makes it with one tap.
    #[track_caller]
    pub fn mark(&self, cell: usize) {
        self.tap_on(&format!("[data-turn] > {}", selector(cell)));
        self.sees_mark(cell);
    }

    /// Waits for the guest's move, and aims at a small cell.
    #[track_caller]
    pub fn aim(&self, cell: usize) {
        self.tap_on(&format!("[data-turn] > {}", selector(cell)));
        self.shows(&format!("{}[data-aimed]", selector(cell)));
    }

    /// Marks the first free cell at each of the guest's moves until the game ends, and gives its result.
    #[track_caller]
    pub fn play_out(&self) -> String {
        let next = "all('.result, #verdict').map(textOf)[0]
            ?? all('[data-turn] > :not(.x, .o)').map((cell) => +cell.dataset.cell)[0]";
        loop {
            match self.until(next) {
                serde_json::Value::String(result) => return result,
                cell => self.mark(serde_json::from_value(cell).expect("a cell has a number")),
            }
        }
    }
}
