- names:
    - الفروق
    - al-Furuq
  type: book
  ask:
    - al-furuq-al-qarafi
    - al-furuq-al-lughawiyya
    - al-furuq-asad-al-karabisi
    - al-furuq-ibn-sunayna-al-samarri
    - al-furuq-ibn-surayj

- names:
    - الفروق الفقهية
    - al-Furuq al-Fiqhiyya
  type: book
  ask:
    - al-furuq-al-fiqhiyya-abu-al-fadl-al-dimashqi
    - al-furuq-al-fiqhiyya-yaqub-al-bahusayn

- names:
    - الفصول في معرفة الأصول
    - al-Fusul fi Ma'rifat al-Usul
  type: book
  ask:
    - al-fusul-fi-marifat-al-usul
    - al-fusul-fi-marifat-al-usul-abu-al-barakat-al-anbari

- names:
    - فصوص الحكم
    - Fusus al-Hikam
  type: book
  default: fusus-al-hikam
  others:
    - fusus-al-hikam-li-al-farabi
  reason: This book is much better known than the other of that title.

- names:
    - الفصول في الأصول
    - al-Fusul fi al-Usul
  type: book
  default: al-fusul-fi-al-usul
  others:
    - al-fusul-fi-al-usul-li-al-qushayri
  reason: This book is much better known than the other of that title.

- names:
    - فتوح الشام
    - Futuh al-Sham
  type: book
  default: futuh-al-sham
  others:
    - futuh-al-sham-abu-al-hasan-al-madaini
  reason: This book is much better known than the other of that title.

- names:
    - فتوح مصر
    - Futuh Misr
  type: book
  default: futuh-misr
  others:
    - futuh-misr-abu-al-hasan-al-madaini
  reason: This book is much better known than the other of that title.
