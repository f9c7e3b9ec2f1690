//! Bringing in questions, mending them, and playing them.

use parlor_simulations::web::after;
use serde_json::{Value, json};

use super::*;

/// Kahoot's template, saved as CSV. Its last question names a choice that it doesn't have.
const KAHOOT: &str = ",Quiz template\n\n\
    ,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,\
    Answer 3 - max 75 characters,Time limit (sec),Correct answer(s) - choose at least one\n\
    1,Largest <b>planet</b>?,Mars,Jupiter,Venus,30,2\n\
    2,Even?,2,3,4,20,\"1,3\"\n\
    3,Coldest?,Ice,Steam,,20,3\n\
    4\n";
const BAD_ROW: &str = "Row 6: The right answer is choice C (number 3), which is empty.";

fn with_a_set() -> (Machine, Desk) {
    let (laptop, mut desk) = founded();
    desk.drop_file("Unit 3.csv", KAHOOT);
    desk.tab.wait("<h1>Unit 3</h1>");
    (laptop, desk)
}

/// Waits until the set has these questions, in this order.
#[track_caller]
fn lists(desk: &mut Desk, expected: &[&str]) {
    desk.tab.wait_until(&format!("{expected:?}"), |view| {
        let texts = view.split("</span><h2>").skip(1).filter_map(|rest| rest.split("</h2>").next());
        !view.contains("id=\"editor\"") && texts.eq(expected.iter().copied())
    });
}

/// Submits the editor's form, with every other field blank.
#[track_caller]
fn save(desk: &mut Desk, fields: &[(&str, &str)]) {
    let form = desk.tab.offers("save ").words;
    let blanks = form.split(' ').filter_map(|word| Some((word.strip_prefix('$')?, "")));
    desk.tab.fill("save ", &Vec::from_iter(fields.iter().copied().chain(blanks)));
}

fn download_address(desk: &mut Desk) -> String {
    format!("/set?{}", after(desk.tab.view(), "href=\"/set?")[0].replace("&amp;", "&"))
}

const PLANET: &str = "Largest &lt;b&gt;planet&lt;/b&gt;?";

#[test]
fn a_sheet_dropped_on_the_desk_is_mended_and_saved_as_a_sheet_again() {
    let (laptop, mut desk) = with_a_set();
    desk.tab.wait(BAD_ROW);
    desk.tab.press("Mend");
    let mut form = vec![("text", "Coldest?"), ("choice0", "Ice"), ("choice1", "Steam"), ("number", "1")];
    save(&mut desk, &form);
    desk.tab.wait("No right answer is given.");
    form.push(("tick0", "on"));
    save(&mut desk, &form);
    lists(&mut desk, &["Coldest?", PLANET, "Even?"]);
    assert!(!desk.tab.view().contains(BAD_ROW));

    desk.tab.tap("add");
    desk.tab.tap("typed true");
    save(
        &mut desk,
        &[("text", "Xám?"), ("answers", "grey\r\n\r\ngray"), ("seconds", "45"), ("choice0", "x")],
    );
    desk.tab.tap("down 3");
    desk.tab.confirm("remove 2");
    lists(&mut desk, &[PLANET, "Coldest?", "Xám?"]);
    desk.tab.fill("rename", &[("name", "Ôn 10/3")]);
    desk.tab.wait("<h1>Ôn 10/3</h1>");

    let address = download_address(&mut desk);
    let file = desk.browser.get(&address).is(200, "");
    assert!(file.header("content-disposition").ends_with("%C3%94n%2010%2D3%2Exlsx"));
    std::fs::write(laptop.home().join("set.xlsx"), file.body).unwrap();
    let expected = json!([
        {"question": "Largest <b>planet</b>?", "choices": ["Mars", "Jupiter", "Venus"], "correct": [1], "seconds": 30},
        {"question": "Coldest?", "choices": ["Ice", "Steam"], "correct": [0], "seconds": 20},
        {"question": "Xám?", "answers": ["grey", "gray"], "seconds": 45},
    ]);
    assert_eq!(
        laptop.run(&["questions", "set.xlsx", "--format=json"]).ok().parse::<Value>().unwrap(),
        expected
    );
}

