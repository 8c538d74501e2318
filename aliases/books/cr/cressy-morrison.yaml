- id: al-ilm-yadu-li-al-iman
  name:
    ar: العلم يدعو للإيمان
    en: al-Ilm Yad'u li-l-Iman
  language: en
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - Man Does Not Stand Alone
  editions:
    - shamela: 4312
      publisher: مكتبة النهضة المصرية
      year: 1958 CE
  review:
    status: model-labelled
