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
    double_click_and_keyboard(&mut browser);
    search_filters_tables_and_timeline(&mut browser);

    open(&mut browser, &[&app, "exec"]);
    back_shows_the_program_that_is_named(&mut browser);
    a_narrow_window_hides_nothing(&mut browser);

    open(&mut browser, &[&app, "hostile"]);
    assert!(browser.texts("#associations td").contains(&HOSTILE.to_owned()));
    assert_eq!(browser.evaluate("window.pwned ?? document.images.length"), 0);

    open(&mut browser, &[&app, "crash"]);
    assert_eq!(browser.evaluate("document.querySelector('.unfinished').title"), "+[Bomb initialize]");
    assert!(browser.texts("#associations h2")[0].contains("did not reach exit()"));

    open(&mut browser, &["plparse", &list]);
    long_tables_sort_and_grow(&mut browser);
    a_call_lists_those_inside_and_a_used_class_is_found(&mut browser);

    findings_have_their_sections(&mut browser);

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
    assert_eq!(browser.texts("tbody td:first-child"), ["-[Person greet]", "Person"]);
    let hits = ["3 matches", "Timeline: 1", "Methods shadowed by categories: 1", "Classes realized: 1"];
    assert_eq!(browser.texts("#hits > *"), hits);
    assert_eq!(browser.texts("#collisions h2 small"), ["1 of 2"]);
    let lit = "[...document.querySelectorAll('.step:not(.dimmed)')].map((node) => node.title).join()";
    assert_eq!(browser.evaluate(lit), "category attached: Person(Polite)");
}

fn long_tables_sort_and_grow(browser: &mut Browser) {
    let names = "#unused td:first-child";
    let first = browser.texts(names);
    browser.click("#unused .more");
    assert!(first.len() < 20 && browser.texts(names).len() > 200);
    assert_eq!(browser.evaluate("document.activeElement.textContent"), "Show fewer");
    browser.click("#unused th button");
    let mut ascending = browser.texts(names);
    browser.click("#unused th button");
    ascending.reverse();
    assert_eq!(browser.texts(names), ascending);
    browser.click("#unused .fewer");
    assert_eq!(browser.texts(names).len(), first.len());
    assert_eq!(browser.evaluate("document.activeElement.className"), "more");
}

fn selected(browser: &mut Browser) -> Value {
    browser.evaluate("document.querySelector('.selected')?.title ?? null")
}

fn double_click_and_keyboard(browser: &mut Browser) {
    let whole = browser.texts("#axis span");
    browser.double_click(ARCHIVE);
    assert_ne!(browser.texts("#axis span"), whole);
    browser.click("#zoom-fit");
    browser.press("Tab");
    assert_eq!(browser.evaluate("document.activeElement.id"), "lanes");
    browser.press("Home");
    let first = selected(browser);
    browser.press("ArrowRight");
    let second = selected(browser);
    assert!(first.is_string() && second.is_string() && first != second);
    // A step is drawn only while it is in view.
    for _ in 0..4 {
        browser.press("+");
        browser.click("#zoom-in");
        browser.evaluate("document.getElementById('lanes').focus()");
    }
    assert_eq!(selected(browser), second);
    browser.press("0");
    assert_eq!(browser.texts("#axis span"), whole);
}

fn back_shows_the_program_that_is_named(browser: &mut Browser) {
    // The first program did not reach exit(), and the second did.
    let shown =
        "[document.getElementById('program').selectedIndex, document.querySelector('#associations table') ? 1 : 0]";
    browser.click("#summary a");
    browser.evaluate("{ const menu = document.getElementById('program'); menu.selectedIndex = 1; menu.dispatchEvent(new Event('change')) }");
    browser.click("#summary a:last-child");
    for expected in [1, 0] {
        browser.evaluate("new Promise((done) => { onpopstate = () => setTimeout(done); history.back() })");
        assert_eq!(browser.evaluate(shown), serde_json::json!([expected, expected]));
    }
}

fn a_narrow_window_hides_nothing(browser: &mut Browser) {
    for width in [360, 720, 1280] {
        browser.resize(width, 600);
        browser.click("#summary a[href='#collisions']");
        let gap = "document.querySelector('#collisions h2').getBoundingClientRect().top
            - Math.max(document.querySelector('header').getBoundingClientRect().bottom, 0)";
        assert!(browser.evaluate(gap).as_f64().unwrap() >= 0.0, "{width}");
        let is_cut =
            "[document.querySelector('h1'), document.documentElement].some((it) => it.scrollWidth > it.clientWidth)";
        assert_eq!(browser.evaluate(is_cut), false, "{width}");
    }
}

fn a_call_lists_those_inside_and_a_used_class_is_found(browser: &mut Browser) {
    browser.click(".step[title='+[NSObject initialize]']");
    let inner = browser.texts(".inside button");
    browser.click(".inside button");
    assert!(inner.len() > 1 && inner[0].starts_with(selected(browser).as_str().unwrap()), "{inner:?}");
    browser.click("#search");
    browser.type_text("NSAutoreleasePool");
    assert!(browser.texts("#realized td:first-child").contains(&"NSAutoreleasePool".to_owned()));
}

fn findings_have_their_sections(browser: &mut Browser) {
    let (view, (_folder, page)) = (crate::inspect::example(Abi::Gcc), scratch("findings.html"));
    for (command, argument, cells, expected) in [
        (["leaks", "--live"], None, "#cycles td", "Parent._child -> Child._handler -> Parent"),
        (["run", "--zombies"], Some("again"), "#zombies td div", "main view.m:62"),
        (["messages", "--count"], None, "#messages td", "-[Child width]"),
    ] {
        robjc(&[&command[..], &["--html", &page, &view], argument.as_slice()].concat());
        browser.open(&page);
        assert!(browser.texts(cells).contains(&expected.to_owned()), "{:?}", browser.texts(cells));
    }
}
