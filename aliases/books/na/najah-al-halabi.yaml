- id: fiqh-al-ibadat-ala-al-madhhab-al-hanafi
  name:
    ar: فقه العبادات على المذهب الحنفي
    en: Fiqh al-Ibadat ala al-Madhhab al-Hanafi
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 650
  review:
    status: model-labelled
