- names:
    - البر والصلة
    - al-Birr wa-l-Sila
  type: book
  ask:
    - al-birr-wa-al-sila-ibn-al-jawzi
    - al-birr-wa-al-sila-al-husayn-ibn-al-hasan-al-marwazi

- names:
    - بر الوالدين
    - Birr al-Walidayn
  type: book
  ask:
    - birr-al-walidayn-al-bukhari
    - birr-al-walidayn-ibn-al-jawzi
    - birr-al-walidayn-azhari-ahmad-mahmud
    - birr-al-walidayn-li-ibn-wahf

- names:
    - بداية الهداية
    - Bidayat al-Hidaya
  type: book
  default: bidayat-al-hidaya
  others:
    - bidayat-al-hidaya-li-al-hurr-al-amili
  reason: This book is much better known than the other of that title.
