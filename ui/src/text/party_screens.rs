//! What only the terminal and the JSON API say of parties and their questions.

messages! {
    own_words: "Or your own words", "Hoặc các từ của bạn";
    about_leading: "You lead, and the others play. Questions are chosen next. For memory, words with commas between them take the place of sequences.", "Bạn dẫn, những người khác chơi. Câu hỏi được chọn ở bước sau. Với trí nhớ, bạn có thể thay các dãy bằng từ, cách nhau bởi dấu phẩy.";
    about_question_files: "Type its path, or drag it here: Kahoot's template, a sheet with choices A to D, two columns of question and answer, or Moodle's Aiken text.", "Gõ đường dẫn hoặc kéo tệp vào đây: mẫu của Kahoot, bảng có các lựa chọn A đến D, hai cột câu hỏi và đáp án, hoặc văn bản Aiken của Moodle.";
    about_mending_sets: "Rows marked × are left out of a party. Mend them in their file and choose it again, or edit the set in a browser, on the teacher's desk.", "Các dòng có dấu × sẽ bị bỏ qua khi chơi. Hãy sửa trong tệp rồi chọn lại tệp đó, hoặc sửa bộ câu hỏi trong trình duyệt, ở bàn giáo viên.";
    not_an_ordinary_file(file): "{file} isn't an ordinary file.", "{file} không phải là tệp thông thường.";
    more_bad_rows(count): "Other rows to mend: {count}.", "Còn {count} dòng khác cần sửa.";
    pick_choice: "Answer", "Trả lời";
}
