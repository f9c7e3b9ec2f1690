//! The engine of every browser on an iPhone.

use parlor_simulations::browser::Browser;

use crate::harness::assert_faults_are_noticed;
use crate::scene::Scene;

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn webkit_joins_and_plays_a_bot() {
    let scene = Scene::open_lan();
    let _bot = scene.bots(1);
    let browser = Browser::webkit(scene.phones());
    browser.open(&scene.site.address);
    assert_faults_are_noticed(&browser);

    browser.join(&scene.site.address, "Lan");
    browser.challenge("B0", "Tic-tac-toe");
    let result = browser.play_out();
    assert!(["You win!", "You lose", "Draw"].contains(&&*result), "{result}");
    let marks = browser.count("[data-cell]:is(.x, .o)");
    assert!(marks >= 5, "a whole game has more than {marks} moves");
    browser.reload();
    assert_eq!(browser.shows(".result"), result);
}
