- id: fiqh-al-sunna
  name:
    ar: فقه السنة
    en: Fiqh al-Sunna
    translit: Fiqh al-sunnah
  genres:
    - general-fiqh
  prominence: 5
  aliases:
    english-title:
      - Fiqh us-Sunnah
    english-gloss:
      - The Jurisprudence of the Sunna
  translations:
    - language: id
      title: Fikih Sunnah
    - language: tr
      title: Fıkhu's-Sünne
  editions:
    - shamela: 9486
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1397/1977
  review:
    status: model-labelled

- id: al-aqaid-al-islamiyya-sayyid-sabiq
  name:
    ar: العقائد الإسلامية
    en: al-Aqa'id al-Islamiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 8647
      publisher: دار الكتاب العربي
      place: بيروت
  review:
    status: model-labelled
