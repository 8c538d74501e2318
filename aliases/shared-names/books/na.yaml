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
    - al-nasikh-wa-al-mansukh-li-al-qasim-al-rassi
    - al-nasikh-wa-al-mansukh-li-abi-muslim-al-isfahani
    - al-nasikh-wa-l-mansukh-abu-bakr-al-bardai
    - al-nasikh-wa-l-mansukh-abd-al-wahhab-ibn-ata-al-khaffaf
    - al-nasikh-wa-l-mansukh-ibn-manda
    - al-nasikh-wa-l-mansukh-surayj-ibn-yunus
    - al-nasikh-wa-l-mansukh-muqatil-ibn-sulayman
    - al-nasikh-wa-l-mansukh-abu-al-walid-al-baji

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

- names:
    - نقائض جرير والفرزدق
    - Naqa'id Jarir wa-l-Farazdaq
  type: book
  default: naqaid-jarir-wa-al-farazdaq
  others:
    - naqaid-jarir-wa-l-farazdaq-muhammad-ibn-habib
  reason: This book is much better known than the other of that title.

- names:
    - النوادر
    - al-Nawadir
  type: book
  ask:
    - al-nawadir-mualla-ibn-mansur
    - al-nawadir-li-abi-hamza-al-thumali
    - al-nawadir-li-fadl-allah-al-rawandi
    - al-nawadir-li-ahmad-ibn-muhammad-ibn-isa-al-ashari
    - al-nawadir-li-ahmad-ibn-idris-al-qummi
    - al-nawadir-li-ali-ibn-al-mughira-al-athram
    - al-nawadir-li-ibrahim-ibn-rustam-al-marwazi

- names:
    - ناسخ القرآن ومنسوخه
    - Nasikh al-Qur'an wa-Mansukhuhu
  type: book
  default: nawasikh-al-quran
  others:
    - nasikh-al-quran-wa-mansukhuhu-li-al-sijistani
    - nasikh-al-quran-wa-mansukhuhu-ibn-al-munadi
  reason: This book is much better known than the others of that title.

- names:
    - نسيم الرياض
    - Nasim al-Riyad
  type: book
  default: nasim-al-riyad
  others:
    - nasim-al-riyad-li-ibn-al-jawzi
  reason: This book is much better known than the other of that title.

- names:
    - نتائج الأفكار
    - Nata'ij al-Afkar
  type: book
  ask:
    - nataij-al-afkar-fi-takhrij-ahadith-al-adhkar
    - nataij-al-afkar-li-mustafa-ibn-hamza-al-atahwi
    - nataij-al-afkar-li-ibrahim-al-qazwini-al-hairi

- names:
    - نفائس المجالس
    - Nafa'is al-Majalis
  type: book
  ask:
    - nafais-al-majalis
    - nafais-al-majalis-li-al-mustari

- names:
    - نحو الفقهاء
    - Nahw al-Fuqaha
  type: book
  ask:
    - nahw-al-fuqaha
    - nahw-al-fuqaha-li-said-ibn-ahmad-al-maydani

- names:
    - نصيحة الملوك
    - Nasihat al-Muluk
  type: book
  ask:
    - al-tibr-al-masbuk
    - nasihat-al-muluk-li-sadi-al-shirazi

- names:
    - النفحة المسكية في الرحلة المكية
    - al-Nafha al-Miskiyya
  type: book
  default: al-nafha-al-miskiyya
  others:
    - al-nafha-al-miskiyya-fi-al-rihla-al-makkiyya-li-ibn-said-al-maghribi
  reason: This book is much better known than the other of that title.

- names:
    - نسيم الصبا
    - Nasim al-Saba
  type: book
  default: nasim-al-saba
  others:
    - nasim-al-saba-muhammad-ibn-abd-allah-ibn-qasim-al-balansi
  reason: This book is much better known than the other of that title.
