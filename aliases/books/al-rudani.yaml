- id: jam-al-fawaid
  name:
    ar: جمع الفوائد من جامع الأصول ومجمع الزوائد
    en: Jam al-Fawa'id
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - جمع الفوائد
  editions:
    - shamela: 36446
  relations:
    selection-from:
      - jami-al-usul
      - majma-al-zawaid
  review:
    status: model-labelled
