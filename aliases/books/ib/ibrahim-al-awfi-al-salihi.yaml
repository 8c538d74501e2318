- id: maslak-al-raghib
  name:
    ar: مسلك الراغب لشرح دليل الطالب
    en: Maslak al-Raghib
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 30058
      canonical: true
      reason: The catalogue gives no reason to prefer a row, so this is the first.
    - shamela: 30147
      editor: تركي النصر
  relations:
    commentary-on:
      - dalil-al-talib
  review:
    status: model-labelled
