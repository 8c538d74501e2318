- id: awn-al-matin-ala-nazm-risalat-al-qarawiyyin
  name:
    ar: عون المتين على نظم رسالة القرويين
    en: Awn al-Matin ala Nazm Risalat al-Qarawiyyin
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 607
  review:
    status: model-labelled

- id: fath-al-baqi-ala-manzumat-al-maraqi
  name:
    ar: فتح الباقي على منظومة المراقي
    en: Fath al-Baqi ala Manzumat al-Maraqi
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 939
  relations:
    commentary-on:
      - maraqi-al-suud
  review:
    status: model-labelled
