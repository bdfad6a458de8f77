//! `ninefold select`.

use crate::support::*;

#[test]
fn matching_records_come_out_as_they_went_in() {
    let (easy, medium) = (format!("a1 {} first\n", PROPER.replace('.', "0")), format!("{STUCK}  # second\n"));
    let both = format!("{easy}{medium}");
    for (options, expected) in [
        ("--level medium", medium.as_str()),
        ("--level easy,medium", &both),
        ("--level evil", ""),
        ("--rating 1.2", &easy),
        ("--rating -1.5", &easy),
        ("--rating 1.3-", &medium),
        ("--rating 1-9", &both),
        ("--rating 1.2 --level medium", ""),
        ("--technique full-house", &both),
        ("--technique x-wing", ""),
    ] {
        let run = run_on(&["select"].into_iter().chain(options.split(' ')).collect::<Vec<_>>(), &both);
        assert_eq!((run.stdout.as_str(), run.status), (expected, 0), "{options}");
    }
}

#[test]
fn a_bad_range_is_refused() {
    for range in ["", "-", "5-4", "1.25", "1-2-3", "hard", "21"] {
        let run = run(&["select", "--rating", range, PROPER]);
        assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains("--rating"), "{range}");
    }
}

#[test]
fn sorting_is_stable_and_a_header_is_written_once() {
    let table = |ids: &[usize]| {
        let rows = ids.iter().map(|id| format!("{id},{}\n", [STUCK, PROPER][id % 2]));
        format!("id,puzzle\n{}", rows.collect::<String>())
    };
    let mut ids: Vec<usize> = (0..1500).collect();
    let input = table(&ids);
    assert!(run_on(&["select", "--threads", "3"], &input).stdout == input);
    ids.sort_by_key(|id| id % 2 == 0);
    assert!(run_on(&["select", "--sort", "--threads", "3"], &input).stdout == table(&ids));
}

#[test]
fn what_is_selected_from_any_format_reads_back() {
    for &format in ninefold_formats::Format::ALL {
        let file = run(&["convert", "--to", format.name(), STUCK, PROPER, STUCK]).stdout;
        let selected = run_on(&["select", "--level", "medium"], &file).stdout;
        assert_eq!(run_on(&["solve"], &selected), run(&["solve", STUCK, STUCK]), "{selected}");
    }
}

#[test]
fn an_improper_puzzle_is_left_out() {
    let run = run(&["select", "--json", TWO_WAYS, PROPER]);
    assert!(matches!(&run.objects()[..], [object] if object["puzzle"] == PROPER) && run.status == 1, "{run:?}");
    assert_eq!(run.stderr, "error: <argument 1>:1: left out: the puzzle has more than one solution\n");
}

#[test]
fn dedupe_keeps_the_first_record_of_each_class_on_any_threads() {
    let firsts = format!("{STUCK} ED=2.6/1.2/1.2 mine\n{PROPER};7;theirs\n");
    let input = firsts.clone() + &run(&["shuffle", "-n", "700", "--seed", "1", PROPER, STUCK]).stdout;
    for threads in ["1", "3"] {
        assert_eq!(run_on(&["select", "--dedupe", "--threads", threads], &input).stdout, firsts);
    }
}

#[test]
fn a_technique_is_named_as_people_write_it() {
    for name in ["Full House", "fullhouse", "full_houses"] {
        assert_eq!(run(&["select", "--technique", name, PROPER]).rows(), [PROPER]);
    }
    for &technique in ninefold::Technique::ALL {
        assert_eq!(run(&["techniques", "--json", technique.title()]).objects()[0]["technique"], technique.name());
    }
}

#[test]
fn dedupe_by_solutions_drops_another_puzzle_of_the_same_grid() {
    let sibling = run(&["shuffle", "--seed", "1", &PROPER.replacen('.', "4", 1)]).stdout;
    let input = format!("{PROPER}\n{sibling}{STUCK}\n");
    assert_eq!(run_on(&["select", "--dedupe"], &input).stdout, input);
    assert_eq!(run_on(&["select", "--dedupe=solutions"], &input).rows(), [PROPER, STUCK]);
}

#[test]
fn what_is_selected_from_several_files_reads_back_in_any_order() {
    let (named, pairs) = (format!("id,puzzle\n1,{STUCK}\n"), format!("{PROPER},{SOLUTION}\n"));
    let inputs = [&named, &pairs, SOLUTION, PROPER, SOLUTION, &named];
    let shown = |text: &str| {
        let mut rows: Vec<String> = run_on(&["show", "--json"], text).rows().into_iter().map(String::from).collect();
        rows.sort();
        rows
    };
    let expected = shown(&run(&[&["convert", "--to", "json"], &inputs[..]].concat()).stdout);
    assert_eq!(expected.len(), inputs.len());
    for options in [&["select"][..], &["select", "--sort"]] {
        let selected = run(&[options, &inputs].concat()).stdout;
        assert_eq!(shown(&selected), expected, "{selected}");
    }
}
