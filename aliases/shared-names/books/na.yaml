- names:
    - الناسخ والمنسوخ
    - al-Nasikh wa al-Mansukh
  type: book
  ask:
    - al-nasikh-wa-al-mansukh-al-nahhas
    - al-nasikh-wa-al-mansukh-abu-ubayd
    - al-nasikh-wa-al-mansukh-qatada
    - al-nasikh-wa-al-mansukh-hibat-allah-ibn-salama
    - al-nasikh-wa-al-mansukh-ibn-hazm
    - al-nasikh-wa-al-mansukh-al-zuhri
    - al-nasikh-wa-al-mansukh
    - al-nasikh-wa-al-mansukh-abd-allah-ibn-al-husayn-al-rassi

- names:
    - ناسخ الحديث ومنسوخه
    - Nasikh al-Hadith wa Mansukhuhu
  type: book
  ask:
    - nasikh-al-hadith-ibn-shahin
    - nasikh-al-hadith-wa-mansukhuhu-abu-bakr-al-athram

- names:
    - النوادر في اللغة
    - al-Nawadir fi al-Lugha
  type: book
  default: al-nawadir-fi-al-lugha
  others:
    - al-nawadir-fi-al-lugha-abu-muhammad-al-yazidi
  reason: This book is much better known than the other of that title.

- names:
    - النقط والشكل
    - al-Naqt wa-l-Shakl
  type: book
  ask:
    - al-naqt-wa-al-shakl-li-al-yazidi
    - al-naqt-wa-al-shakl

- names:
    - نواقض الإسلام
    - Nawaqid al-Islam
  type: book
  default: nawaqid-al-islam-ibn-abd-al-wahhab
  others:
    - nawaqid-al-islam
  reason: Ibn Baz's tract restates this treatise, which is the one that the commentaries explain.
