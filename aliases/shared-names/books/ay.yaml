- names:
    - أيسر التفاسير
    - Aysar al-Tafasir
  type: book
  default: aysar-al-tafasir-al-jazairi
  others:
    - aysar-al-tafasir-li-asad-hawmad
  reason: This book is much better known than the other of that title.
