//! `robjc report --html`, in a browser. One test opens all the pages, because starting the browser is the slow part.

use robjc_ctests::Abi;
use serde_json::Value;

use crate::browser::Browser;
use crate::fixture::*;

const ARCHIVE: &str = ".step[title='+[Archive initialize]']";

#[test]
fn the_page_works_in_chromium() {
    let mut browser = Browser::start();
    let app = app(Abi::Apple);
    let (_folder, list) = property_list();

    open(&mut browser, &[&app, "thread"]);
    timeline_selects_zooms_and_pans(&mut browser);
    search_filters_tables_and_timeline(&mut browser);

    open(&mut browser, &[&app, "hostile"]);
    assert!(browser.texts("#associations td").contains(&HOSTILE.to_owned()));
    assert_eq!(browser.evaluate("window.pwned ?? document.images.length"), 0);

    open(&mut browser, &[&app, "crash"]);
    assert_eq!(browser.evaluate("document.querySelector('.unfinished').title"), "+[Bomb initialize]");
    assert!(browser.texts("#associations h2")[0].contains("did not reach exit()"));

    open(&mut browser, &["plparse", &list]);
    long_tables_sort_and_grow(&mut browser);

    assert_eq!(browser.errors, [] as [Value; 0]);
}

fn open(browser: &mut Browser, program: &[&str]) {
    let (_folder, page) = scratch("report.html");
    robjc(&[&["report", "--html", &page], program].concat());
    browser.open(&page);
}

fn timeline_selects_zooms_and_pans(browser: &mut Browser) {
    assert_eq!(browser.texts(".lane").len(), 2);
    browser.click(ARCHIVE);
    let details = browser.texts("#details dd");
    assert!(details[0] == "+[Archive initialize]" && details.contains(&"+[Archive open]".to_owned()), "{details:?}");

    let whole = browser.texts("#axis span");
    let fitted = browser.bounds(ARCHIVE);
    for _ in 0..3 {
        browser.click("#zoom-in");
    }
    let zoomed = browser.texts("#axis span");
    assert_ne!(zoomed, whole);
    browser.drag("#lanes", -400.0);
    assert_ne!(browser.texts("#axis span"), zoomed);
    browser.click("#zoom-fit");
    assert_eq!(browser.bounds(ARCHIVE), fitted);

    let cells = browser.texts("#startup tbody tr:nth-child(6) td");
    browser.click("#startup tbody tr:nth-child(6)");
    assert_eq!(browser.texts("#details dd")[0], cells[2]);
    assert_eq!(browser.evaluate("document.querySelector('.selected').title"), *cells[2]);
    assert_ne!(browser.texts("#axis span"), whole);
    browser.click("#zoom-fit");
}

fn search_filters_tables_and_timeline(browser: &mut Browser) {
    assert_eq!(browser.texts("#collisions td:first-child"), ["-[Hermit greet]", "-[Person greet]"]);
    browser.click("#search");
    browser.type_text("polite PERSON");
    assert_eq!(browser.texts("tbody td:first-child"), ["-[Person greet]"]);
    assert_eq!(browser.texts("#collisions h2 small"), ["1 of 2"]);
    let lit = "[...document.querySelectorAll('.step:not(.dimmed)')].map((node) => node.title).join()";
    assert_eq!(browser.evaluate(lit), "category attached: Person(Polite)");
}

fn long_tables_sort_and_grow(browser: &mut Browser) {
    let names = "#unused td:first-child";
    let first = browser.texts(names);
    browser.click("#unused .more");
    assert!(first.len() < 20 && browser.texts(names).len() > 200);
    browser.click("#unused th button");
    let mut ascending = browser.texts(names);
    browser.click("#unused th button");
    ascending.reverse();
    assert_eq!(browser.texts(names), ascending);
}
