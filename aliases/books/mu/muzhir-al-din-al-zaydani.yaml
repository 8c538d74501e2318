- id: al-mafatih-fi-sharh-al-masabih
  name:
    ar: المفاتيح في شرح المصابيح
    en: al-Mafatih fi Sharh al-Masabih
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 16976
      publisher: دار النوادر
      year: 1433/2012
      volumes: 6
  relations:
    commentary-on:
      - masabih-al-sunna
  ids:
    openiti: 0727MuzhiriZaydani.Mafatih
  sources:
    - work: kahhala
      at: 4/60
      for:
        - author
  review:
    status: model-labelled
