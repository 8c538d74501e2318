- id: sharh-al-masabih
  name:
    ar: شرح المصابيح
    en: Sharh al-Masabih
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 17791
      year: 1433/2012
      volumes: 6
  relations:
    commentary-on:
      - masabih-al-sunna
  ids:
    openiti: 0854IbnMalak.SharhMasabih
  sources:
    - work: kashf
      at: 2/1701
      for:
        - author
  review:
    status: model-labelled
