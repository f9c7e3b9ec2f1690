//! The words by which headings, titles and footers are known, in Vietnamese and English.

use unicode_normalization::UnicodeNormalization;

use crate::sheets::words::{Words, starts_with_words};

/// What a heading says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    FullName,
    FamilyName,
    MiddleName,
    GivenName,
    /// The student's number on the list.
    Serial,
    /// Anything about a parent or a teacher.
    Adult,
    /// Known to be no name.
    Other,
    Unknown,
}

impl Role {
    pub(super) fn is_name(self) -> bool {
        matches!(self, Role::FullName | Role::FamilyName | Role::MiddleName | Role::GivenName)
    }
}

const STUDENT: &str =
    "hoc sinh,hoc vien,sinh vien,hs,sv,student,students,pupil,pupils,learner,child,candidate";
const AROUND_A_NAME: &str = "va,cua,chu,day du,khai sinh,goi,s,of,the,and,legal,official";
const FAMILY: &str = "ho,last,lastname,surname,family";
const GIVEN: &str = "ten,first,firstname,forename,forenames,given";
const MIDDLE: &str = "ten dem,ten lot,dem,lot,middle";
const FULL: &str = "full,fullname,hoten,hovaten,studentname,display";
const SERIAL: &str = "stt,tt,so tt,so thu tu,thu tu,no,nr,number,s n,roll no";
const ADULT: &str = "cha,me,bo,phu huynh,phhs,giam ho,nguoi than,giao vien,gv,gvcn,parent,parents,guardian,father,mother,teacher,tutor,contact";
const OTHER: &str = "ngay sinh,nam sinh,noi sinh,ngay,gioi tinh,gioi,dan toc,ton giao,quoc tich,dia chi,que quan,cho o,\
    thuong tru,dien thoai,sdt,dt,ma,mssv,sbd,lop,khoi,truong,ghi chu,nhan xet,diem,xep loai,hanh kiem,hoc luc,\
    trang thai,nghe nghiep,dang nhap,tai khoan,mat khau,mon,email,mail,birth,birthday,dob,date,age,gender,sex,\
    address,city,phone,mobile,id,class,grade,form,group,school,note,notes,comment,comments,score,status,username,\
    user,password,subject";
const SIGNATURES: &str = "giao vien,gvcn,gv,pho hieu truong,nguoi lap,xac nhan,ban giam hieu,ky ten,\
    ky va,ky ghi,teacher,class teacher,form teacher,homeroom,principal,head teacher,headteacher,signature,signed,prepared by";
const TITLES: &str = "danh sach,bang diem,nam hoc,hoc ky,hoc ki,lop,truong thpt,truong thcs,truong th,truong tieu hoc,\
    truong trung hoc,truong dai hoc,so gd,so gddt,so giao duc,phong gd,phong gddt,phong giao duc,ubnd,uy ban,cong hoa xa hoi,\
    doc lap tu do,tong so,si so,ghi chu,luu y,total,totals,class,grade,note,notes,printed,exported,generated";
const TITLE_WORDS: &str = "class list,student list,list of,roster,school,students,hoc sinh,report";
const VIETNAMESE_FAMILIES: &str = "nguyen,tran,le,pham,hoang,huynh,phan,vu,vo,dang,bui,do,ho,ngo,duong,ly,dinh,doan,\
    truong,trinh,dao,luong,luu,cao,mai,ta,lam,ha,vuong,phung,quach";

/// For phrases that only their accents set apart from names, as "Tổng cộng" from Tống Công.
fn starts_exactly(text: &str, phrases: &str) -> bool {
    let start = String::from_iter(text.nfc().take(20)).to_lowercase() + " ";
    phrases.split(',').any(|phrase| starts_with_words(&start, phrase))
}

pub(super) fn role(heading: &str) -> Role {
    let words = Words::new(heading);
    if words.is_empty() {
        if heading == "#" || heading == "№" { Role::Serial } else { Role::Unknown }
    } else if words.is(SERIAL) {
        Role::Serial
    } else if words.has(ADULT) {
        Role::Adult
    } else if let Some(role) = name_role(heading) {
        role
    } else if words.has(OTHER) && !is_name_with_heading_word(&words) {
        Role::Other
    } else {
        Role::Unknown
    }
}

/// Without accents, the names Trương, Khôi and Diễm read like "school", "grade" and "mark".
fn is_name_with_heading_word(words: &Words) -> bool {
    words.starts_with(VIETNAMESE_FAMILIES) && !words.is("truong")
}

/// A heading of names has no other words, which sets "Tên" apart from "Tên lớp".
pub(super) fn name_role(heading: &str) -> Option<Role> {
    let heading = heading.split('(').next().unwrap_or_default();
    let mut words = Words::new(heading);
    let is_student = words.take(STUDENT) || (!words.is("ho thi sinh") && words.take("thi sinh"));
    let [middle, family, given, full, name] =
        [MIDDLE, FAMILY, GIVEN, FULL, "name,names"].map(|phrases| words.take(phrases));
    words.take(AROUND_A_NAME);
    // Hồ and Hổ are names, and only Họ is the heading.
    let is_surname_ho = !given && heading.nfc().any(|c| "ồỒổỔ".contains(c));
    if !words.is_empty() || is_surname_ho {
        None
    } else if full || (family && given) {
        Some(Role::FullName)
    } else if family {
        Some(Role::FamilyName)
    } else if given {
        Some(Role::GivenName)
    } else if middle {
        Some(Role::MiddleName)
    } else {
        (name || is_student).then_some(Role::FullName)
    }
}

pub(super) fn is_vietnamese_heading(heading: &str) -> bool {
    Words::new(heading).has("ho,ten,dem,lot")
}

pub(super) fn has_vietnamese_family(name: &str) -> bool {
    Words::new(name).starts_with(VIETNAMESE_FAMILIES)
}

/// Whether it is a label under which someone signs.
pub(super) fn is_signature(text: &str) -> bool {
    Words::new(text).starts_with(SIGNATURES) || starts_exactly(text, "hiệu trưởng")
}

/// Whether it is a title, a total, a note, or the place and date of signing.
pub(super) fn is_remark(text: &str) -> bool {
    let words = Words::new(text);
    let is_dated = words.has("ngay") && (words.has("thang") || text.contains('/'));
    let is_numbered_group = words.starts_with("to,nhom,group,page,trang,year")
        && words.iter().nth(1).is_some_and(|word| word.parse::<u32>().is_ok());
    let is_sum = starts_exactly(text, "tổng,cộng,trong đó");
    // A name can have a note behind it. "Trường:" only reads like the family name Trương.
    let is_name =
        words.starts_with(VIETNAMESE_FAMILIES) && !starts_exactly(&text.replace(':', " "), "trường");
    let is_label = !is_name && (text.contains(':') || words.has(TITLE_WORDS));
    is_dated || is_numbered_group || is_sum || is_label || words.starts_with(TITLES)
}

/// Whether it is a gender, a tick or the like, which are written in letters as names are.
pub(super) fn is_category(text: &str) -> bool {
    Words::new(text).is("nam,nu,male,female,boy,girl,m,f,x,yes,no,true,false,co,khong,kinh,gioi,kha,tot,dat")
}
