//! The canonical form of a solved grid, on which the search in [`super::canon`] is slow because every first row ties.
//!
//! Relabelling makes the first row `123456789`, so each digit's label is the place of its column in that row. The
//! second row can always start with `45`: of the three digits in its first box, two lie above one other box. That
//! leaves a few thousand orders of the columns to try. The order of the other rows is then found by sorting them.

/// A grid's digits by row and column, with 0 for a blank.
pub(super) type Rows = [[u8; 9]; 9];

const ORDERS_OF_THREE: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The lowest form of a solved grid, which is given with its transpose.
pub(super) fn lowest(sides: &[Rows; 2]) -> Rows {
    let mut lowest = [[u8::MAX; 9]; 9];
    for rows in sides {
        for (first, second) in pairs_in_threes() {
            let mut column_of = [0; 10];
            (0..9).for_each(|column| column_of[usize::from(rows[first][column])] = column);
            let above = rows[second].map(|digit| column_of[usize::from(digit)]);
            for columns in column_orders(&above) {
                let mut labels = [0; 10];
                columns.iter().zip(1..).for_each(|(&column, label)| labels[usize::from(rows[first][column])] = label);
                let row = |number: usize| columns.map(|column| labels[usize::from(rows[number][column])]);
                if row(second) <= lowest[1] {
                    lowest = lowest.min(form(first, second, row));
                }
            }
        }
    }
    lowest
}

/// The ordered pairs of rows that share a band, which are also those of columns that share a stack.
fn pairs_in_threes() -> impl Iterator<Item = (usize, usize)> {
    [0, 3, 6].into_iter().flat_map(|start| ORDERS_OF_THREE.map(|[first, second, _]| (start + first, start + second)))
}

/// The remaining row of a band, or column of a stack.
fn third(first: usize, second: usize) -> usize {
    first / 3 * 9 + 3 - first - second
}

/// The orders in which the second row starts with `45`. `above` gives the first row's column for each of its digits.
fn column_orders(above: &[usize; 9]) -> impl Iterator<Item = [usize; 9]> {
    pairs_in_threes().filter(|&(a, b)| above[a] / 3 == above[b] / 3).flat_map(|(a, b)| {
        let (d, e) = (above[a], above[b]);
        let last_stack = 3 * (3 - a / 3 - d / 3);
        ORDERS_OF_THREE.map(|order| {
            let [g, h, i] = order.map(|offset| last_stack + offset);
            [a, b, third(a, b), d, e, third(d, e), g, h, i]
        })
    })
}

/// The lowest form that starts with these two rows.
fn form(first: usize, second: usize, row: impl Fn(usize) -> [u8; 9]) -> Rows {
    let mut bands = [1, 2].map(|step| [0, 1, 2].map(|offset| row((first / 3 + step) % 3 * 3 + offset)));
    bands.iter_mut().for_each(|band| band.sort_unstable());
    bands.sort_unstable();
    let top = [first, second, third(first, second)].map(&row);
    std::array::from_fn(|number| [top, bands[0], bands[1]][number / 3][number % 3])
}
