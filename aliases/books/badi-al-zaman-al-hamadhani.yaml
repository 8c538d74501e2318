- id: maqamat-al-hamadhani
  name:
    ar: مقامات بديع الزمان الهمذاني
    en: Maqamat Badi al-Zaman al-Hamadhani
  genres:
    - literature
  prominence: 4
  aliases:
    short-title:
      - المقامات
    popular-name:
      - مقامات الهمذاني
      - مقامات بديع الزمان
  editions:
    - shamela: 28113
  review:
    status: model-labelled
