//! Finding each other, and the results of those who were there before.

use parlor_simulations::lan::{Lan, Pair, converge, until};

#[test]
fn two_hosts_play_and_a_later_one_gets_the_result_from_a_keeper() {
    let Some(lan) = Lan::new(4) else { return };
    let [first, second, keeper, late] = [0, 1, 2, 3].map(|host| lan.host(host).machine());
    let serve = keeper.start(&["serve"]);
    assert_eq!(serve.address(), "10.77.0.3:27275");
    let (mut an, mut binh) = (first.player("An", &[]), second.player("Bình", &[]));
    let winner = Pair::start(&mut an, &mut binh, "tictactoe").play_out().x.id();
    converge([&mut an, &mut binh]);
    let (board, digest) = (first.board(&[]), an.status()["digest"].take());
    assert!(board.len() == 2 && board[0]["id"] == winner && board[0]["points"] == 1, "{board:?}");
    until("the keeper has the result", || keeper.board(&[]) == board);
    an.quit();
    binh.quit();

    let mut newcomer = late.api(&[]);
    until("the newcomer has it too", || newcomer.status()["digest"] == digest);
    newcomer.quit();
    assert_eq!(late.board(&[]), board);
}
