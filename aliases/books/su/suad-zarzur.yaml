- id: fiqh-al-ibadat-ala-al-madhhab-al-hanbali
  name:
    ar: فقه العبادات على المذهب الحنبلي
    en: Fiqh al-Ibadat ala al-Madhhab al-Hanbali
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 12899
  review:
    status: model-labelled
