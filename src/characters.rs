//! Kinds of character, for tables and for words.

/// Whatever is not a space, punctuation or a symbol. `char::is_alphanumeric` would part a letter from its combining marks.
pub(crate) fn is_letter_or_digit(character: char) -> bool {
    !matches!(character,
        '\0'..='/' | ':'..='@' | '['..='`' | '{'..='¿' | '×' | '÷' | '،' | '؛' | '؟' | '।' | '\u{2000}'..='\u{2bff}'
        | '\u{3000}'..='\u{3004}' | '\u{3008}'..='\u{3020}' | '・' | '\u{fe00}'..='\u{fe6f}' | '\u{ff00}'..='／'
        | '：'..='＠' | '［'..='｀' | '｛'..='･' | '\u{1f000}'..='\u{1faff}')
}
