//! `ninefold techniques`.

use ninefold::Technique;

use crate::support::*;

#[test]
fn the_list_has_a_row_for_each_technique() {
    let (list, objects) = (run(&["techniques"]), run(&["techniques", "--json"]).objects());
    assert_eq!((list.rows().len(), objects.len()), (49, 49));
    for ((row, object), technique) in list.rows().iter().zip(objects).zip(Technique::ALL.iter().copied()) {
        assert_eq!(row.split_whitespace().take(2).collect::<Vec<_>>(), [technique.name(), technique.level().name()]);
        assert_eq!(object["technique"], technique.name());
    }
}

#[test]
fn a_lesson_has_its_words_its_drawing_and_its_step() {
    for &technique in Technique::ALL {
        let (lesson, shown) = (technique.lesson(), run(&["techniques", technique.name()]).stdout);
        let argument = lesson.step().text(&lesson.board());
        for part in [lesson.look_for, lesson.why, "r9 | ", &argument] {
            assert!(shown.contains(part) && !shown.contains('\u{1b}'), "{shown}");
        }
    }
}

#[test]
fn an_example_can_be_handed_to_hint() {
    let lesson = run(&["techniques", "X Wing", "--json"]).objects().remove(0);
    let hint = run_on(&["hint", "--json", "--technique", "x-wing"], &lesson["example"].to_string());
    assert_eq!(hint.objects()[0]["steps"][0], lesson["step"]);
}

#[test]
fn an_unknown_name_is_answered_with_the_known_ones() {
    let run = run(&["techniques", "guess"]);
    assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains("swordfish"), "{run:?}");
}
