//! The checks that every other test relies on can fail.

use parlor_simulations::browser::{Browser, Device};
use parlor_simulations::lan::until;

use crate::scene::Scene;

/// Makes the page's own script throw, and then breaks the page's policy.
pub(crate) fn assert_faults_are_noticed(browser: &Browser) {
    let plants = [
        (
            "(window.encodeURIComponent = null, all('#name')[0].dispatchEvent(new Event('input')))",
            "TypeError",
        ),
        ("document.body.setAttribute('style', 'color: red')", "style"),
    ];
    browser.until("document.readyState === 'complete'");
    for (plant, word) in plants {
        browser.value(plant);
        until(word, || browser.faults().iter().any(|fault| fault.contains(word)));
    }
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn planted_faults_are_noticed() {
    let scene = Scene::open_lan();
    let phone = scene.browser(Device::PHONE);
    phone.open(&scene.site.address);
    assert_eq!(phone.audit(0), [""; 0]);
    assert_faults_are_noticed(&phone);

    let planted = "<button data-cell=0></button><canvas width=400></canvas><a href=//elsewhere.invalid>A</a>";
    phone.value(&format!("document.body.insertAdjacentHTML('beforeend', {planted:?})"));
    phone.value("all('canvas')[0].style.minWidth = '400px'");
    phone.value("all('canvas')[0].style.touchAction = 'auto'");
    let wrongs = phone.audit(0);
    for wrong in ["too wide: <canvas", "from elsewhere", "a double tap zooms", "no name", "not 0 cells"] {
        assert!(wrongs.iter().any(|found| found.starts_with(wrong)), "no {wrong:?} in {wrongs:#?}");
    }
}
