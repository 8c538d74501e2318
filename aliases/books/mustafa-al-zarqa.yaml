- id: al-madkhal-al-fiqhi-al-amm
  name:
    ar: المدخل الفقهي العام
    en: al-Madkhal al-Fiqhi al-Amm
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    english-title:
      - Introduction to Islamic Jurisprudence
  review:
    status: model-labelled
