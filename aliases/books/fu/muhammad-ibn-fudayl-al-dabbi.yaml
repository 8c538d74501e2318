- id: al-dua-muhammad-ibn-fudayl-al-dabbi
  name:
    ar: الدعاء
    en: al-Du'a
  genres:
    - hadith-collections
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 23102
      publisher: مكتبة الرشد
  ids:
    openiti: 0195IbnFudaylDabbi.Duca
  review:
    status: model-labelled
