//! Rewrites maps as other games and word processors write them into this game's own marks.

use crate::engine::{Cell, Direction, LONGEST_SIDE, MAX_SEATS, Mark};

type Grid = Vec<Vec<char>>;

/// Other games mark the start with one of these, and give it no heading.
const STARTS: [char; 3] = ['@', 'x', 'X'];

/// The text with its rows in our own marks, and the cells whose unknown marks have become floor.
/// The lines of a level's file before the rows stay. None if the rest does not look like a map.
pub fn tidy(text: &str) -> Option<(String, Vec<Cell>)> {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = text.split(['\n', '\r', '\u{b}', '\u{2028}', '\u{2029}']).collect();
    let head = lines.iter().rposition(|line| line.contains([':', '：'])).map_or(0, |at| at + 1);
    let mut grid: Grid = lines[head..].iter().map(|line| plain_row(line)).collect();
    let marks = || grid.iter().flatten().filter(|&&letter| letter != ' ');
    let known = marks().filter(|&&it| Mark::from_letter(it).is_some()).count();
    if grid.len() < 2 || 2 * known <= marks().count() || marks().any(|&it| it == '/') {
        return None;
    }
    match marks().any(|&letter| letter == '.') {
        true => grid.iter_mut().for_each(drop_spaces),
        false => grid = spaces_as_floor(grid),
    }
    place_starts(&mut grid);
    let mut strays = Vec::new();
    let rows = grid.iter_mut().filter(|row| !row.is_empty());
    for (y, row) in (0..LONGEST_SIDE).zip(rows) {
        for (x, letter) in
            (0..LONGEST_SIDE).zip(row).filter(|it| Mark::from_letter(*it.1).is_none())
        {
            strays.push(Cell::new(x, y));
            *letter = '.';
        }
    }
    let rows = grid.iter().map(String::from_iter);
    let lines: Vec<_> = lines[..head].iter().map(|&line| line.into()).chain(rows).collect();
    Some((lines.join("\n"), strays))
}

/// Undoes what a word processor, a spreadsheet or a Chinese keyboard does to a row.
fn plain_row(line: &str) -> Vec<char> {
    if line.trim().contains('\t') {
        let first = |cell: &str| plain_row(cell.trim()).first().copied().unwrap_or(' ');
        return line.split('\t').map(first).collect();
    }
    let plain = |letter| match letter {
        '\u{feff}' | '\u{200b}'..='\u{200f}' => None,
        '。' | '·' => Some('.'),
        '█' | '■' => Some('#'),
        '！'..='～' => char::from_u32(u32::from(letter) - u32::from('！') + u32::from('!')),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    };
    line.replace('…', "...").chars().filter_map(plain).collect()
}

/// Where full stops are the floor, spaces only indent a row or hold its cells apart.
fn drop_spaces(row: &mut Vec<char>) {
    row.retain(|&letter| letter != ' ');
}

/// Editors drop the spaces at the end of a line, so a short or empty row is filled up with floor.
fn spaces_as_floor(mut grid: Grid) -> Grid {
    while grid.pop_if(|row| row.is_empty()).is_some() {}
    grid.drain(..grid.iter().take_while(|row| row.is_empty()).count());
    // Where each row is a paragraph, an empty line follows every one.
    if grid.iter().skip(1).step_by(2).all(Vec::is_empty) {
        grid.retain(|row| !row.is_empty());
    }
    let width = grid.iter().map(Vec::len).max().unwrap_or(0).min(usize::from(LONGEST_SIDE) * 2);
    let is_blank = |x: &usize| grid.iter().all(|row| row.get(*x).is_none_or(|&it| it == ' '));
    // A margin that is only on the left is an indent.
    let left = (0..width).take_while(is_blank).count();
    let indent = left.saturating_sub((0..width).rev().take_while(is_blank).count());
    let cell = |row: &[char], x: usize| row.get(x).copied().filter(|&it| it != ' ').unwrap_or('.');
    let rows = grid.iter().take(usize::from(LONGEST_SIDE) + 1);
    rows.map(|row| (indent..width).map(|x| cell(row, x)).collect()).collect()
}

/// Turns each such start toward the most room, among the ways that have room for a body behind.
fn place_starts(grid: &mut Grid) {
    let places = |letters: &[char]| -> Vec<_> {
        let rows = grid.iter().enumerate();
        let cells = rows.flat_map(|(y, row)| row.iter().enumerate().map(move |(x, it)| (x, y, it)));
        cells.filter(|(.., it)| letters.contains(it)).map(|(x, y, _)| (x, y)).collect()
    };
    let starts = places(&STARTS);
    if starts.len() > MAX_SEATS || !places(&['^', '>', 'v', 'V', '<']).is_empty() {
        return;
    }
    let rows: Vec<_> = (0..grid.len()).filter(|&y| !grid[y].is_empty()).collect();
    for (x, y) in starts {
        let row = rows.partition_point(|&other| other < y);
        let room = |way: Direction| {
            let (across, down) = way.offset();
            let letter = |steps: isize| {
                let row = rows.get(row.checked_add_signed(down as isize * steps)?)?;
                grid[*row].get(x.checked_add_signed(across as isize * steps)?)
            };
            (1..).take_while(|&steps| letter(steps) == Some(&'.')).count()
        };
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let best = ways.into_iter().max_by_key(|&way| (room(way.opposite()) >= 2, room(way)));
        grid[y][x] = Mark::Start(best.unwrap_or(Direction::Right)).letter();
    }
}
