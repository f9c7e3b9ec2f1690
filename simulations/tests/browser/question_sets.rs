//! A teacher's sets of questions, at her desk.

use parlor_simulations::browser::Desk;
use parlor_simulations::lan::Lan;

const SHEET: &str = "Question,A,B,C,D,Answer\n\
    Which river flows through Huế?,Hồng,Hương,Hàn,Đà,B\n\
    Which are metals?,Iron,Neon,Zinc,Argon,\"A, C\"\n\
    Which is coldest?,Ice,Steam,,,D\n\
    màu xám,,,,,grey / gray\n";

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_dropped_sheet_is_shown_mended_and_added_to() {
    let lan = Lan::new(1);
    let desk = Desk::open(lan.host(0), "en-GB");
    let page = &desk.browser;
    page.fill("Your name", "Cô Lan");
    page.fill("Class name", "10/3");
    page.tap("Continue");
    page.shows("[data-upload]");
    page.value(&format!(
        "(() => {{
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([{SHEET:?}], 'Ôn tập & more.csv'));
            document.body.dispatchEvent(new DragEvent('drop', {{dataTransfer, bubbles: true, cancelable: true}}));
        }})()"
    ));
    page.sees("Ôn tập & more");
    page.sees("Row 4: The right answer is choice D");
    assert_eq!(page.audit(0), [""; 0]);

    page.tap("Mend");
    page.fill("Choice C", "Tea");
    page.tap("D is right");
    page.tap("Save");
    page.sees("No right answer is given.");
    assert_eq!(page.audit(0), [""; 0]);
    page.tap("A is right");
    page.tap("Save");
    page.lacks("#bad-rows");
    page.sees("Tea");

    page.tap("Add a question");
    page.tap_on("#text");
    page.press("$5 + $2 =");
    page.tap("Typed answer");
    page.tap_on("#answers");
    page.press("$7");
    page.fill("Place in the set", "1");
    page.tap("Save");
    page.until("all('#questions h2').map(textOf)[0] === '$5 + $2 ='");
    page.reload();
    page.sees("Questions: 5");

    page.tap("Question sets");
    page.tap_on("#pasted");
    page.press("dog,cat");
    assert_eq!(page.audit(0), [""; 0]);
    page.tap("Read the questions");
    page.sees("Pasted questions");
    assert_eq!(page.faults(), [""; 0]);
}
