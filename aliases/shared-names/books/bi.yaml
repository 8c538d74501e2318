- names:
    - البر والصلة
    - al-Birr wa-l-Sila
  type: book
  ask:
    - al-birr-wa-al-sila-ibn-al-jawzi
    - al-birr-wa-al-sila-al-husayn-ibn-al-hasan-al-marwazi
    - al-birr-wa-l-sila-ibn-al-mubarak

- names:
    - بر الوالدين
    - Birr al-Walidayn
  type: book
  ask:
    - birr-al-walidayn-al-bukhari
    - birr-al-walidayn-ibn-al-jawzi
    - birr-al-walidayn-azhari-ahmad-mahmud
    - birr-al-walidayn-li-ibn-wahf
    - birr-al-walidayn-li-al-turtushi
    - birr-al-walidayn-qasim-ibn-asbagh
    - birr-al-walidayn-yumn-ibn-ahmad-al-tujibi

- names:
    - بداية الهداية
    - Bidayat al-Hidaya
  type: book
  default: bidayat-al-hidaya
  others:
    - bidayat-al-hidaya-li-al-hurr-al-amili
    - bidayat-al-hidaya-li-abi-al-barakat-al-anbari
  reason: This book is much better known than the other of that title.
