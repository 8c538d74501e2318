- id: lanat-jamaat-al-umma-al-qibtiyya
  name:
    ar: لعنة جماعة الأمة القبطية
    en: La'nat Jama'at al-Umma al-Qibtiyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 96917
  review:
    status: model-labelled
