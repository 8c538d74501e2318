- id: fawaid-ibn-al-baghban
  name:
    ar: فوائد ابن الباغبان
    en: Fawa'id Ibn al-Baghban
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9592
      publisher: مكتبة العبيكان
  review:
    status: model-labelled
