- names:
    - أيسر التفاسير
    - Aysar al-Tafasir
  type: book
  default: aysar-al-tafasir-al-jazairi
  others:
    - aysar-al-tafasir-li-asad-hawmad
  reason: This book is much better known than the other of that title.

- names:
    - عين الحياة
    - Ayn al-Hayat
  type: book
  ask:
    - ayn-al-hayat
    - ayn-al-hayat-li-al-aqkirmani
    - ayn-al-hayat-najm-al-din-kubra
