//! What a scene gives to be painted.

use crate::field::Field;
use alloc::borrow::Cow;

/// All that a scene shows at one step, on its grid and without colours.
pub(crate) struct Subject<'a> {
    pub(super) field: Cow<'a, Field>,
    /// Walls and foods, which lie on top.
    pub(super) marks: Option<Cow<'a, Field>>,
}

impl<'a> Subject<'a> {
    pub(crate) fn new(field: &'a Field) -> Self {
        Self { field: Cow::Borrowed(field), marks: None }
    }

    pub(crate) fn with_marks(self, marks: &'a Field) -> Self {
        Self { marks: Some(Cow::Borrowed(marks)), ..self }
    }

    /// A copy that stays as it is while the scene grows on.
    pub(super) fn into_owned(self) -> Subject<'static> {
        let owned = |field: Cow<'_, Field>| Cow::Owned(field.into_owned());
        Subject { field: owned(self.field), marks: self.marks.map(owned) }
    }
}
