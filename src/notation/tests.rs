use proptest::prelude::*;

use super::*;
use crate::puzzle::{Board, Fault, GoalKind, Shape, Tiles};
use crate::testing::{boards, seeded, shape};

fn read(text: &str, shape: Option<Shape>) -> Result<Board, Fault> {
    let reader = Reader::with_shape(shape);
    Ok(reader.board(reader.read(&text)?.ok_or(Fault::Empty)?)?.usual().unwrap().clone())
}

fn spell(board: &Board, blank: &str, between_cells: &str, between_rows: &str) -> String {
    let cell = |&tile: &u8| if tile == 0 { blank.to_owned() } else { tile.to_string() };
    let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(between_cells);
    board.tiles().chunks(board.shape().cols()).map(row).collect::<Vec<_>>().join(between_rows)
}

#[test]
fn the_letter_e_is_the_blank_unless_it_can_be_tile_14() {
    let solved = GoalKind::BlankLast.board(shape(4, 4));
    assert_eq!(read("123456789ABCDEF0", None), Ok(solved.clone()));
    assert_eq!(read("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 E", None), Ok(solved));
    assert_eq!(read("12345678E", None), Ok(GoalKind::BlankLast.board(shape(3, 3))));
}

#[test]
fn a_space_in_packed_text_does_not_make_two_rows_of_four() {
    assert!(read("1234 5678", None).is_err());
}

#[test]
fn neighbours_tell_what_eight_digits_lost() {
    for (text, lost) in [
        ("123.46758", Some(Lost::LastDot)),
        ("0.12345678", Some(Lost::LastDot)),
        ("123,46758", Some(Lost::LastDot)),
        ("123046758", Some(Lost::FirstZero)),
        ("123046758.0", Some(Lost::FirstZero)),
        ("12345678.0", None),
        ("123x46758", None),
        ("113.46758", None),
    ] {
        assert_eq!(Lost::suggested_by(text), lost, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn a_board_reads_back_from_its_own_text(board in boards(1..=16, 2..=16), turn: bool) {
        let board = if turn { Board::new(board.shape().transposed(), board.tiles()).unwrap() } else { board };
        prop_assert_eq!(read(&board.to_string(), None), Ok(board));
    }

    #[test]
    fn every_spelling_reads_the_same(
        board in boards(2..=7, 2..=7),
        blank in prop::sample::select(vec!["0", "-1", ".", "_", "__", "-", "*", "x", "X", "None", "nan"]),
        between_cells in prop::sample::select(vec![" ", "  ", ",", ", ", "\t", "，", "\u{3000}"]),
        between_rows in prop::sample::select(vec!["/", ";", " | ", "\n", " \r\n"]),
    ) {
        let expected = Ok(board.clone());
        prop_assert_eq!(&read(&spell(&board, blank, between_cells, between_rows), None), &expected);
        prop_assert_eq!(&read(&format!("[[{}]]", spell(&board, blank, between_cells, "],\n [")), None), &expected);
        let flat = spell(&board, blank, between_cells, between_cells);
        prop_assert_eq!(&read(&flat, Some(board.shape())), &expected);
        prop_assert_eq!(&read(&format!("({flat})"), Some(board.shape())), &expected);
    }

    #[test]
    fn the_quick_reader_of_separated_cells_agrees_with_the_general_one(text in "[0-9._*xX-]{9}", board in boards(3..=3, 3..=3), form in 0..5usize) {
        let template = ["# # # # # # # # #", "#,#,#,#,#,#,#,#,#", "[#, #, #, #, #, #, #, #, #]", "# # #/# # #/# # #", "[[#, #, #], [#, #, #], [#, #, #]]"][form];
        for cells in [text, board.to_string()] {
            let text = cells.chars().fold(template.to_owned(), |text, cell| text.replacen('#', &cell.to_string(), 1));
            let quick = nine_separated_cells(text.as_bytes());
            // Several dashes may stand between the cells of a smaller board, so the general reader decides.
            prop_assert_eq!(quick.is_none(), cells.matches('-').count() > 1);
            if let Some((cells, _)) = quick {
                prop_assert_eq!(Board::new(shape(3, 3), &cells).ok(), read(&text, Some(shape(3, 3))).ok());
            }
        }
    }

    #[test]
    fn runs_are_just_the_neighbours_that_make_boards(row in prop::collection::vec(-2i64..7, 0..14)) {
        let every = (0..row.len()).flat_map(|first| (first..=row.len()).map(move |end| first..end));
        let expected: Vec<_> = every.filter(|run| Tiles::new(&row[run.clone()]).is_ok()).collect();
        prop_assert_eq!(board_runs(&row.iter().map(|&cell| Some(Cell::Number(cell))).collect::<Vec<_>>()), expected);
    }

    #[test]
    fn the_quick_reader_agrees_with_the_general_one(text in "[0-9._*xX-]{9}", board in boards(3..=3, 3..=3)) {
        for text in [text, board.to_string()] {
            let rows = format!("{}/{}/{}", &text[..3], &text[3..6], &text[6..]);
            prop_assert_eq!(read(&text, None).ok(), read(&rows, None).ok());
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_is_a_fault_or_a_true_board(
        text in r#"\PC{0,20}|([0-3 ,./;|\n\[\]()'xEe。１-]|np\.|array\(|nan){0,16}"#,
    ) {
        Lost::suggested_by(&text);
        if let Ok(board) = read(&text, None) {
            let mut tiles = board.tiles().to_vec();
            tiles.sort_unstable();
            prop_assert!(tiles.iter().enumerate().all(|(index, &tile)| usize::from(tile) == index));
        }
    }
}
