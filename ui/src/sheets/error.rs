//! Why a file can't be read.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SheetError {
    TooBig,
    TooBigUnpacked,
    TooManySheets,
    TooManyRows,
    TooManyColumns,
    TooManyCells,
    Password,
    Pdf,
    /// A word processor's file.
    Document,
    Image,
    /// HTML or XML, which some school systems export under a name that ends in .xls.
    WebPage,
    OtherKind,
    NotUtf8,
    OpenQuote {
        row: usize,
    },
    Damaged,
    NoNames,
    /// The sheet's name is empty for text.
    TooManyNames {
        sheet: String,
    },
    NoQuestions,
    /// Questions were asked for, and it has the headings of a class list.
    ClassList,
    /// In one sheet. Unless it is clear that they are questions, they may be a long list of names.
    TooManyQuestions {
        is_clear: bool,
    },
}
