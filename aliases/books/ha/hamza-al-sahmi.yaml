- id: tarikh-jurjan
  name:
    ar: تاريخ جرجان
    en: Tarikh Jurjan
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 11077
  ids:
    openiti: 0427Sahmi.TarikhJurjan
  review:
    status: model-labelled

- id: sualat-hamza-li-al-daraqutni
  name:
    ar: سؤالات حمزة للدارقطني
    en: Su'alat Hamza li-l-Daraqutni
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    full-title:
      - سؤالات حمزة بن يوسف السهمي
    popular-name:
      - سؤالات السهمي
  editions:
    - shamela: 2491
      editor: موفق بن عبد الله بن عبد القادر
      publisher: مكتبة المعارف
  ids:
    openiti: 0427Sahmi.Sualat
  review:
    status: model-labelled
