//! Errors and warnings, which the screens and the subcommands share.

messages! {
    unexpected(error): "Something went wrong: {error}", "Đã xảy ra lỗi: {error}";
    cannot_print(error): "Can't write the output: {error}", "Không ghi được kết quả: {error}";
    node_stopped: "The node has stopped. See parlor.log in the data folder.", "Nút mạng đã dừng. Xem parlor.log trong thư mục dữ liệu.";
    no_data_folder: "This system names no data folder. Give one with --data-dir.", "Hệ thống không có thư mục dữ liệu. Hãy chỉ định bằng --data-dir.";
    no_terminal: "The game needs a terminal. From a script, use `parlor api`.", "Trò chơi cần một cửa sổ dòng lệnh. Nếu chạy từ script, hãy dùng `parlor api`.";
    port_taken(address): "{address} is already in use. Choose another port with --listen, or leave it out.", "{address} đang được dùng. Hãy chọn cổng khác bằng --listen, hoặc bỏ tùy chọn này.";
    cannot_listen(address, error): "Can't listen on {address}: {error}", "Không mở được cổng {address}: {error}";
    not_an_address(address): "\"{address}\" is not a machine's address. Write it like 192.168.1.20 or 192.168.1.20:27275.", "\"{address}\" không phải địa chỉ của một máy. Hãy viết như 192.168.1.20 hoặc 192.168.1.20:27275.";
    host_not_found(name): "No machine called \"{name}\" was found. Check the name, or use the machine's address, like 192.168.1.20.", "Không tìm thấy máy nào tên \"{name}\". Hãy kiểm tra lại tên, hoặc dùng địa chỉ của máy đó, như 192.168.1.20.";
    interface_not_found(name): "No network interface called \"{name}\" was found on this machine. After the %, write the name or number of one of its own.", "Không tìm thấy card mạng nào tên \"{name}\" trên máy này. Sau dấu %, hãy viết tên hoặc số của một card mạng trên máy này.";

    already_running(path): "Parlor is already running with the data in {path}. Close it first, or start a second player with: parlor --data-dir ANOTHER_FOLDER", "Parlor đang chạy với dữ liệu ở {path}. Hãy đóng nó trước, hoặc mở người chơi thứ hai bằng: parlor --data-dir THƯ_MỤC_KHÁC";
    damaged(path): "{path} is damaged. It was left as it is.", "Tệp {path} bị hỏng. Tệp vẫn được giữ nguyên.";
    newer(path): "{path} is from a newer version of Parlor. Update Parlor to open it.", "Tệp {path} được tạo bởi phiên bản Parlor mới hơn. Hãy cập nhật Parlor để mở.";
    foreign(path): "{path} is not the kind of file that this needs. An account goes to `parlor account import`, and records to `parlor import`.", "Tệp {path} không đúng loại. Tệp tài khoản dùng `parlor account import`, tệp bản ghi dùng `parlor import`.";
    not_utf8(path): "{path} is not UTF-8 text. If it is a file of records that was saved as UTF-16 or \"Unicode\", save it again as UTF-8.", "Tệp {path} không phải văn bản UTF-8. Nếu đây là tệp bản ghi đã được lưu dạng UTF-16 hay \"Unicode\", hãy lưu lại dạng UTF-8.";
    saved_as_text(path): "{path} is UTF-16 text. An exported account is not text, and saving it as text spoils it. Use the file as it was exported.", "Tệp {path} là văn bản UTF-16. Tệp tài khoản không phải văn bản, lưu thành văn bản sẽ làm hỏng tệp. Hãy dùng đúng tệp đã xuất.";
    exists(path): "{path} already exists, and was left as it is. Choose another name.", "{path} đã có sẵn và được giữ nguyên. Hãy chọn tên khác.";
    disk_full(path): "The disk is full, so {path} can't be written. Free some space.", "Ổ đĩa đã đầy nên không ghi được {path}. Hãy giải phóng dung lượng.";
    no_such_file(path): "Can't find {path}, or the folder that it is in.", "Không tìm thấy {path} hoặc thư mục chứa nó.";
    no_permission(path): "No permission to use {path}.", "Không có quyền truy cập {path}.";
    cannot_use(path, error): "Can't use {path}: {error}", "Không dùng được {path}: {error}";
    replica_set_aside(path): "The stored results were damaged, and will come back from other players. Accounts are safe. The damaged file is {path}", "Dữ liệu kết quả bị hỏng và sẽ được lấy lại từ người chơi khác. Tài khoản vẫn an toàn. Tệp hỏng nằm ở {path}";
    vault_set_aside(path): "This account's saves and history were damaged, and start afresh. Its points are safe. The damaged file is {path}", "Ván đã lưu và lịch sử của tài khoản bị hỏng nên phải bắt đầu lại. Điểm vẫn an toàn. Tệp hỏng nằm ở {path}";
    disk_failing(cause): "Network play is paused until results can be saved. {cause}", "Tạm dừng chơi qua mạng cho đến khi lưu được kết quả. {cause}";
    unsaved(results, others, cause): "Parlor stopped before it could save everything. Match results lost: {results}. Other records lost, such as names, scores and the organiser's decisions: {others}. {cause}", "Parlor đã dừng khi chưa lưu được hết. Số kết quả ván đấu bị mất: {results}. Số bản ghi khác bị mất, như tên, điểm và quyết định của người phụ trách: {others}. {cause}";
    folder_gone(path): "The data in {path} is gone. If its drive was pulled out, put it back.", "Dữ liệu ở {path} đã biến mất. Nếu ổ đĩa bị rút ra, hãy cắm lại.";
    account_rescued(name, path): "In case it is lost, the account {name} was copied to {path}, which you can import with its password.", "Phòng khi mất hẳn, tài khoản {name} đã được chép ra {path}. Bạn có thể nhập lại tệp này bằng mật khẩu của mình.";
    account_not_rescued(name, cause): "No copy of the account {name} could be saved, so export it before you quit. {cause}", "Không lưu được bản sao của tài khoản {name}, nên hãy xuất tài khoản trước khi thoát. {cause}";
    disk_recovered: "Saving works again, and nothing was lost.", "Đã lưu lại được, không mất dữ liệu nào.";
    replica_full: "The leaderboard is full on this machine. It now keeps only the results of its own players. To go on, raise \"Records kept\" in Settings, or start with a higher --max-records.", "Bảng xếp hạng trên máy này đã đầy. Từ giờ máy chỉ lưu kết quả của người chơi trên máy. Để tiếp tục, hãy tăng \"Số bản ghi\" trong Cài đặt, hoặc chạy với --max-records lớn hơn.";

    name_length: "A name has 1 to 16 letters or digits.", "Tên gồm 1 đến 16 chữ cái hoặc chữ số.";
    name_has_space: "A name has no spaces, only letters and digits.", "Tên không có dấu cách, chỉ gồm chữ cái và chữ số.";
    name_character(character): "A name has letters and digits, and marks such as ’ or – after the first. \"{character}\" can't be there.", "Tên gồm chữ cái, chữ số, và các dấu như ’ hay – sau chữ đầu. Không dùng được \"{character}\" ở đó.";
    name_taken(name): "The name {name} is taken. Choose another.", "Tên {name} đã có người dùng. Hãy chọn tên khác.";
    wrong_password: "Wrong password.", "Sai mật khẩu.";
    passwords_differ: "The two passwords differ.", "Hai mật khẩu không giống nhau.";
    weak_password(rules): "The password still needs: {rules}.", "Mật khẩu còn thiếu: {rules}.";
    rule_length: "8 to 32 characters", "8 đến 32 ký tự";
    rule_upper: "an upper-case letter", "một chữ hoa";
    rule_lower: "a lower-case letter", "một chữ thường";
    rule_digit: "a digit", "một chữ số";
    rule_symbol: "a symbol", "một ký hiệu";
    no_recovery: "A lost password can't be recovered.", "Quên mật khẩu thì không thể lấy lại.";
    already_here(name): "The account {name} is already on this machine. Nothing was changed.", "Tài khoản {name} đã có trên máy này. Không có gì thay đổi.";
    was_deleted(name): "The account {name} was deleted, and can't be brought back.", "Tài khoản {name} đã bị xóa và không thể khôi phục.";
    signed_in_twice: "This account is signed in on another machine too. Sign out there, or challenges may go to it.", "Tài khoản này cũng đang đăng nhập trên máy khác. Hãy đăng xuất ở đó, kẻo lời mời bị gửi nhầm.";
    deleted_elsewhere: "This account was deleted on another machine. Nobody can see or challenge it.", "Tài khoản này đã bị xóa trên máy khác. Không ai thấy hay mời bạn được nữa.";
    secret_empty: "A room needs a secret.", "Phòng cần có mật mã.";

    settings_unreadable(file): "{file} can't be read, so the usual settings apply.", "Không đọc được {file} nên dùng cài đặt mặc định.";
    settings_syntax(file, line): "{file}, line {line}: skipped. Write it like theme = \"dark\"", "{file}, dòng {line}: đã bỏ qua. Hãy viết như theme = \"dark\"";
    settings_unknown(file, line, name): "{file}, line {line}: there is no setting \"{name}\".", "{file}, dòng {line}: không có cài đặt \"{name}\".";
    settings_value(file, line, name, values): "{file}, line {line}: {name} must be one of {values}.", "{file}, dòng {line}: {name} phải là một trong {values}.";
}
