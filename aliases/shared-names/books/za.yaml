- names:
    - الزاهر
    - al-Zahir
  type: book
  ask:
    - al-zahir-ibn-al-anbari
    - al-zahir-al-azhari

- names:
    - ظفرنامه
    - Zafarnama
  type: book
  ask:
    - zafarnama-sharaf-al-din-ali-al-yazdi
    - zafarnamah-li-al-mustawfi
    - zafarnamah-li-nizam-al-din-al-shami
    - zafarnamah-li-thabit-al-busnawi

- names:
    - زاد المعاد
    - Zad al-Ma'ad
  type: book
  default: zad-al-maad
  others:
    - zad-al-maad-li-al-majlisi
  reason: This book is much better known than the other of that title.

- names:
    - زاد المسافرين
    - Zad al-Musafirin
  type: book
  ask:
    - zad-al-musafirin
    - zad-al-musafirin-amir-husayni-al-harawi
