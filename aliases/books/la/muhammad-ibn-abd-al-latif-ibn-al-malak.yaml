- id: sharh-al-masabih
  name:
    ar: شرح المصابيح
    en: Sharh al-Masabih
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 17791
  relations:
    commentary-on:
      - masabih-al-sunna
  ids:
    openiti: 0854IbnMalak.SharhMasabih
  review:
    status: model-labelled