#[test]
fn a_late_tap_touches_no_other_question_and_loses_no_open_form() {
    let (_laptop, mut desk) = with_a_set();
    let remove = desk.tab.offers("remove 1").tap;
    desk.tab.confirm("remove 1");
    desk.tab.act(remove);
    desk.tab.act("yes");
    desk.tab.tap("edit 2");
    desk.tab.tap("edit 3");
    desk.tab.tap("remove 3");
    save(&mut desk, &[("text", "Odd?"), ("choice0", "2"), ("choice4", "3"), ("tick4", "on")]);
    lists(&mut desk, &["Odd?", "Coldest?"]);
}

#[test]
fn the_fullest_form_reaches_the_host_and_is_refused_with_its_cause() {
    let (_laptop, mut desk) = with_a_set();
    desk.tab.tap("add");
    let (text, choice, answers) = ("ệ".repeat(1000), "ệ".repeat(400), "ệ".repeat(4000));
    let choices = ["choice0", "choice1", "choice2", "choice3", "choice4", "choice5"].map(|it| (it, &*choice));
    save(&mut desk, &[&[("text", &*text), ("answers", &*answers)], &choices[..]].concat());
    desk.tab.wait("The question is longer than 500 characters.");
}

#[test]
fn sets_are_kept_for_every_class_until_she_deletes_them() {
    let (laptop, desk) = with_a_set();
    drop(desk);
    let mut desk = Desk::open(None, &laptop);
    desk.add_class("9A");
    desk.tab.act(json!({"go": "/questions"}));
    desk.tab.wait("Rows to mend: 1");
    desk.drop_in("STT;Họ và tên\n1;Lê An\n");
    desk.tab.wait("This looks like a class list");
    desk.drop_in("dog\tchó\ncat\tmèo\n");
    desk.tab.wait("<h1>Pasted questions</h1>");
    lists(&mut desk, &["dog", "cat"]);
    desk.tab.tap("delete");
    desk.tab.wait("Delete &quot;Pasted questions&quot; from this computer?");
    desk.tab.tap("yes");
    assert!(!desk.tab.wait("Rows to mend: 1").contains("Pasted questions"));

    desk.tab.tap("starter");
    desk.tab.wait("Questions: 8");
    desk.tab.act(json!({"go": "/questions"}));
    desk.tab.fill("new", &[("name", "Unit 3")]);
    assert!(desk.tab.wait("<h1>Unit 3 (2)</h1>").contains("Questions: 0"));
}

#[test]
fn play_asks_before_it_leaves_a_bad_row_out_and_then_opens_a_party() {
    let (_laptop, mut desk, [mut an, _binh]) = lesson([AN, BINH]);
    desk.drop_file("Unit 3.csv", KAHOOT);
    desk.tab.tap("play");
    desk.tab.wait("Rows that still need mending: 1. Play the other 2 without them?");
    desk.tab.tap("yes");
    desk.tab.wait_until("the party", |view| after(view, "data-path=\"")[0].ends_with("/party"));
    assert!(!an.tab.wait("Unit 3").contains("Jupiter"));
}

#[test]
fn a_student_can_neither_see_nor_fetch_nor_post_a_set() {
    let (_laptop, mut desk, [mut an]) = lesson([AN]);
    desk.drop_file("Unit 3.csv", KAHOOT);
    let page = after(desk.tab.wait("<h1>Unit 3</h1>"), "data-path=\"")[0];
    let page = page[page.find("/questions").unwrap()..].to_owned();
    for path in [&*page, "/questions"] {
        assert!(!an.browser.open(path).wait("id=\"players\"").contains("Unit 3"));
    }
    let address = download_address(&mut desk);
    for address in [address.replace(&desk.browser.token, &an.browser.token), address] {
        an.browser.get(&address).is(403, "");
        let request = an.browser.form(&address, &[]).with_body(KAHOOT.into());
        an.browser.send(request).is(403, "");
    }
}
