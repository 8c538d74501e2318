- id: fiqh-al-ibadat-ala-al-madhhab-al-shafii
  name:
    ar: فقه العبادات على المذهب الشافعي
    en: Fiqh al-Ibadat ala al-Madhhab al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 12895
  review:
    status: model-labelled
