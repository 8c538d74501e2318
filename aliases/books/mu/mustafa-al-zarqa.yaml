- id: al-madkhal-al-fiqhi-al-amm
  name:
    ar: المدخل الفقهي العام
    en: al-Madkhal al-Fiqhi al-Amm
    translit: al-Madkhal al-fiqhī al-ʻāmm
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    english-title:
      - Introduction to Islamic Jurisprudence
  ids:
    openiti: 1420MustafaAhmadZarqa.MadkhalFiqhi
  review:
    status: model-labelled
